package stage6

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
)

func petal(golden bool) *pixel.Canvas {
	c := pixel.Grid(`
		....vvvvv...
		..vvDDDDDv..
		.vDDDEWWEDv.
		vDDEEWWWWWDv
		.vDDDEWWEDv.
		..vvDDDDDv..
		....vvvvv...`)
	if golden {
		return c.Recolor(pixel.Ramp{pixel.Pink3, pixel.Pink4}, pixel.Ramp{pixel.Red3, pixel.Amber2})
	}
	return c
}

func star(frame int) *pixel.Canvas {
	ramp := pixel.Ramp{pixel.Red3, pixel.Amber2, pixel.White, pixel.White}
	return pixel.Radial(13, 13, func(dx, dy float64) pixel.Color {
		reach := 4.2 + 1.4*math.Cos(4*math.Atan2(dy, dx)-pixel.Phase(frame, 4))
		if r := math.Hypot(dx, dy); r < reach {
			return ramp.At(1 - r/reach)
		}
		return pixel.Clear
	}).Outline(pixel.Red0)
}

func pearl(frame int) *pixel.Canvas {
	ramp := pixel.Ramp{pixel.Pink3, pixel.Pink4, pixel.White, pixel.White}
	return pixel.Radial(12, 12, func(dx, dy float64) pixel.Color {
		if r := math.Hypot(dx, dy); r < 5.1 {
			return ramp.At((5.1 - r) / (5.2 + swing(frame, 4)))
		}
		return pixel.Clear
	}).Outline(pixel.Red0)
}
