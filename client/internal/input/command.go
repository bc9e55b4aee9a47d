package input

import "slices"

// Command is something that a player asks of the client, rather than of a match.
type Command uint8

// The commands. Those up to Erase repeat while they are held.
const (
	Left Command = iota
	Right
	Up
	Down
	TickBack
	TickForward
	StepBack
	StepForward
	Erase
	EraseAll
	NextField
	Accept
	Back
	Click
	RightClick
	Workshop
	Console
	PauseTimeline
	Clip
	Hide
	OpenMenu
	ShowNetwork
	Chat
)

// commandButtons lists first the key and the gamepad button that hints name.
var commandButtons = [...][]Button{
	Left:          {{Keyboard, "Left"}, {Gamepad, "Left"}, {Keyboard, "A"}, stickLeft},
	Right:         {{Keyboard, "Right"}, {Gamepad, "Right"}, {Keyboard, "D"}, stickRight},
	Up:            {{Keyboard, "Up"}, {Gamepad, "Up"}, {Keyboard, "W"}, stickUp},
	Down:          {{Keyboard, "Down"}, {Gamepad, "Down"}, {Keyboard, "S"}, stickDown},
	TickBack:      {{Keyboard, "F6"}},
	TickForward:   {{Keyboard, "F7"}},
	StepBack:      {{Keyboard, "Q"}, {Gamepad, "LB"}, {Keyboard, "Comma"}},
	StepForward:   {{Keyboard, "E"}, {Gamepad, "RB"}, {Keyboard, "Period"}},
	Erase:         {{Keyboard, "Backspace"}, {Gamepad, "X"}},
	EraseAll:      {{Keyboard, "Delete"}},
	NextField:     {{Keyboard, "Tab"}, {Gamepad, "Y"}},
	Accept:        {{Keyboard, "Enter"}, {Gamepad, "A"}, {Keyboard, "Space"}, {Gamepad, "Start"}},
	Back:          {{Keyboard, "Escape"}, {Gamepad, "B"}, {Mouse, "Right"}},
	Click:         {{Mouse, "Left"}},
	RightClick:    {{Mouse, "Right"}},
	Workshop:      {{Keyboard, "F1"}},
	Console:       {{Keyboard, "F4"}},
	PauseTimeline: {{Keyboard, "F8"}, {Keyboard, "F5"}},
	Clip:          {{Keyboard, "C"}, {Gamepad, "X"}},
	Hide:          {{Keyboard, "H"}, {Gamepad, "Y"}},
	OpenMenu:      {{Keyboard, "Escape"}, {Gamepad, "Start"}},
	ShowNetwork:   {{Keyboard, "F3"}},
	Chat:          {{Keyboard, "F2"}},
}

// buttonsFor returns a command's buttons. Keys go by their places, except C and H, which go by their letters.
func (s *State) buttonsFor(command Command) []Button {
	buttons := commandButtons[command]
	if command == Clip || command == Hide {
		buttons = slices.Clone(buttons)
		buttons[0].Name = s.now.Layout.Key(buttons[0].Name)
	}
	return buttons
}

// Triggered tells whether a command was given at this frame.
func (s *State) Triggered(command Command) bool {
	if s.FullscreenToggled() {
		return false
	}
	return slices.ContainsFunc(s.buttonsFor(command), func(button Button) bool {
		if s.typing && button.types() {
			return false
		}
		return s.pressed(button) || command <= Erase && s.repeated(button)
	})
}

// FullscreenToggled tells whether F11 or Alt+Enter was pressed at this frame.
func (s *State) FullscreenToggled() bool {
	return s.pressed(Button{Keyboard, "F11"}) || s.isDown(Button{Keyboard, "Alt"}) && s.pressed(Button{Keyboard, "Enter"})
}

// Shortcut tells whether the key that has a letter or a digit printed on it
// was pressed at this frame, with Ctrl or Cmd.
func (s *State) Shortcut(printed string) bool {
	modified := s.Down(Keyboard, "Control") || s.Down(Keyboard, "Meta")
	// Windows reports AltGr, with which many layouts type, as Ctrl and Alt.
	return modified && !s.Down(Keyboard, "Alt") && s.KeyPressed(s.now.Layout.Key(printed))
}
