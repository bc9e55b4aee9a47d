package platform

import "syscall/js"

// systemFullscreen enlarges the whole page. With only the canvas, as Ebitengine has it, the text box takes no focus.
type systemFullscreen struct{}

// ignoreRefusal leaves it to isOn to show that a browser has refused, as it does without a key press or a click.
var ignoreRefusal = js.FuncOf(func(js.Value, []js.Value) any { return nil })

// lockLandscape turns a phone's picture, even if its owner has locked rotation. Other devices refuse.
var lockLandscape = js.FuncOf(func(js.Value, []js.Value) any {
	if orientation := js.Global().Get("screen").Get("orientation"); orientation.Get("lock").Truthy() {
		return orientation.Call("lock", "landscape")
	}
	return nil
})

func (*systemFullscreen) isOn() bool { return document.Get("fullscreenElement").Truthy() }

func (s *systemFullscreen) turn(on bool) {
	switch {
	case on == s.isOn() || !document.Get("fullscreenEnabled").Truthy():
	case on:
		document.Get("documentElement").Call("requestFullscreen").Call("then", lockLandscape).Call("catch", ignoreRefusal)
	default:
		document.Call("exitFullscreen").Call("catch", ignoreRefusal)
	}
}
