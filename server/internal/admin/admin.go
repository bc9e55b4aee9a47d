// Package admin is the commands that are typed at a server's terminal or into its chat, or sent to its socket.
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
	"github.com/perilune-engine/perilune/server/control"
	"github.com/perilune-engine/perilune/server/internal/access"
	"github.com/perilune-engine/perilune/server/internal/lobby"
	"github.com/perilune-engine/perilune/server/internal/room"
	"github.com/perilune-engine/perilune/server/internal/sanitize"
	"github.com/perilune-engine/perilune/server/internal/worker"
	"github.com/perilune-engine/perilune/server/storage"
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
	DB      *storage.DB
	Server  Server
}

// Server is what commands do to the whole of one. A *server.Server is one, and documents these methods.
type Server interface {
	RereadMods() error
	Reconfigure(sent *control.File) (file string, changed, waiting []string, _ error)
	Backup(path string) error
	Drain(within time.Duration) (handsOver bool)
	DrainDeadline() (_ time.Time, isDraining bool)
	Nodes() []string
	Stop()
	AwaitLastWrite() error
}

// invocation is one command that is being run.
type invocation struct {
	*Console
	asker     *room.Member // nil at the terminal
	request   control.Request
	isRemote  bool   // it has come over the socket
	arguments string // what followed its name
	answer    []string
}

func (in *invocation) reply(format string, args ...any) {
	in.answer = append(in.answer, fmt.Sprintf(format, args...))
}

func (in *invocation) byAdmin() bool { return in.asker == nil || in.asker.Admin() }

// ServeTerminal runs the lines of a terminal until it ends, which does not end the server.
func ServeTerminal(in io.Reader, out io.Writer, run func(line string) []string) {
	lines := bufio.NewScanner(in)
	for lines.Scan() {
		for _, line := range run(lines.Text()) {
			fmt.Fprintln(out, line)
		}
	}
}

// Run runs a line for a member, or with nil, for whoever is at the terminal. It returns the answer.
func (c *Console) Run(asker *room.Member, line string) []string {
	reply := c.invoke(&invocation{asker: asker, request: control.Request{Line: line}})
	if reply.Error != "" {
		return append(reply.Lines, reply.Error+".")
	}
	return reply.Lines
}

// RunRequest runs what has come over the socket, as if at the terminal.
func (c *Console) RunRequest(request control.Request) control.Reply {
	return c.invoke(&invocation{request: request, isRemote: true})
}

func (c *Console) invoke(in *invocation) control.Reply {
	line := sanitize.Text(strings.ReplaceAll(in.request.Line, "\t", " "), maxLine)
	name, arguments, _ := strings.Cut(strings.TrimPrefix(line, "/"), " ")
	in.Console = c
	in.arguments = strings.TrimSpace(arguments)
	err := in.run(name)
	if name != "" {
		c.Log.Info("command", append(in.who("name", "key"), "line", line, "refused", err != nil)...)
	}
	if err != nil {
		return control.Reply{Lines: in.answer, Error: err.Error()}
	}
	return control.Reply{Lines: in.answer}
}

// who returns the asker, as attributes for the log. A player can take any name, but always has a key.
func (in *invocation) who(name, key string) []any {
	switch {
	case in.asker != nil:
		return []any{name, in.asker.Name, key, in.asker.Key}
	case in.request.User != "":
		return []any{name, in.request.User, key, "socket"}
	}
	return []any{name, "terminal", key, "terminal"}
}

// logAct keeps players' acts apart from admins', so that no flood of the one uses up the log's quota for the other.
func (in *invocation) logAct(act string, details ...any) {
	message := "player acted"
	if in.byAdmin() {
		message = "admin acted"
	}
	in.Log.Info(message, slices.Concat([]any{"act", act}, in.who("by", "by_key"), details)...)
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
		if err := in.checkAllowed(c); err != nil {
			return err
		}
		return c.run(in)
	}
	return fmt.Errorf("there is no command %.40q%s Try help", name, in.hint(name))
}

func (in *invocation) checkAllowed(c command) error {
	switch {
	case c.users >= admins && !in.byAdmin():
		return fmt.Errorf("only an admin may use %s", c.name)
	case c.users == owner && in.asker != nil:
		return fmt.Errorf("%s is for the terminal, or perilune-dev admin", c.name)
	case c.users == players && in.asker == nil:
		return fmt.Errorf("%s is for players, in the chat", c.name)
	}
	return nil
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
