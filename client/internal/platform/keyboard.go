//go:build !js

package platform

import (
	"image"
	"log/slog"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"

	"github.com/perilune-engine/perilune/client/internal/input"
)

// keyboard reads a desktop's keys, and the text that its input method makes of them.
type keyboard struct {
	composer textinput.Composer
	entering bool // text comes from the composer
	failed   bool // the composer did, so plain keys are read from then on
	caret    image.Rectangle
	// lastTyped is what an input method may take back, as the accent menu of macOS does.
	lastTyped, replaced, typed, composing string
	// withheld is the keys that went to an input method, such as the Enter that took its choice, until they are let go.
	withheld []input.Button

	layout     input.Layout
	layoutRead time.Time
}

func newKeyboard() *keyboard {
	k := &keyboard{}
	k.composer = textinput.Composer{
		OnNewSession: func() *textinput.SessionOptions {
			return &textinput.SessionOptions{CaretBounds: k.caret, TextBeforeCaret: k.lastTyped}
		},
		OnComposition: func(composition *textinput.Composition) { k.composing = composition.Text() },
		OnCommit:      k.commit,
	}
	return k
}

func (k *keyboard) commit(commit *textinput.Commit) {
	kept, _ := commit.SurroundingText()
	taken := strings.TrimPrefix(k.lastTyped, kept)
	if k.typed == "" {
		k.replaced = taken
	} else {
		k.typed = strings.TrimSuffix(k.typed, taken)
	}
	k.typed += commit.Text()
	k.lastTyped = commit.Text()
}

func (k *keyboard) read(now *input.Snapshot) {
	wasComposing := k.composing != ""
	if k.entering {
		k.compose()
		now.Replaced = k.replaced
		now.Typed = []rune(k.typed)
		now.Composing = k.composing
	} else {
		now.Typed = ebiten.AppendInputChars(nil)
	}

	down := appendDown(nil, input.Keyboard, keyNames, ebiten.IsKeyPressed)
	if wasComposing || k.composing != "" {
		k.withheld = slices.Clone(down)
	}
	k.withheld = slices.DeleteFunc(k.withheld, func(key input.Button) bool { return !slices.Contains(down, key) })
	down = slices.DeleteFunc(down, func(key input.Button) bool { return slices.Contains(k.withheld, key) })
	now.Down = append(now.Down, down...)
	now.Layout = k.readLayout()
}

func (k *keyboard) compose() {
	k.replaced, k.typed = "", ""
	if _, err := k.composer.Update(); err != nil {
		slog.Warn("the input method failed", "error", err)
		k.entering = false
		k.failed = true
		k.composing = ""
	}
}

// setTextEntry turns the input method on while a field wants text, and off so that keys steer.
func (k *keyboard) setTextEntry(entry input.TextEntry, caret image.Rectangle) {
	wanted := entry.Wanted
	k.caret = caret
	if wanted == k.entering || k.failed {
		return
	}
	k.entering = wanted
	k.lastTyped = ""
	if wanted {
		k.compose() // this may repeat what the present frame has had, which the next read drops
	} else {
		k.composer.Cancel()
	}
}

// readLayout looks once a second, as each key takes a call to the main thread.
func (k *keyboard) readLayout() input.Layout {
	if time.Since(k.layoutRead) > time.Second {
		k.layout = input.Layout{}
		k.layoutRead = time.Now()
		for key, name := range keyNames {
			k.layout.Set(name, ebiten.KeyName(key))
		}
	}
	return k.layout
}
