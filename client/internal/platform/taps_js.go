package platform

import (
	"strings"
	"sync"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/perilune-engine/perilune/client/internal/input"
)

var (
	tapped []input.Button
	turned float64
)

var listen = sync.OnceFunc(func() {
	on := func(event string, note func(js.Value)) {
		js.Global().Call("addEventListener", event, js.FuncOf(func(_ js.Value, arguments []js.Value) any {
			note(arguments[0])
			return nil
		}), true)
	}
	on("keydown", func(event js.Value) {
		var key ebiten.Key
		if key.UnmarshalText([]byte(strings.TrimPrefix(event.Get("code").String(), "Key"))) == nil && keyNames[key] != "" {
			tapped = append(tapped, input.Button{Device: input.Keyboard, Name: keyNames[key]})
		}
	})
	on("mousedown", func(event js.Value) {
		if names, button := [...]string{"Left", "Middle", "Right"}, event.Get("button").Int(); button < len(names) {
			tapped = append(tapped, input.Button{Device: input.Mouse, Name: names[button]})
		}
	})
	on("wheel", func(event js.Value) {
		perNotch := [...]float64{100, 3, 1} // in pixels, lines or pages
		turned -= event.Get("deltaY").Float() / perNotch[min(event.Get("deltaMode").Int(), len(perNotch)-1)]
	})
})

// taps returns what has been pressed since the last call. In a browser, Ebitengine loses a tap that falls between two frames.
func taps() (buttons []input.Button) {
	listen()
	buttons, tapped = tapped, nil
	return buttons
}

// wheel returns the notches since the last call. In a browser, Ebitengine gives pixels, and only those of a frame's last event.
func wheel() (notches float64) {
	listen()
	notches, turned = turned, 0
	return notches
}
