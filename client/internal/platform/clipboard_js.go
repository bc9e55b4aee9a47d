package platform

import (
	"errors"
)

// Clipboard is the system's, as far as a page may reach it.
type Clipboard struct{}

// Copy replaces what it holds. A browser allows that only for a moment after a key press or a click.
// It uses execCommand, because an insecure origin has no navigator.clipboard.
func (Clipboard) Copy(text string) error {
	focused := document.Get("activeElement")
	source := document.Call("createElement", "textarea")
	source.Set("value", text)
	source.Set("readOnly", true) // or a phone would show its keyboard
	source.Set("style", "position: fixed; top: 0; opacity: 0")
	document.Get("body").Call("append", source)
	source.Call("select")
	copied := document.Call("execCommand", "copy").Bool()
	source.Call("remove")
	focused.Call("focus")
	if !copied {
		return errors.New("the browser allows it only after a key press or a click")
	}
	return nil
}

// Paste returns nothing, as a page may not read the clipboard. The browser itself pastes, and that arrives as typing.
func (Clipboard) Paste() (string, error) { return "", nil }
