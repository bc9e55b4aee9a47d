package input

import "github.com/perilune-engine/perilune/net/motion"

// Text is what a frame brings to a text field.
type Text struct {
	Replaced  string // the end of earlier typing, which an input method takes back
	Typed     string
	Pasted    string
	Composing string // not yet final, such as an accent that awaits its letter
}

// TextEntry tells the window whether a field takes text, and where an input method should show its choices.
type TextEntry struct {
	Wanted bool
	Secret bool
	Caret  motion.Rect // on the canvas
}

// TakeText returns this frame's text, and keeps input methods on for the next frame.
func (s *State) TakeText(caret motion.Rect, secret bool) Text {
	*s.entry = TextEntry{Wanted: true, Secret: secret, Caret: caret}
	text := Text{Replaced: s.now.Replaced, Typed: string(s.now.Typed), Pasted: s.now.Pasted, Composing: s.now.Composing}
	asksPaste := s.Shortcut("V") || s.Down(Keyboard, "Shift") && s.KeyPressed("Insert")
	if asksPaste && s.ReadClipboard != nil {
		text.Pasted += s.ReadClipboard()
	}
	return text
}

// TextEntry returns what this frame's screen has asked for with TakeText.
func (s *State) TextEntry() TextEntry { return *s.entry }

// Typing returns this frame as a screen with text fields sees it: keys that type give no commands.
func (s *State) Typing() *State {
	typing := *s
	typing.typing = true
	return &typing
}

func (b Button) types() bool { return b.Device == Keyboard && (len(b.Name) == 1 || b.Name == "Space") }
