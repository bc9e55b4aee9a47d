package orrery

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
)

func effectSheets() []pixel.Sheet {
	return []pixel.Sheet{
		blast("blast", 32, 8), blast("big_blast", 76, 10), sheet("fx/ring", 6, ring),
		flipbook("spark", `
			..u.. t...t ..... .....
			.uWu. .u.u. ..y.. .....
			uWWWu ..W.. .yty. ..x..
			.uWu. .u.u. ..y.. .....
			..u.. t...t ..... .....`),
		flipbook("shard", `
			.##.. ..#.. ..... .#...
			#54#. .#5#. ####. #y#..
			#43y# .#4#. #543# #34#.
			.###. .#y#. .##y# .#45#
			..... ..#.. ...#. ..##.`),
		flipbook("cross", `
			..... ..i.. ..h.. .....
			..i.. ..W.. ..i.. ..g..
			.iWi. iWWWi hiiih .ghg.
			..i.. ..W.. ..i.. ..g..
			..... ..i.. ..h.. .....`),
		flipbook("minerals", `
			.....##......
			....#W6#.....
			...#W6ed#....
			...#6eed#.##.
			.###6edc##6e#
			#6e#6edc#6ed#
			#eed#edc#edc#
			#edc#edc#edc#
			.#dc#edc#dc#.
			.#dcb#cb#cb#.
			..#########..`),
		flipbook("energy", `
			......#####..
			.....#WWut#..
			....#Wuut#...
			...#Wuts#....
			..#Wutt####..
			.#uuttuutts#.
			..####utts#..
			....#utsr#...
			...#tsr##....
			..#ts##......
			..###........`),
	}
}

func flipbook(name, strip string) pixel.Sheet {
	frames := pixel.Strip(strip)
	return sheet("fx/"+name, len(frames), func(frame int) *pixel.Canvas { return frames[frame] })
}

// blast is a ball of fire that swells, and burns out from its middle.
func blast(name string, size, frames int) pixel.Sheet {
	noise, half := pixel.Noise{Seed: size}, float64(size)/2
	return sheet("fx/"+name, frames, func(frame int) *pixel.Canvas {
		age := (float64(frame) + 0.5) / float64(frames)
		radius := half * (0.35 + 0.6*math.Sqrt(age))
		return pixel.Radial(size, size, func(dx, dy float64) pixel.Color {
			billow := noise.Fractal(3*dx/radius+9, 3*dy/radius+9, 3)
			out := math.Hypot(dx, dy) / radius / (0.65 + 0.5*billow)
			heat := 1.25 - 1.15*age - 0.55*math.Abs(out-age) + 0.9*(billow-0.5)
			if out > 1 || heat < 0.12 || out < 1.7*age-0.9 {
				return pixel.Clear
			}
			return pixel.Fire.At(heat - 0.1)
		})
	})
}

func ring(frame int) *pixel.Canvas {
	age := float64(frame+1) / 6
	return pixel.Radial(96, 96, func(dx, dy float64) pixel.Color {
		behind := (47*math.Sqrt(age) - math.Hypot(dx, dy)) / (7 - 4*age)
		if behind < 0 || behind+0.6*age > 0.5+pixel.Bayer(int(dx+48), int(dy+48)) {
			return pixel.Clear
		}
		return pixel.Violet.At(1.2 - 0.6*age - 0.5*behind)
	})
}

func (l livery) shots() []pixel.Sheet {
	streak := func(w, h int) func(int) *pixel.Canvas {
		return func(frame int) *pixel.Canvas {
			return pixel.Radial(w+2, h+2, func(dx, dy float64) pixel.Color {
				along := dx/float64(w) + 0.5
				heat := 1.15 - math.Hypot(2*dx/float64(w), 2*dy/float64(h))
				if heat < 0.15 {
					return pixel.Clear
				}
				return l.paint[2:].At(heat*(0.5+along) + 0.15*float64(frame))
			}).Outline(pixel.Ink)
		}
	}
	return l.sheets(2, map[string]func(int) *pixel.Canvas{
		"bolt":  streak(9, 3),
		"shell": streak(8, 5),
		"lance": streak(26, 3),
	})
}
