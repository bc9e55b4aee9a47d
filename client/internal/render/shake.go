package render

import (
	"math"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
)

const maxShake = 100 // pixels

// shake is a screen shake that dies away.
type shake struct {
	pixels float64
	fade   fade
}

func (s *shake) amplitude(time float64) float64 { return s.pixels * s.fade.remaining(time) }

// start does nothing while a stronger shake is going on.
func (s *shake) start(pixels, seconds, time float64) {
	pixels = canvas.Clamp(pixels, 0, maxShake)
	if pixels > s.amplitude(time) {
		*s = shake{pixels: pixels, fade: fade{since: time, seconds: seconds}}
	}
}

// offset is a function of the time, and so looks alike at any frame rate.
func (s *shake) offset(time float64) motion.Vec {
	amplitude := s.amplitude(time)
	return motion.Vec{X: math.Round(amplitude * math.Cos(97*time)), Y: math.Round(amplitude * math.Sin(71*time))}
}
