// Package stage6 draws the moon's core: its enemies, bullets, boss, terrain and backgrounds, and the ending.
// The place is a temple of violet stone and tarnished clockwork. Whatever attacks is ivory and gold.
package stage6

import "github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"

var (
	gold  = pixel.Ramp{pixel.Rust0, pixel.Rust1, pixel.Rust2, pixel.Rust3, pixel.Amber1, pixel.Amber2, pixel.Amber3}
	ivory = pixel.Ramp{pixel.Dusk1, pixel.Dusk2, pixel.Dusk3, pixel.Rock3, pixel.Rock4, pixel.Amber3, pixel.White}
	plum  = pixel.Ramp{pixel.Dusk0, pixel.Dusk1, pixel.Pink0, pixel.Pink1, pixel.Pink2, pixel.Pink4}
	ember = pixel.Ramp{pixel.Pink0, pixel.Pink1, pixel.Pink2, pixel.Pink4}

	// For backgrounds.
	stone   = pixel.Ramp{pixel.Void, pixel.Ink, pixel.Dusk0, pixel.Dusk1, pixel.Dusk2, pixel.Dusk3}
	shadow  = pixel.Ramp{pixel.Void, pixel.Void, pixel.Ink, pixel.Dusk0, pixel.Dusk1, pixel.Pink0}
	tarnish = pixel.Ramp{pixel.Ink, pixel.Dusk0, pixel.Rust0, pixel.Rust1, pixel.Rust2, pixel.Rust3}
)

// Sheets returns the stage's art.
func Sheets() []pixel.Sheet {
	return []pixel.Sheet{
		pixel.SpriteRows("stage6/tiles", 16, 8, tile),
		pixel.Sprite("stage6/prop_idol", 2, idol),

		pixel.Still("stage6/petal", func() *pixel.Canvas { return petal(false) }),
		pixel.Still("stage6/petal_gold", func() *pixel.Canvas { return petal(true) }),
		pixel.Sprite("stage6/star", 4, star),
		pixel.Sprite("stage6/pearl", 4, pearl),

		pixel.Sprite("stage6/votive", 4, votive),
		pixel.Sprite("stage6/moth", 6, moth),
		pixel.Sprite("stage6/spindle", 6, spindle),
		pixel.Sprite("stage6/censer", 4, censer),
		pixel.Still("stage6/chain", chain),
		pixel.Sprite("stage6/bell", 8, bell),
		pixel.Sprite("stage6/chalice", 4, chalice),
		pixel.Sprite("stage6/verger", 4, func(frame int) *pixel.Canvas { return verger(frame, false) }),
		pixel.Sprite("stage6/verger_open", 4, func(frame int) *pixel.Canvas { return verger(frame, true) }),
		pixel.Sprite("stage6/rose", 8, rose),

		pixel.Sprite("stage6/boss_crescent", 2, crescent),
		pixel.Sprite("stage6/boss_wheel", 6, wheel),
		pixel.Sprite("stage6/boss_lamp", 6, lamp),
		pixel.Sprite("stage6/boss_jewel", 4, jewel),
		pixel.Sprite("stage6/boss_seraph", 4, seraph),
		pixel.SpriteRows("stage6/boss_wings_high", 4, 2, wings(-0.85, 108)),
		pixel.SpriteRows("stage6/boss_wings_wide", 4, 2, wings(-0.12, 104)),
		pixel.SpriteRows("stage6/boss_wings_low", 4, 2, wings(0.72, 84)),
		pixel.Sprite("stage6/boss_eclipse", 6, eclipse),
		pixel.Sprite("stage6/boss_corona", 8, corona),
		pixel.SpriteRows("stage6/boss_hoops", 8, 2, hoops),
		pixel.Sprite("stage6/boss_phases", 8, moonPhase),

		pixel.Still("stage6/bg_haze", haze),
		pixel.Sprite("stage6/bg_gears", 4, gears),
		pixel.Still("stage6/bg_viaduct", viaduct),
		pixel.Still("stage6/bg_chains", chains),
		pixel.Still("stage6/bg_nave", nave),
		pixel.Still("stage6/bg_pillars", pillars),
		pixel.Sprite("stage6/bg_cage", 6, cage),
		pixel.Still("stage6/bg_far_spires", func() *pixel.Canvas { return spires(640, 34, 0.55, shadow[2:]) }),
		pixel.Still("stage6/bg_near_spires", func() *pixel.Canvas { return spires(800, 13, 1, shadow) }),
		pixel.Still("stage6/bg_moon", brokenMoon),
		pixel.Sprite("stage6/firebird", 8, firebird),
	}
}
