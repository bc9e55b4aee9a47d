// Package stage5 draws the foundry: its enemies, gates, boss, terrain and backgrounds.
// The place is soot, brick and dull embers, so whatever attacks is bright steel, brass or red lacquer.
package stage5

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

var (
	iron  = pixel.Ramp{pixel.Ink, pixel.Rock0, pixel.Rock1, pixel.Rock2, pixel.Rock3, pixel.Rock4}
	brass = pixel.Amber
	// melt stops short of white, which is kept for bullets.
	melt = pixel.Ramp{pixel.Red0, pixel.Red1, pixel.Amber0, pixel.Red3, pixel.Amber2}
)

// Sheets returns the stage's art.
func Sheets() []pixel.Sheet {
	return []pixel.Sheet{
		pixel.Sprite("stage5/wingnut", 4, wingnut),
		pixel.Sprite("stage5/ripsaw", 4, func(frame int) *pixel.Canvas { return ripsaw(frame, pixel.Chrome) }),
		pixel.Sprite("stage5/ripsaw_hot", 4, func(frame int) *pixel.Canvas { return ripsaw(frame, pixel.Fire) }),
		pixel.Sprite("stage5/shunter", 3, shunter),
		pixel.Sprite("stage5/ladle_yoke", 3, ladleYoke),
		pixel.Sprite("stage5/ladle", 4, ladle),
		pixel.Sprite("stage5/salamander", 4, salamander),
		pixel.Sprite("stage5/welder", 3, func(frame int) *pixel.Canvas { return welder(frame, false) }),
		pixel.Sprite("stage5/welder_open", 3, func(frame int) *pixel.Canvas { return welder(frame, true) }),
		pixel.Sprite("stage5/governor", 6, governor),
		pixel.Sprite("stage5/slag", 4, func(frame int) *pixel.Canvas { return slag(frame, 10) }),
		pixel.Sprite("stage5/clinker", 4, func(frame int) *pixel.Canvas { return slag(frame, 18) }),

		pixel.SpriteRows("stage5/tiles", 16, 10, tile),
		pixel.Still("stage5/press_ram", func() *pixel.Canvas { return ram(128) }),
		pixel.Sprite("stage5/press_housing", 2, pressHousing),
		pixel.Sprite("stage5/sluice", 3, sluice),
		pixel.Still("stage5/sluice_rail", sluiceRail),
		pixel.Sprite("stage5/boil", 6, boil),
		pixel.Sprite("stage5/ingots", 2, ingots),

		pixel.Sprite("stage5/boss_hull", 3, bossHull),
		pixel.Sprite("stage5/boss_mask", 2, bossMask),
		pixel.Still("stage5/boss_jaw", bossJaw),
		pixel.SpriteRows("stage5/boss_horn", 1, 2, func(_, row int) *pixel.Canvas { return bossHorn(float64(2*row - 1)) }),
		pixel.Sprite("stage5/boss_flame", 3, bossFlame),
		pixel.Sprite("stage5/boss_gear", 4, bossGear),
		pixel.Sprite("stage5/boss_firebox", 4, bossFirebox),
		pixel.Sprite("stage5/boss_door", 4, bossDoor),
		pixel.Still("stage5/boss_sledge", bossSledge),
		pixel.Still("stage5/boss_link", bossLink),
		pixel.Still("stage5/boss_hoist", bossHoist),
		pixel.Still("stage5/boss_stamp", func() *pixel.Canvas { return ram(360) }),

		pixel.Still("stage5/bg_glow", glow),
		pixel.Still("stage5/bg_stacks", stacks),
		pixel.Sprite("stage5/bg_furnaces", 4, furnaces),
		pixel.Sprite("stage5/bg_gears", 4, gearWall),
		pixel.Still("stage5/bg_arches", arches),
		pixel.Still("stage5/bg_cranes", cranes),
		pixel.Sprite("stage5/bg_lake", 4, lake),
	}
}

// cog is a wheel with square teeth that reach radius r. A turn of 1 moves it on by one tooth.
func cog(cx, cy, r, depth float64, teeth int, turn float64) relief.Shape {
	pitch := pixel.Phase(1, teeth)
	return func(x, y float64) float64 {
		distance := math.Hypot(x-cx, y-cy)
		aside := math.Abs(math.Remainder(math.Atan2(y-cy, x-cx)-turn*pitch, pitch)) * distance
		return min(distance-r+depth, max(distance-r, aside-r*pitch/4.4))
	}
}

// chain hangs links from a point down to a height.
func chain(m relief.Model, x, top, bottom, size float64, ramp pixel.Ramp) {
	for y := top; y < bottom; y += 4 * size {
		m.Plate(relief.Box(x-size-1, y, 2*size+2, 3*size, size/2).Rim(max(1, size*0.7)), ramp, 0.55)
	}
	for y := top; y < bottom; y += 4 * size {
		m.Pillar(relief.Box(x-1, y+2*size, 2, 3*size, 0), ramp)
	}
}

// blaze fills a shape with fire that is hottest at core pixels below its edge, and flickers from frame to frame.
func blaze(m relief.Model, s relief.Shape, ramp pixel.Ramp, core float64, frame int) {
	noise := pixel.Noise{Seed: 50 + frame}
	m.Each(s, func(x, y int, depth float64) {
		m.Set(x, y, ramp.At(0.75*min(1, depth/core)+0.5*noise.At(float64(x)/2.5, float64(y)/5)-0.15))
	})
}
