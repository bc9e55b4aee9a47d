package browserkeys

import (
	"slices"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
)

func (k *Keyboard) frame() (now input.Snapshot) {
	k.Read(&now)
	return now
}

func keysOf(now input.Snapshot) string {
	var names []string
	for _, key := range now.Down {
		names = append(names, key.Name)
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

func (k *Keyboard) tap(name string) {
	k.Press(Press{Name: name, Meaning: name, InBox: true})
	k.Release(name)
}

func TestWhoGetsAKey(t *testing.T) {
	for _, c := range []struct {
		press       Press
		forBrowser  bool
		keys, typed string
	}{
		{Press{Name: "F5", Meaning: "F5"}, true, "", ""},
		{Press{Name: "R", Meaning: "r", Shortcut: true}, true, "", ""},
		{Press{Name: "R", Meaning: "R", Shortcut: true, Shift: true, InBox: true}, true, "", ""},
		{Press{Name: "V", Meaning: "v", Shortcut: true, InBox: true}, true, "", ""},
		{Press{Name: "V", Meaning: "м", Shortcut: true, InBox: true}, true, "", ""},      // Russian
		{Press{Name: "Period", Meaning: "v", Shortcut: true, InBox: true}, true, "", ""}, // Dvorak
		{Press{Name: "R", Meaning: "p", Shortcut: true}, false, "R", ""},                 // Dvorak
		{Press{Name: "Insert", Meaning: "Insert", Shift: true, InBox: true}, true, "", ""},
		{Press{Meaning: "F12"}, true, "", ""},
		{Press{Name: "S", Meaning: "s", Shortcut: true, InBox: true}, false, "S", ""},
		{Press{Name: "V", Meaning: "@", Shortcut: true, Alt: true}, false, "V", "@"}, // AltGr
		{Press{Name: "F3", Meaning: "F3"}, false, "F3", ""},
		{Press{Name: "Tab", Meaning: "Tab", InBox: true}, false, "Tab", ""},
		{Press{Name: "Space", Meaning: " "}, false, "Space", " "},
		{Press{Name: "E", Meaning: "e", InBox: true}, true, "E", ""},
		{Press{Name: "Quote", Meaning: "Dead", InBox: true}, true, "Quote", ""},
	} {
		var k Keyboard
		forBrowser, now := k.Press(c.press), k.frame()
		if forBrowser != c.forBrowser || keysOf(now) != c.keys || string(now.Typed) != c.typed {
			t.Errorf("%+v: the browser gets it: %v; keys %q; text %q", c, forBrowser, keysOf(now), string(now.Typed))
		}
	}
}

func TestNoKeyStaysDown(t *testing.T) {
	for name, letGo := range map[string]func(k *Keyboard){
		"its keyup":   func(k *Keyboard) { k.Release("W") },
		"a blur":      (*Keyboard).ReleaseAll,
		"Cmd's keyup": func(k *Keyboard) { k.Release("Meta") },
	} {
		var k Keyboard
		k.Press(Press{Name: "W", Meaning: "w"})
		k.frame()
		held := keysOf(k.frame())
		letGo(&k)
		if after := keysOf(k.frame()); held != "W" || after != "" {
			t.Errorf("%q is down before %s, and %q after", held, name, after)
		}
	}
}

func TestAChordBetweenTwoFramesCounts(t *testing.T) {
	var k Keyboard
	k.Press(Press{Name: "Control", Meaning: "Control", Shortcut: true})
	k.frame()
	k.Press(Press{Name: "W", Meaning: "z", Shortcut: true}) // French
	k.Release("W")
	k.Release("Control")
	var in input.State
	in.Update(k.frame(), 0.01)
	if !in.Shortcut("Z") {
		t.Error("Ctrl+Z was lost")
	}
}

func TestEditsKeepTheirOrderOnASlowPage(t *testing.T) {
	var k Keyboard
	k.BoxChanged("abcd", false)
	k.tap("Backspace")
	k.tap("Backspace")
	k.BoxCleared()
	k.Paste("-")
	k.BoxChanged("´", true)
	k.BoxChanged("é", false)
	k.BoxChanged("ée", false)
	k.BoxChanged("éè", false) // from the accent menu of macOS
	k.BoxChanged("éèに", true)

	var in input.State
	field := ui.Field{Limit: 99}
	for range 9 {
		in.Update(k.frame(), 0.01)
		field.Edit(&in)
	}
	if composing := k.frame().Composing; field.Text != "ab-éè" || composing != "に" {
		t.Errorf("the field holds %q, with %q being composed", field.Text, composing)
	}
}

func TestAChangeOfLayoutForgetsTheOld(t *testing.T) {
	var k Keyboard
	k.Press(Press{Name: "W", Meaning: "z"})
	k.Press(Press{Name: "A", Meaning: "q"})
	if layout := k.frame().Layout; layout["W"] != "Z" || layout["A"] != "Q" {
		t.Errorf("it has learnt %v", layout)
	}
	k.Press(Press{Name: "A", Meaning: "a"})
	if layout := k.frame().Layout; len(layout) != 1 || layout["A"] != "A" {
		t.Errorf("after a change it has %v", layout)
	}
}
