package input

import (
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/net/scene"
)

// keyLabels are for the keys that are not called by their names.
var keyLabels = map[string]string{
	"Left": "←", "Right": "→", "Up": "↑", "Down": "↓", "Escape": "Esc", "Control": "Ctrl",
	"Comma": ",", "Period": ".", "Slash": "/", "Semicolon": ";", "Quote": "'", "Minus": "-", "Equal": "=",
	"BracketLeft": "[", "BracketRight": "]", "Backslash": `\`,
}

func (b Button) label() string {
	const longest = 16 // a server may name anything
	if b.Device == Mouse {
		return b.Name[:min(len(b.Name), longest)] + " click"
	}
	if label, found := keyLabels[b.Name]; found {
		return label
	}
	return b.Name[:min(len(b.Name), longest)]
}

// label names the first of some buttons that is on the device in the player's hands, or else the first.
func (s *State) label(buttons []Button) string {
	if len(buttons) == 0 {
		return "(unbound)"
	}
	at := slices.IndexFunc(buttons, func(b Button) bool { return (b.Device == Gamepad) == s.padInHand })
	return buttons[max(at, 0)].label()
}

// Label names the button that gives a command.
func (s *State) Label(command Command) string { return s.label(commandButtons[command]) }

// Spell replaces each action's id in braces with its button.
func (s *State) Spell(text string, actions []scene.Action) string {
	var spelt strings.Builder
	for {
		head, tail, closed := strings.Cut(text, "}")
		if !closed {
			return spelt.String() + text
		}
		open := strings.LastIndexByte(head, '{')
		at := slices.IndexFunc(actions, func(a scene.Action) bool { return a.ID == head[open+1:] })
		if open >= 0 && at >= 0 {
			spelt.WriteString(head[:open] + s.label(buttonsOf(&actions[at])))
		} else {
			spelt.WriteString(head + "}")
		}
		text = tail
	}
}
