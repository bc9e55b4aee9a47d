package shots

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/effects"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
)

func hostileSheets() []pixel.Sheet {
	return []pixel.Sheet{
		pixel.Sprite("shots/orb", 4, orb),
		pixel.Sprite("shots/orb_big", 4, bigOrb),
		pixel.Still("shots/needle", func() *pixel.Canvas {
			return pixel.Grid(`
				.....vvvvvvv..
				.vvvvxyyttyxv.
				vxxytuWWWWWWuv
				.vvvvxyyttyxv.
				.....vvvvvvv..`)
		}),
		pixel.Sprite("shots/laser", 3, func(frame int) *pixel.Canvas { return laser(frame, 1) }),
		pixel.Sprite("shots/laser_beam", 3, func(frame int) *pixel.Canvas { return laser(frame, 36) }),
		pixel.Sprite("shots/laser_head", 3, func(frame int) *pixel.Canvas {
			flare := effects.Flare([]int{34, 28, 32}[frame], []int{34, 38, 32}[frame], 0.66, pixel.Hostile)
			return pixel.New(40, 40).Center(flare).Outline(pixel.Pink0)
		}),
	}
}

func orb(frame int) *pixel.Canvas {
	return pixel.Strip(`
		..vvvv.. ..vvvv.. ..vvvv.. ..vvvv..
		.vDDDDv. .vDEEDv. .vxyyxv. .vDDDDv.
		vDDEEDDv vDEWWEDv vxuWWuxv vDEWWEDv
		vDEWWEDv vEWWWWEv vyWWWWyv vDWWWWDv
		vDEWWEDv vEWWWWEv vyWWWWyv vDWWWWDv
		vDDEEDDv vDEWWEDv vxuWWuxv vDEWWEDv
		.vDDDDv. .vDEEDv. .vxyyxv. .vDDDDv.
		..vvvv.. ..vvvv.. ..vvvv.. ..vvvv..`)[frame]
}

func bigOrb(frame int) *pixel.Canvas {
	ramp := pixel.Ramp{pixel.Pink3, pixel.Pink3, pixel.Red3, pixel.Amber3, pixel.White}
	return pixel.Radial(14, 14, func(dx, dy float64) pixel.Color {
		r := math.Hypot(dx, dy)
		if r > 6.1 {
			return pixel.Clear
		}
		swirl := math.Sin(3*math.Atan2(dy, dx) + r*0.7 - pixel.Phase(frame, 4))
		return ramp.At((6.4-r)/4.2 + 0.035*r*swirl)
	}).Outline(pixel.Red0)
}

func laser(frame, ripples int) *pixel.Canvas {
	const w, h = 16, 20
	return pixel.Radial(w*ripples, h, func(dx, dy float64) pixel.Color {
		ripple := math.Sin(2*math.Pi*dx/w + pixel.Phase(frame, 3))
		switch off := math.Abs(dy); {
		case off > 9:
			return pixel.Pink0
		case off > 8+0.9*ripple:
			return pixel.Pink1
		case off > 5.4-1.1*ripple:
			return pixel.Pink3
		case off > []float64{3, 4, 3.4}[frame]-0.7*ripple:
			return pixel.Pink4
		}
		return pixel.White
	})
}
