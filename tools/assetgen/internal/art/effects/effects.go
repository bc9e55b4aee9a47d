// Package effects draws explosions, sparks and smoke, and the flames and flares that other sprites borrow.
package effects

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

// Sheets returns the effects.
func Sheets() []pixel.Sheet {
	return []pixel.Sheet{
		blast("blast_small", 24, 7, 7),
		blast("blast_medium", 40, 8, 13),
		blast("blast_big", 72, 10, 26),
		pixel.Sprite("effects/smoke", 6, smoke),
		pixel.Sprite("effects/shockwave", 6, shockwave),
		pixel.Sprite("effects/debris", 6, debris),
		flipbook("spark", `
			..t.. ..y.. ..... .....
			.tWt. ..t.. ..x.. .....
			tWWWt ytWty .xtx. ..x..
			.tWt. ..t.. ..x.. .....
			..t.. ..y.. ..... .....`),
		flipbook("impact", `
			............. ......t...... .y....y....y. x...........x
			............. ..t...u...t.. ..t...t...t.. .............
			......t...... ...u..W..u... ............. ......x......
			......u...... ....WuWuW.... .....yty..... .............
			....tuWut.... ....uWWWu.... ....y...y.... .....w.w.....
			....uWWWu.... ...uWWuWWu... ...y.....y... ....w...w....
			..tuWWWWWut.. tuWWWu.uWWWut yt.t.....t.ty x...........x
			....uWWWu.... ...uWWuWWu... ...y.....y... ....w...w....
			....tuWut.... ....uWWWu.... ....y...y.... .....w.w.....
			......u...... ....WuWuW.... .....yty..... .............
			......t...... ...u..W..u... ............. ......x......
			............. ..t...u...t.. ..t...t...t.. .............
			............. ......t...... .y....y....y. x...........x`),
		flipbook("deflect", `
			........... ........... .5......... 3..........
			........... ...6..5.... ..5...4.... ......2....
			......5.... ....6..6... .......4... ...........
			......6.... .....W.6... ........4.. .........2.
			.....6W6... ........W.. ........5.. .........3.
			...56WWW65. ..566W..W.. 45......5.. 3........3.
			.....6W6... ........W.. ........5.. .........3.
			......6.... .....W.6... ........4.. .........2.
			......5.... ....6..6... .......4... ...........
			........... ...6..5.... ..5...4.... ......2....
			........... ........... .5......... 3..........`),
		flipbook("sparkle", `
			........... ........... .....h..... .....g..... ...........
			........... .....h..... .....i..... .h...h...h. g.........g
			........... .....i..... ..h..W..h.. ........... ...........
			.....h..... .....W..... ...i.W.i... ........... ...........
			.....i..... ....iWi.... ....WWW.... .....i..... ...........
			...hiWih... .hiWWWWWih. hiWWWWWWWih gh..iWi..hg .....h.....
			.....i..... ....iWi.... ....WWW.... .....i..... ...........
			.....h..... .....W..... ...i.W.i... ........... ...........
			........... .....i..... ..h..W..h.. ........... ...........
			........... .....h..... .....i..... .h...h...h. g.........g
			........... ........... .....h..... .....g..... ...........`),
	}
}

func flipbook(name, strip string) pixel.Sheet {
	frames := pixel.Strip(strip)
	return pixel.Sprite("effects/"+name, len(frames), func(frame int) *pixel.Canvas { return frames[frame] })
}

// Flare returns a four-pointed star around a ball, whose radius is a share of the star's.
func Flare(w, h int, ball float64, ramp pixel.Ramp) *pixel.Canvas {
	return pixel.Radial(w, h, func(dx, dy float64) pixel.Color {
		u, v := math.Abs(2*dx/float64(w)), math.Abs(2*dy/float64(h))
		heat := max(2.2*(1.12-math.Sqrt(u)-math.Sqrt(v)), 2*(1-math.Hypot(u, v)/ball))
		if heat <= 0 {
			return pixel.Clear
		}
		return ramp.At(heat)
	})
}

func shockwave(frame int) *pixel.Canvas {
	age := float64(frame) / 5
	radius, width := 31.5-22*(1-age)*(1-age), 7-5*age
	return pixel.Radial(64, 64, func(dx, dy float64) pixel.Color {
		behind := (radius - math.Hypot(dx, dy)) / width
		x, y := int(dx+32), int(dy+32)
		if behind < 0 || 2*behind-1+age*age*0.9 > pixel.Bayer(x, y) {
			return pixel.Clear
		}
		return pixel.Plasma.At(1.1 - 0.7*age - 0.8*behind)
	})
}

func debris(frame int) *pixel.Canvas {
	m := relief.New(8, 8)
	shard := relief.Poly(1, 3, 4.5, 1.2, 7, 4, 5, 4.5, 3.5, 7).Turn(4, 4, pixel.Phase(frame, 6))
	m.Plate(shard, pixel.Steel, 0.55+0.15*math.Cos(pixel.Phase(frame, 3)))
	m.Paint(relief.Disc(6, 4, 1.5).Turn(4, 4, pixel.Phase(frame, 6)), pixel.Steel, pixel.Fire)
	return m.Done()
}
