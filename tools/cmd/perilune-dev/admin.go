package main

import (
	"cmp"
	"errors"
	"os"
	"os/user"
	"path/filepath"
	"strings"

	"github.com/perilune-engine/perilune/internal/program"
	"github.com/perilune-engine/perilune/server/control"
)

type adminCommand struct {
	Data  string   `placeholder:"DIR" help:"The server's data folder, instead of the user's."`
	Words []string `arg:"" name:"command" passthrough:"partial" help:"The command, and its arguments."`
}

func (c *adminCommand) Run() error {
	dataDir, err := program.DataDir(c.Data)
	if err != nil {
		return err
	}
	request := control.Request{Line: commandLine(c.Words), User: userName()}
	request.Folder, _ = os.Getwd() // without it, a path is relative to the server's own
	if len(c.Words) == 2 && c.Words[0] == "reconfigure" {
		if request.Config, err = readToSend(c.Words[1]); err != nil {
			return err
		}
	}
	reply, err := control.Send(dataDir, request)
	for _, line := range reply.Lines {
		say("%s", line)
	}
	if reply.Error != "" {
		return errors.New(reply.Error)
	}
	return err
}

func readToSend(path string) (*control.File, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	path, err = filepath.Abs(path)
	return &control.File{Path: path, Text: text}, err
}

// commandLine puts back the quotes that the shell has taken. A single word is a whole line.
func commandLine(words []string) string {
	line := words[0]
	for _, word := range words[1:] {
		if strings.Contains(word, " ") {
			word = `"` + word + `"`
		}
		line += " " + word
	}
	return line
}

// userName is for the server's log.
func userName() string {
	name := "unknown"
	if current, err := user.Current(); err == nil {
		name = current.Username
	}
	return cmp.Or(os.Getenv("SUDO_USER"), name)
}
