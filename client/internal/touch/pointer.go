package touch

import (
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
)

// Pointer makes a mouse of a finger, for the menus: a tap clicks, and a drag scrolls.
type Pointer struct{ hand }

// Translate changes a frame's snapshot.
func (p *Pointer) Translate(devices *input.Snapshot) {
	p.update(devices, 0)
	for _, f := range p.fingers {
		scroll(devices, f, ui.TallRowHeight)
		if !f.isDrag {
			p.pointer = f.start
		}
		if f.tapped() {
			press(devices, leftButton)
			break
		}
	}
	devices.Pointer = p.pointer
}
