package platform

import "syscall/js"

var document = js.Global().Get("document")

// listen adds a listener that is never removed, and that runs before Ebitengine's.
func listen(target js.Value, event string, handle func(event js.Value)) {
	options := map[string]any{"capture": true, "passive": false}
	target.Call("addEventListener", event, js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		handle(arguments[0])
		return nil
	}), options)
}

// onGesture listens for the events within which every browser lets a page start its sound, or copy.
func onGesture(handle func()) {
	for _, event := range [...]string{"touchend", "mouseup", "keyup"} {
		listen(js.Global(), event, func(js.Value) { handle() })
	}
}
