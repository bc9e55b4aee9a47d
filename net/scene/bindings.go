package scene

import "strings"

// KeyNames returns the keys that an Action may name. A key is a place on the
// keyboard, called by what a US layout prints there.
func KeyNames() []string {
	return strings.Fields(`A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9
		Left Right Up Down Space Enter Tab Backspace Shift Control Alt Insert Delete Home End PageUp PageDown
		Comma Period Slash Semicolon Quote Minus Equal BracketLeft BracketRight Backslash`)
}

// ButtonNames returns the gamepad buttons that an Action may name, by their place on an Xbox pad.
func ButtonNames() []string {
	return strings.Fields(`A B X Y LB RB LT RT Back LeftStick RightStick Left Right Up Down`)
}

// MouseNames returns the mouse buttons that an Action may name.
func MouseNames() []string { return strings.Fields(`Left Right Middle`) }
