package platform

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/perilune-engine/perilune/client/internal/x11"
)

// systemFullscreen goes through the window manager, because on X11 Ebitengine
// knows only of what it has asked for itself. Without one, nothing else changes the window.
type systemFullscreen struct{ window x11.OwnWindow }

func (s *systemFullscreen) isOn() bool {
	on, managed := s.window.Fullscreen()
	if !managed {
		return ebiten.IsFullscreen()
	}
	return on
}

func (s *systemFullscreen) turn(on bool) {
	// Ebitengine must undo what it has done, as when the window was not yet managed at the start.
	if ebiten.IsFullscreen() {
		ebiten.SetFullscreen(false)
	}
	if managed := s.window.SetFullscreen(on); !managed {
		ebiten.SetFullscreen(on)
	}
}
