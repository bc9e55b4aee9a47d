package platform

import (
	"syscall/js"

	"github.com/perilune-engine/perilune/client/internal/input"
)

// wheel counts notches. In a browser Ebitengine gives whatever unit the event came in.
type wheel struct{ notches float64 }

func newWheel() *wheel {
	w := &wheel{}
	listen(js.Global(), "wheel", func(event js.Value) {
		perNotch := [...]float64{100, 3, 1} // in pixels, lines or pages
		w.notches -= event.Get("deltaY").Float() / perNotch[min(event.Get("deltaMode").Int(), len(perNotch)-1)]
	})
	return w
}

func (w *wheel) read(now *input.Snapshot) {
	now.Wheel = w.notches
	w.notches = 0
}
