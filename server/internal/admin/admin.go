// Package admin is the commands that are typed at a server's terminal, or into its chat.
package admin

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"strings"
	"time"

	"github.com/perilune-engine/perilune/internal/suggest"
	"github.com/perilune-engine/perilune/server/internal/access"
	"github.com/perilune-engine/perilune/server/internal/lobby"
	"github.com/perilune-engine/perilune/server/internal/room"
	"github.com/perilune-engine/perilune/server/internal/sanitize"
	"github.com/perilune-engine/perilune/server/internal/worker"
)

// maxLine is the most characters in a command.
const maxLine = 1000

// Console runs commands. Its fields are what they act on.
type Console struct {
	Access  *access.Control
	Lobby   *lobby.Lobby
	Workers *worker.Pool
	Log     *slog.Logger
	Started time.Time
	Reload  func() error
	Stop    func()
}

// invocation is one command that is being run.
type invocation struct {
	*Console
	asker     *room.Member // nil at the terminal
	arguments string       // what followed its name
	answer    []string
}

func (in *invocation) reply(format string, args ...any) {
	in.answer = append(in.answer, fmt.Sprintf(format, args...))
}

func (in *invocation) byAdmin() bool { return in.asker == nil || in.asker.Admin }

// ServeTerminal runs the lines of a terminal until it ends, which does not end the server.
func (c *Console) ServeTerminal(in io.Reader, out io.Writer) {
	lines := bufio.NewScanner(in)
	for lines.Scan() {
		for _, line := range c.Run(nil, lines.Text()) {
			fmt.Fprintln(out, line)
		}
	}
}

// Run runs a line for a member, or with nil, for whoever is at the terminal. It returns the answer.
func (c *Console) Run(asker *room.Member, line string) []string {
	line = sanitize.Text(strings.ReplaceAll(line, "\t", " "), maxLine)
	name, arguments, _ := strings.Cut(strings.TrimPrefix(line, "/"), " ")
	in := &invocation{Console: c, asker: asker, arguments: strings.TrimSpace(arguments)}
	err := in.run(name)
	if err != nil {
		in.reply("%v.", err)
	}
	if asker != nil {
		c.Log.Info("command", "name", asker.Name, "key", asker.Key, "line", line, "refused", err != nil)
	}
	return in.answer
}

func (in *invocation) run(name string) error {
	if name == "" {
		return nil
	}
	if strings.Contains(name, ":") {
		return in.runModCommand(name)
	}
	for _, c := range commands() {
		if !strings.EqualFold(c.name, name) {
			continue
		}
		if !c.forAnyone && !in.byAdmin() {
			return fmt.Errorf("only an admin may use %s", c.name)
		}
		return c.run(in)
	}
	return fmt.Errorf("there is no command %.40q%s Try help", name, in.hint(name))
}

// hint ends a sentence about a command that does not exist, with the one that may have been meant.
func (in *invocation) hint(name string) string {
	for _, c := range slices.Backward(in.modCommands()) {
		if strings.HasSuffix(c.ID, ":"+name) {
			return fmt.Sprintf("; did you mean %q?", c.ID)
		}
	}
	var names []string
	for _, c := range commands() {
		names = append(names, c.name)
	}
	if hint := suggest.Hint(name, names); strings.HasSuffix(hint, "?") {
		return hint
	}
	return "."
}

func (in *invocation) runModCommand(id string) error {
	target, words := in.targetRoom(strings.Fields(in.arguments))
	if target == nil {
		return fmt.Errorf("name a room: %s ROOM", id)
	}
	match := target.Running()
	if match == nil {
		return errors.New("no match is running")
	}
	if err := match.Command(in.asker, id, words); err != nil {
		return err
	}
	if in.asker == nil { // a player sees what it does
		in.reply("Ran %s in room %s.", id, target.ID)
	}
	return nil
}

// targetRoom returns the asker's. At the terminal it is the one that the first word names, or the only one, or nil.
func (in *invocation) targetRoom(words []string) (target *room.Room, rest []string) {
	if in.asker != nil {
		return in.asker.Room, words
	}
	rooms := in.Lobby.Rooms()
	for _, r := range rooms {
		if len(words) > 0 && strings.EqualFold(r.ID, words[0]) {
			return r, words[1:]
		}
	}
	if len(rooms) == 1 {
		return rooms[0], words
	}
	return nil, words
}
