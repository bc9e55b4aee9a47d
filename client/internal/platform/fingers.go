//go:build !js

package platform

import (
	"image"

	"github.com/perilune-engine/perilune/client/internal/input"
)

// fingers has nothing to read on a desktop, whose system turns touches into the mouse.
type fingers struct{}

func newFingers(*keyboard) *fingers { return &fingers{} }

func (*fingers) read(*input.Snapshot, image.Rectangle) {}
