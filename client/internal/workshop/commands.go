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

// The console's own commands. A line that starts with none of them, and with none of a mod's, is Lua.

type command struct {
	name, help string
	run        func(k *console, words []string) error
}

var errUsage = errors.New("usage")

func commands() []command {
	return []command{
		{"help", "List the commands.", (*console).help},
		{"mod", "ID: run Lua in that mod's sandbox. There, me is your player.", (*console).chooseMod},
		{"spawn", "ID [X Y]: spawn an entity, by default at the pointer.", (*console).spawn},
		{"speed", "PERCENT: from 1 to 400.", (*console).speed},
		{"restart", "Go back to the match's start.", func(k *console, _ []string) error {
			k.work(protocol.Restart, true)
			return nil
		}},
		{"set", "[KEY [VALUE]]: list, show or change the client's settings.", (*console).set},
		{"path", "ID: edit a path, or start a new one.", (*console).path},
		{"event", "[NAME]: have the selected key emit an event, or none.", (*console).event},
		{"save", "[ID]: save the path, or a copy under another id.", (*console).save},
	}
}

// modCommand finds one by its id, or by its name alone.
func (k *console) modCommand(word string) string {
	for _, id := range slices.Sorted(maps.Keys(k.words.Commands)) {
		if id == word || strings.HasSuffix(id, ":"+word) {
			return id
		}
	}
	return ""
}

func (k *console) run(text string) error {
	words, all := strings.Fields(text), commands()
	isLua := len(words) > 1 && strings.ContainsAny(words[1][:1], `=({"'`)
	if i := slices.IndexFunc(all, func(c command) bool { return c.name == words[0] }); i >= 0 && !isLua {
		err := all[i].run(k, words[1:])
		if errors.Is(err, errUsage) {
			return errors.New(all[i].name + " " + all[i].help)
		}
		return err
	}
	if id := k.modCommand(words[0]); id != "" && !isLua {
		k.ask(protocol.Work{Do: protocol.Command, Text: id + text[len(words[0]):]})
	} else {
		k.ask(protocol.Work{Do: protocol.Eval, Mod: k.inMod(), Text: text})
	}
	return nil
}

// candidates returns what may follow some words.
func (k *console) candidates(before []string) (words []string) {
	switch strings.Join(before, " ") {
	case "":
		for _, c := range commands() {
			words = append(words, c.name)
		}
		for id := range k.words.Commands {
			words = append(words, id[strings.IndexByte(id, ':')+1:])
		}
	case "set":
		return slices.Collect(maps.Keys(k.variables.All()))
	case "mod":
		return slices.Clone(k.words.Mods)
	case "path":
		for _, track := range k.View.Catalog.Tracks {
			words = append(words, track.ID)
		}
		return words
	}
	return append(words, k.words.Names...)
}

func (k *console) help([]string) error {
	for _, c := range commands() {
		k.print(c.name+"  "+c.help, ui.Silver)
	}
	for _, id := range slices.Sorted(maps.Keys(k.words.Commands)) {
		k.print(id[strings.IndexByte(id, ':')+1:]+"  "+k.words.Commands[id], ui.Silver)
	}
	return nil
}

func (k *console) chooseMod(words []string) error {
	if len(words) != 1 || !slices.Contains(k.words.Mods, words[0]) {
		return fmt.Errorf("the match's mods are %s", strings.Join(k.words.Mods, ", "))
	}
	k.mod = words[0]
	return nil
}

func (k *console) spawn(words []string) error {
	pointer, _ := k.In.Pointer()
	at := k.Renderer.Camera().FromScreen(pointer)
	if _, err := fmt.Sscan(strings.Join(words[min(len(words), 1):], " "), &at.X, &at.Y); len(words) != 1 && err != nil {
		return errUsage
	}
	k.ask(protocol.Work{
		Do:   protocol.Eval,
		Mod:  k.inMod(),
		Text: fmt.Sprintf("spawn(%q, { x = %.0f, y = %.0f })", words[0], at.X, at.Y),
	})
	return nil
}

func (k *console) speed(words []string) error {
	percent, err := strconv.Atoi(strings.TrimSuffix(strings.Join(words, " "), "%"))
	if err != nil || percent < 1 || percent > protocol.MaxPercent {
		return errUsage
	}
	k.ask(protocol.Work{Do: protocol.SetPace, Value: percent})
	return nil
}

func (k *console) set(words []string) error {
	if len(words) > 1 {
		if err := k.variables.Set(words[0], strings.Join(words[1:], " ")); err != nil {
			return err
		}
	}
	all, listed := k.variables.All(), []string{}
	for _, key := range slices.Sorted(maps.Keys(all)) {
		if len(words) == 0 || key == words[0] {
			listed = append(listed, key+" = "+all[key])
		}
	}
	k.print(cmp.Or(strings.Join(listed, "   "), "there is no such setting"), ui.Silver)
	return nil
}

func (k *console) path(words []string) error {
	if len(words) != 1 {
		return errUsage
	}
	k.editor.openPath(words[0])
	return nil
}

func (k *console) event(words []string) error {
	key := k.editor.key()
	if key == nil || !k.editor.open {
		return errors.New("select a key of a path first")
	}
	k.editor.change(func(key *motion.Key) { key.Event = strings.Join(words, " ") })
	k.open = false
	return nil
}

func (k *console) save(words []string) error {
	k.editor.send(protocol.Edit{Do: protocol.SavePath, Path: strings.Join(words, " ")}, false)
	return nil
}
