package workshop

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
)

// commands interprets the console's lines. One that starts with no command, the console's or a mod's, is Lua.
type commands struct {
	*env
	requests  *requests
	console   *console
	editor    *editor
	variables Variables

	completions protocol.Completions // the mods, commands and names that the match has
	mod         string               // the one that the player has chosen for Lua
}

type command struct {
	name, help string
	run        func(c *commands, arguments []string) error
}

var errUsage = errors.New("usage")

func builtIn() []command {
	return []command{
		{"help", "List the commands.", (*commands).help},
		{"mod", "ID: run Lua in that mod's sandbox. There, me is your player.", (*commands).chooseMod},
		{"spawn", "ID [X Y]: spawn an entity, by default at the pointer.", (*commands).spawn},
		{"speed", "PERCENT: from 1 to 400.", (*commands).speed},
		{"restart", "Go back to the match's start.", (*commands).restart},
		{"set", "[KEY [VALUE]]: list, show or change the client's settings.", (*commands).set},
		{"path", "ID: edit a path, or start a new one.", (*commands).path},
		{"event", "[NAME]: have the selected key emit an event, or none.", (*commands).event},
		{"save", "[ID]: save the path, or a copy under another id.", (*commands).save},
	}
}

// currentMod returns the one in whose sandbox Lua runs. By default it is the last to load, which
// is the likeliest to be the one in development.
func (c *commands) currentMod() string {
	if mods := c.completions.Mods; len(mods) > 0 && !slices.Contains(mods, c.mod) {
		return mods[len(mods)-1]
	}
	return c.mod
}

func (c *commands) prompt() string { return c.currentMod() + "> " }

// submit echoes a line that is not blank, runs it, and prints any failure.
func (c *commands) submit(line string) {
	c.console.print(c.prompt()+line, ui.Dim)
	if err := c.run(line); err != nil {
		c.console.print(err.Error(), ui.Alarm)
	}
}

func (c *commands) run(line string) error {
	words := strings.Fields(line)
	name, arguments := words[0], words[1:]
	// An assignment or a call is Lua even if it starts with a command's name, as in "speed = 3".
	if len(arguments) > 0 && strings.ContainsAny(arguments[0][:1], `=({"'`) {
		c.eval(line)
		return nil
	}
	for _, command := range builtIn() {
		if command.name != name {
			continue
		}
		err := command.run(c, arguments)
		if errors.Is(err, errUsage) {
			return errors.New(command.name + " " + command.help)
		}
		return err
	}
	if id := c.findModCommand(name); id != "" {
		c.requests.work(protocol.Work{Do: protocol.Command, Text: id + line[len(name):]})
	} else {
		c.eval(line)
	}
	return nil
}

func (c *commands) eval(lua string) {
	c.requests.work(protocol.Work{Do: protocol.Eval, Mod: c.currentMod(), Text: lua})
}

// findModCommand returns the id of the command that a word names, with or without its mod, or "".
func (c *commands) findModCommand(word string) string {
	for _, id := range slices.Sorted(maps.Keys(c.completions.Commands)) {
		if id == word || strings.HasSuffix(id, ":"+word) {
			return id
		}
	}
	return ""
}

func withoutMod(id string) string { return id[strings.IndexByte(id, ':')+1:] }

// candidates returns what may follow some words.
func (c *commands) candidates(before []string) (words []string) {
	switch strings.Join(before, " ") {
	case "":
		for _, command := range builtIn() {
			words = append(words, command.name)
		}
		for id := range c.completions.Commands {
			words = append(words, withoutMod(id))
		}
	case "set":
		return slices.Collect(maps.Keys(c.variables.All()))
	case "mod":
		return slices.Clone(c.completions.Mods)
	case "path":
		for _, track := range c.view().Catalog.Tracks {
			words = append(words, track.ID)
		}
		return words
	}
	return append(words, c.completions.Names...)
}

func (c *commands) help([]string) error {
	for _, command := range builtIn() {
		c.console.print(command.name+"  "+command.help, ui.Silver)
	}
	for _, id := range slices.Sorted(maps.Keys(c.completions.Commands)) {
		c.console.print(withoutMod(id)+"  "+c.completions.Commands[id], ui.Silver)
	}
	return nil
}

func (c *commands) chooseMod(arguments []string) error {
	if len(arguments) != 1 || !slices.Contains(c.completions.Mods, arguments[0]) {
		return fmt.Errorf("the match's mods are %s", strings.Join(c.completions.Mods, ", "))
	}
	c.mod = arguments[0]
	return nil
}

func (c *commands) spawn(arguments []string) error {
	if len(arguments) == 0 {
		return errUsage
	}
	pointer, _ := c.Input.Pointer()
	at := c.renderer.Camera().ToField(pointer)
	if position := arguments[1:]; len(position) > 0 {
		if _, err := fmt.Sscan(strings.Join(position, " "), &at.X, &at.Y); err != nil {
			return errUsage
		}
	}
	c.eval(fmt.Sprintf("spawn(%q, { x = %.0f, y = %.0f })", arguments[0], at.X, at.Y))
	return nil
}

func (c *commands) speed(arguments []string) error {
	percent, err := strconv.Atoi(strings.TrimSuffix(strings.Join(arguments, " "), "%"))
	if err != nil || percent < 1 || percent > protocol.MaxPercent {
		return errUsage
	}
	c.requests.work(protocol.Work{Do: protocol.SetPace, Value: percent})
	return nil
}

func (c *commands) restart([]string) error {
	c.requests.setFlag(protocol.Restart, true)
	return nil
}

func (c *commands) set(arguments []string) error {
	if len(arguments) > 1 {
		if err := c.variables.Set(arguments[0], strings.Join(arguments[1:], " ")); err != nil {
			return err
		}
	}
	all := c.variables.All()
	var listed []string
	for _, key := range slices.Sorted(maps.Keys(all)) {
		if len(arguments) == 0 || key == arguments[0] {
			listed = append(listed, key+" = "+all[key])
		}
	}
	c.console.print(cmp.Or(strings.Join(listed, "   "), "there is no such setting"), ui.Silver)
	return nil
}

func (c *commands) path(arguments []string) error {
	if len(arguments) != 1 {
		return errUsage
	}
	c.editor.openPath(arguments[0])
	return nil
}

func (c *commands) event(arguments []string) error {
	if c.editor.selectedKey() == nil || !c.editor.open {
		return errors.New("select a key of a path first")
	}
	c.editor.changeKey(func(key *motion.Key) { key.Event = strings.Join(arguments, " ") })
	c.console.open = false
	return nil
}

func (c *commands) save(arguments []string) error {
	c.requests.edit(protocol.Edit{Do: protocol.SavePath, Path: strings.Join(arguments, " ")}, false)
	return nil
}
