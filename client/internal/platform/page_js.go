package platform

import "syscall/js"

var document = js.Global().Get("document")

// listen hears an event for good, and before Ebitengine does.
func listen(target js.Value, event string, hear func(event js.Value)) {
	const capturing = true
	target.Call("addEventListener", event, js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		hear(arguments[0])
		return nil
	}), capturing)
}
