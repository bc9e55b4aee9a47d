//go:build !js

package platform

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/perilune-engine/perilune/client/internal/input"
)

type wheel struct{}

func newWheel() *wheel { return &wheel{} }

func (*wheel) read(now *input.Snapshot) { _, now.Wheel = ebiten.Wheel() }
