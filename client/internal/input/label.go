package input

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/internal/characters"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// keyLabels are for the keys that are not called by their names.
var keyLabels = map[string]string{
	"Left": "←", "Right": "→", "Up": "↑", "Down": "↓", "Escape": "Esc", "Control": "Ctrl",
	"Comma": ",", "Period": ".", "Slash": "/", "Semicolon": ";", "Quote": "'", "Minus": "-", "Equal": "=",
	"BracketLeft": "[", "BracketRight": "]", "Backslash": `\`,
}

// hintDevice is what a player holds, as far as that changes the names in hints.
type hintDevice uint8

const (
	keyboardAndMouse hintDevice = iota
	standardPad
	otherPad
	fingers
)

func (b Button) hintDevice() hintDevice {
	switch {
	case b.isRaw():
		return otherPad
	case b.Device == Gamepad:
		return standardPad
	case b.Device == Touch:
		return fingers
	}
	return keyboardAndMouse
}

// name returns what the player calls a button.
func (s *State) name(b Button) string {
	const longest = 16 // a server may name anything
	name := b.Name[:min(len(b.Name), longest)]
	switch {
	case b.Device == Mouse:
		return name + " click"
	case b.isRaw():
		name, _, _ = strings.Cut(name, "@")
		return name
	case b.Device == Keyboard:
		return cmp.Or(s.now.Layout.printedOn(name), keyLabels[name], name)
	}
	return cmp.Or(keyLabels[name], name)
}

// label names the first of some buttons that is on the device that the player is using, or else the first.
func (s *State) label(buttons []Button) string {
	if len(buttons) == 0 {
		return "(unbound)"
	}
	at := slices.IndexFunc(buttons, func(b Button) bool { return b.hintDevice() == s.hintDevice })
	return s.name(buttons[max(at, 0)])
}

// Label names the button that gives a command.
func (s *State) Label(command Command) string { return s.label(s.buttonsFor(command)) }

// ExpandActions replaces each action's id in braces with its button.
func (s *State) ExpandActions(text string, actions []scene.Action) string {
	return Expand(text, actions, func(i int) string { return s.ActionLabel(actions, i) })
}

// ActionLabel names what gives one of a game's actions, on the device that the player is using.
func (s *State) ActionLabel(actions []scene.Action, i int) string {
	if i == steerPlace {
		return s.steerLabel(actions)
	}
	action := &actions[i]
	switch {
	case s.hintDevice != fingers:
		return s.label(slices.DeleteFunc(buttonsOf(action), func(b Button) bool { return b.Device == Touch }))
	case i <= motion.Down:
		return [...]string{motion.Left: "←", motion.Right: "→", motion.Up: "↑", motion.Down: "↓"}[i]
	case IsByPointer(action):
		return "Tap"
	}
	return "[" + TouchLabel(action) + "]"
}

func (s *State) steerLabel(actions []scene.Action) string {
	switch {
	case s.hintDevice == fingers:
		return "a drag, anywhere"
	case len(actions) <= motion.Down || s.hintDevice == standardPad || len(actions[motion.Up].Keys) == 0:
		return "the stick"
	}
	var labels []string
	for _, direction := range [...]int{motion.Up, motion.Left, motion.Down, motion.Right} {
		labels = append(labels, s.ActionLabel(actions, direction))
	}
	return strings.Join(labels, " ")
}

// IsByPointer tells whether only the mouse gives an action, which then needs a place and not a button.
func IsByPointer(action *scene.Action) bool {
	return len(action.Mouse) > 0 && len(action.Keys)+len(action.Buttons) == 0
}

// TouchLabel returns the text of an action's button.
func TouchLabel(action *scene.Action) string {
	title := action.Title
	if end := strings.IndexAny(title, ":,("); end > 0 {
		title = title[:end]
	}
	return characters.First(strings.TrimSpace(cmp.Or(action.Label, title)), 32)
}

// steerPlace stands for that of {steer}, which is all four directions.
const steerPlace = math.MaxInt

// Expand replaces each action's id in braces with what label returns for its place in the list.
func Expand(text string, actions []scene.Action, label func(i int) string) string {
	var expanded strings.Builder
	for {
		head, tail, closed := strings.Cut(text, "}")
		if !closed {
			return expanded.String() + text
		}
		open := strings.LastIndexByte(head, '{')
		at := slices.IndexFunc(actions, func(a scene.Action) bool { return a.ID == head[open+1:] })
		if head[open+1:] == "steer" {
			at = steerPlace
		}
		switch {
		case open < 0 || at < 0:
			expanded.WriteString(head + "}")
		case strings.HasSuffix(head[:open], "[") && strings.HasPrefix(tail, "]") && isTouchLabel(label(at)):
			// "Fire [F]" names a key, where by touch it would only say "Fire" again.
			expanded.WriteString(strings.TrimRight(head[:open-1], " "))
			tail = tail[1:]
		default:
			expanded.WriteString(head[:open] + label(at))
		}
		text = tail
	}
}

func isTouchLabel(label string) bool { return len(label) > 1 && label[0] == '[' }
