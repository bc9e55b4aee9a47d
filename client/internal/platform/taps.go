//go:build !js

package platform

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/perilune-engine/perilune/client/internal/input"
)

// taps has nothing to add on a desktop, where Ebitengine keeps a key down until it has been read.
func taps() []input.Button { return nil }

func wheel() float64 {
	_, notches := ebiten.Wheel()
	return notches
}
