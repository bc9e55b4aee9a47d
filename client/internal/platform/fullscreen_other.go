//go:build !linux && !js

package platform

import "github.com/hajimehoshi/ebiten/v2"

type systemFullscreen struct{}

func (*systemFullscreen) isOn() bool { return ebiten.IsFullscreen() }

func (*systemFullscreen) turn(on bool) { ebiten.SetFullscreen(on) }
