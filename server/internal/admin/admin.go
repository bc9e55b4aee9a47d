// Package admin is the commands that are typed at a server's terminal, or into its chat.
package admin

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"strings"
	"time"

	"github.com/perilune-engine/perilune/internal/suggest"
	"github.com/perilune-engine/perilune/server/internal/gate"
	"github.com/perilune-engine/perilune/server/internal/guest"
	"github.com/perilune-engine/perilune/server/internal/lobby"
	"github.com/perilune-engine/perilune/server/internal/room"
)

// maxLine is the most characters in a command.
const maxLine = 1000

// Desk is what commands act on.
type Desk struct {
	Gate    *gate.Gate
	Lobby   *lobby.Lobby
	Log     *slog.Logger
	Started time.Time
	Reload  func() error
	Stop    func()
}

// order is one command that is being carried out.
type order struct {
	*Desk
	asker  *room.Member // nil at the terminal
	rest   string       // what followed its name
	answer []string
}

func (o *order) say(format string, args ...any) {
	o.answer = append(o.answer, fmt.Sprintf(format, args...))
}

func (o *order) byAdmin() bool { return o.asker == nil || o.asker.Admin }

// Run carries out a line for a member, or with nil, for whoever is at the terminal. It returns the answer.
func (d *Desk) Run(asker *room.Member, line string) []string {
	line = guest.Clean(strings.ReplaceAll(line, "\t", " "), maxLine)
	name, rest, _ := strings.Cut(strings.TrimPrefix(line, "/"), " ")
	o, all := &order{Desk: d, asker: asker, rest: strings.TrimSpace(rest)}, commands()
	var err error
	switch i := slices.IndexFunc(all, func(c command) bool { return strings.EqualFold(c.name, name) }); {
	case name == "":
	case strings.Contains(name, ":"):
		err = o.runOfMod(name)
	case i < 0:
		var names []string
		for _, c := range all {
			names = append(names, c.name)
		}
		hint := suggest.Hint(name, names)
		if !strings.HasSuffix(hint, "?") {
			hint = "."
		}
		for _, c := range o.commandsOfMods() {
			if strings.HasSuffix(c.ID, ":"+name) {
				hint = fmt.Sprintf("; did you mean %q?", c.ID)
			}
		}
		err = fmt.Errorf("there is no command %.40q%s Try help", name, hint)
	case !all[i].forAnyone && !o.byAdmin():
		err = fmt.Errorf("only an admin may use %s", all[i].name)
	default:
		err = all[i].run(o)
	}
	if err != nil {
		o.say("%v.", err)
	}
	if asker != nil {
		d.Log.Info("command", "name", asker.Name, "key", asker.Key, "line", line, "refused", err != nil)
	}
	return o.answer
}

// runOfMod takes the room from the terminal's first word, unless there is only one.
func (o *order) runOfMod(id string) error {
	words, rooms := strings.Fields(o.rest), o.Lobby.Rooms()
	if o.asker != nil {
		rooms = []*room.Room{o.asker.Room}
	} else if i := slices.IndexFunc(rooms, func(r *room.Room) bool { return len(words) > 0 && strings.EqualFold(r.ID, words[0]) }); i >= 0 {
		rooms, words = rooms[i:i+1], words[1:]
	}
	if len(rooms) != 1 {
		return fmt.Errorf("name a room: %s ROOM", id)
	}
	match := rooms[0].Running()
	if match == nil {
		return errors.New("no match is running")
	}
	err := match.Command(o.asker, id, words)
	if err == nil && o.asker == nil { // a player sees what it does
		o.say("Ran %s in room %s.", id, rooms[0].ID)
	}
	return err
}

// Attend runs the lines of a terminal until it ends, which does not end the server.
func (d *Desk) Attend(in io.Reader, out io.Writer) {
	for lines := bufio.NewScanner(in); lines.Scan(); {
		for _, line := range d.Run(nil, lines.Text()) {
			fmt.Fprintln(out, line)
		}
	}
}

// pick finds one of some people by the start of a text: a whole name, or six or more characters of a key. It returns the rest.
func pick[T any](text string, people []T, identify func(T) (name, key string)) (picked []T, rest string, _ error) {
	word, after, _ := strings.Cut(text, " ")
	keys, longest := map[string]bool{}, 0
	for _, person := range people {
		name, key := identify(person)
		length := 0
		if len(word) >= 6 && strings.HasPrefix(key, strings.ToLower(word)) {
			length, name = len(text)+1, word // a key beats any name, which may have been chosen to look like it
		} else if len(text) >= len(name) && strings.EqualFold(text[:len(name)], name) && (len(text) == len(name) || text[len(name)] == ' ') {
			length = len(name)
		}
		if length > longest {
			longest, picked, keys, after = length, nil, map[string]bool{}, text[len(name):]
		}
		if length > 0 && length == longest {
			picked, keys[key] = append(picked, person), true
		}
	}
	switch len(keys) {
	case 0:
		return nil, "", fmt.Errorf("nobody is called %.40q, or has a key that starts so", cmp.Or(word, "that"))
	case 1:
		return picked, strings.TrimSpace(after), nil
	}
	return nil, "", errors.New("several have that name: give the start of a key")
}
