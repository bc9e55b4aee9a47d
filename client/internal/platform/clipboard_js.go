package platform

import (
	"errors"
	"syscall/js"
)

// Clipboard is the system's, as far as a page may reach it.
type Clipboard struct{}

// copier is the page's one. Safari copies only within a gesture's own handler, and a frame runs after that.
var copier struct {
	text      string // the latest that was asked for
	isRefused bool   // so the next gesture copies it
	isPressed bool   // a gesture is under way
}

var noteRefusal = js.FuncOf(func(js.Value, []js.Value) any {
	copier.isRefused = true
	return nil
})

// copyInGestures makes up for the browser's refusals.
func copyInGestures() {
	for _, event := range [...]string{"touchstart", "mousedown", "keydown"} {
		listen(js.Global(), event, func(js.Value) { copier.isPressed = true })
	}
	onGesture(func() {
		copier.isPressed = false
		if copier.isRefused {
			copier.isRefused = false
			copyBySelecting(copier.text)
		}
	})
}

// Copy replaces what it holds, at once or as the next key, button or finger is lifted.
func (Clipboard) Copy(text string) error {
	copier.text = text
	copier.isRefused = false
	if clipboard := js.Global().Get("navigator").Get("clipboard"); clipboard.Truthy() {
		clipboard.Call("writeText", text).Call("catch", noteRefusal)
		return nil
	}
	copier.isRefused = !copyBySelecting(text)
	if copier.isRefused && !copier.isPressed {
		return errors.New("the browser wants one more tap, click or key")
	}
	return nil
}

// copyBySelecting also works at an insecure origin, and in a frame that is denied navigator.clipboard.
func copyBySelecting(text string) (copied bool) {
	focused := document.Get("activeElement")
	source := document.Call("createElement", "textarea")
	source.Set("value", text)
	source.Set("readOnly", true) // or a phone would show its keyboard
	source.Set("style", "position: fixed; top: 0; opacity: 0")
	document.Get("body").Call("append", source)
	source.Call("select")
	copied = document.Call("execCommand", "copy").Bool()
	source.Call("remove")
	focused.Call("focus")
	return copied
}

// Paste returns nothing, as a page may not read the clipboard. The browser itself pastes, and that arrives as typing.
func (Clipboard) Paste() (string, error) { return "", nil }
