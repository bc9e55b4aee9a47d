// Package browserkeys turns a page's keyboard events into frames of input, and decides which keys
// the browser keeps. It touches no page, so it is tested without one.
package browserkeys

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/perilune-engine/perilune/client/internal/input"
)

// namedKey matches the meaning of a key that types nothing, such as Enter or F2.
var namedKey = regexp.MustCompile(`^[A-Z][A-Za-z0-9]+$`)

// Press is a keydown event.
type Press struct {
	Name     string // of the key's place, or "" for one that the game does not know
	Meaning  string // the event's key: the character that it types, or a word such as Enter
	Shortcut bool   // Ctrl or Cmd is held
	Shift    bool
	Alt      bool // or AltGr
	Repeat   bool
	InBox    bool // the page's text box has the focus
}

// Keyboard is a page's. The zero Keyboard has nothing held, and a US layout.
type Keyboard struct {
	queue
	layout    input.Layout
	reported  string // what the text box held when it last had nothing being composed
	composing string
}

// Press takes a key, and tells whether the browser should act on it too.
func (k *Keyboard) Press(p Press) (forBrowser bool) {
	character := p.Meaning != "" && !namedKey.MatchString(p.Meaning)
	shortcut := p.Shortcut && !p.Alt // Windows reports AltGr as Ctrl and Alt
	// With Ctrl, some browsers give a key of another alphabet its Latin letter.
	if character && !p.Shift && !p.Alt && (!shortcut || k.layout[p.Name] == "") {
		k.Learn(p.Name, p.Meaning)
	}
	if k.browserOwns(p, shortcut) {
		return true
	}
	if p.Name != "" && !p.Repeat {
		k.add(event{press: p.Name})
	}
	types := character && !shortcut
	if types && !p.InBox {
		k.add(event{typed: p.Meaning})
	}
	partOfTyping := types || slices.Contains([]string{"Dead", "Shift", "Alt", "AltGraph", "Control"}, p.Meaning)
	return p.Name == "" || p.InBox && partOfTyping
}

// browserOwns tells whether a key reloads, pastes or goes to the address bar.
func (k *Keyboard) browserOwns(p Press, shortcut bool) bool {
	isAt := func(letter string) bool { return k.layout.Key(letter) == p.Name }
	return p.Name == "F5" || p.Shift && p.Name == "Insert" || shortcut && (isAt("R") || isAt("V") || isAt("L"))
}

// Learn notes what a key types by itself.
func (k *Keyboard) Learn(name, typed string) {
	learnt := input.Layout{}
	learnt.Set(name, typed)
	if name == "" || learnt[name] == "" {
		return
	}
	// A key that types something new, or what another did, means that the player has changed layouts.
	for known, printed := range k.layout {
		if (known == name) != (printed == learnt[name]) {
			clear(k.layout)
		}
	}
	if k.layout == nil {
		k.layout = input.Layout{}
	}
	k.layout[name] = learnt[name]
}

// Release takes a keyup event.
func (k *Keyboard) Release(name string) {
	if name == "Meta" { // macOS sends no keyup for a key that was let go while Cmd was held
		k.ReleaseAll()
		return
	}
	k.add(event{release: name})
}

// ReleaseAll is for when the page will not hear keys being let go.
func (k *Keyboard) ReleaseAll() { k.add(event{releaseAll: true}) }

// Paste takes a paste event's text.
func (k *Keyboard) Paste(text string) { k.add(event{pasted: text}) }

// BoxChanged takes the text box's value, whenever it has changed.
func (k *Keyboard) BoxChanged(value string, composing bool) {
	kept := k.reported
	for !strings.HasPrefix(value, kept) {
		_, size := utf8.DecodeLastRuneInString(kept)
		kept = kept[:len(kept)-size]
	}
	if composing {
		k.composing = value[len(kept):]
		return
	}
	k.add(event{replaced: k.reported[len(kept):], typed: value[len(kept):]})
	k.reported = value
	k.composing = ""
}

// IsComposing tells whether the text box ends in text that is not yet final.
func (k *Keyboard) IsComposing() bool { return k.composing != "" }

// BoxCleared notes that the text box was emptied, which takes back nothing.
func (k *Keyboard) BoxCleared() { k.reported, k.composing = "", "" }

// Read adds a frame's keys and text to a snapshot.
func (k *Keyboard) Read(now *input.Snapshot) {
	k.drainInto(now)
	now.Layout = k.layout
	now.Composing = k.composing
}
