// Package stage4 draws the ice ring: its enemies, boss, terrain and backgrounds.
// Ice is indigo and pale steel, never the sky blue of friendly fire, and whatever lives in it has a red heart.
package stage4

import "github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"

// The size of the playfield, which the tiling layers fill.
const fieldWidth, fieldHeight = 640, 360

// The stage's materials.
var (
	quartz  = pixel.Ramp{pixel.Dusk1, pixel.Dusk2, pixel.Dusk3, pixel.Dusk4, pixel.Steel5, pixel.Steel6, pixel.White}
	glacier = pixel.Ramp{pixel.Dusk0, pixel.Dusk1, pixel.Steel2, pixel.Steel3, pixel.Steel4, pixel.Steel5, pixel.Steel6}
	garnet  = pixel.Ramp{pixel.Rust0, pixel.Red0, pixel.Red1, pixel.Red2, pixel.Red3, pixel.Amber3}
	brass   = pixel.Ramp{pixel.Rust0, pixel.Rust1, pixel.Rust2, pixel.Rust3, pixel.Amber1, pixel.Amber3}
	shadow  = pixel.Ramp{pixel.Ink, pixel.Dusk0, pixel.Dusk1, pixel.Dusk2, pixel.Steel2, pixel.Steel3, pixel.Steel4}
)

// Sheets returns the stage's art.
func Sheets() []pixel.Sheet {
	return []pixel.Sheet{
		pixel.Sprite("stage4/flurry", 6, flurry),
		pixel.Sprite("stage4/geode", 4, geode),
		pixel.Sprite("stage4/geode_half", 4, geodeHalf),
		pixel.Sprite("stage4/prism", 6, prism),
		pixel.Sprite("stage4/weaver", 6, weaver),
		pixel.Sprite("stage4/icicle", 4, icicle),
		pixel.Sprite("stage4/shepherd", 6, shepherd),
		pixel.Sprite("stage4/orrery", 12, orrery),
		pixel.Sprite("stage4/berg", 24, func(frame int) *pixel.Canvas { return tumbling(36, 5, pixel.Phase(frame, 24)) }),
		pixel.Sprite("stage4/hail", 12, func(frame int) *pixel.Canvas { return tumbling(20, 8, pixel.Phase(frame, 12)) }),
		pixel.Sprite("stage4/splinter", 6, splinter),

		pixel.Sprite("stage4/glazier_body", 4, func(frame int) *pixel.Canvas { return bossBody(frame, false) }),
		pixel.Sprite("stage4/glazier_body_bare", 4, func(frame int) *pixel.Canvas { return bossBody(frame, true) }),
		pixel.Sprite("stage4/glazier_crown", 4, bossCrown),
		pixel.Sprite("stage4/glazier_heart", 6, bossHeart),
		pixel.Sprite("stage4/glazier_foreleg", 8, func(frame int) *pixel.Canvas { return bossLeg(frame, 0) }),
		pixel.Sprite("stage4/glazier_midleg", 8, func(frame int) *pixel.Canvas { return bossLeg(frame, 1) }),
		pixel.Sprite("stage4/glazier_hindleg", 8, func(frame int) *pixel.Canvas { return bossLeg(frame, 2) }),
		pixel.Sprite("stage4/glazier_scale", 5, bossScale),
		pixel.Sprite("stage4/glazier_shard", 4, bossShard),

		pixel.SpriteRows("stage4/tiles", 16, 12, tile),
		pixel.Still("stage4/prop_druse", func() *pixel.Canvas { return druse(44, 36, 3) }),
		pixel.Still("stage4/prop_spires", func() *pixel.Canvas { return druse(60, 60, 8) }),

		pixel.Still("stage4/bg_giant", func() *pixel.Canvas { return giant(false) }),
		pixel.Still("stage4/bg_eclipse", func() *pixel.Canvas { return giant(true) }),
		pixel.Still("stage4/bg_aurora", aurora),
		pixel.Sprite("stage4/bg_band1", 4, func(frame int) *pixel.Canvas { return band(0, frame) }),
		pixel.Sprite("stage4/bg_band2", 4, func(frame int) *pixel.Canvas { return band(1, frame) }),
		pixel.Sprite("stage4/bg_band3", 4, func(frame int) *pixel.Canvas { return band(2, frame) }),
		pixel.Sprite("stage4/bg_band4", 4, func(frame int) *pixel.Canvas { return band(3, frame) }),
		pixel.Still("stage4/bg_far_bergs", farBergs),
		pixel.Still("stage4/bg_near_bergs", nearBergs),
		pixel.Still("stage4/bg_ice_wall", iceWall),
		pixel.Still("stage4/bg_columns", columns),
	}
}
