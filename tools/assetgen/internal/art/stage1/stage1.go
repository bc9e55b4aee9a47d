// Package stage1 draws the approach to the wrecked station: its enemies, boss, terrain and backgrounds.
// The place is cold steel and teal, so whatever attacks is warmer and lighter.
package stage1

import "github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"

// Sheets returns the stage's art.
func Sheets() []pixel.Sheet {
	return []pixel.Sheet{
		pixel.Sprite("enemies/drone", 4, drone),
		pixel.Sprite("enemies/drifter", 6, drifter),
		pixel.Sprite("enemies/lancer", 3, lancer),
		pixel.Sprite("enemies/lancer_lit", 3, litLancer),
		pixel.Sprite("enemies/turret", 2, turret),
		pixel.Still("enemies/turret_barrel", turretBarrel),
		pixel.Sprite("enemies/strider", 6, strider),
		pixel.Sprite("enemies/courier", 4, courier),
		pixel.Sprite("enemies/buoy", 6, buoy),
		pixel.Sprite("enemies/bulwark", 3, bulwark),
		rock("rock_big", 42, 9),
		rock("rock_small", 20, 3),

		pixel.Sprite("boss1/hull", 2, func(frame int) *pixel.Canvas { return bossHull(frame, false) }),
		pixel.Sprite("boss1/hull_broken", 2, func(frame int) *pixel.Canvas { return bossHull(frame, true) }),
		pixel.Sprite("boss1/eye", 4, bossEye),
		pixel.Sprite("boss1/shutter", 5, bossShutter),
		pixel.Still("boss1/joint", bossJoint),
		pixel.Sprite("boss1/claw", 3, bossClaw),
		pixel.Sprite("boss1/cannon", 2, bossCannon),
		pixel.Sprite("boss1/thruster", 3, bossThruster),

		pixel.SpriteRows("stage1/tiles", 16, 8, tile),
		pixel.Sprite("stage1/prop_antenna", 2, antenna),
		pixel.Still("stage1/prop_dish", dish),
		pixel.Sprite("stage1/prop_beacon", 4, beacon),
		pixel.Still("stage1/prop_tank", tank),

		pixel.Still("stage1/bg_nebula", Nebula),
		pixel.Still("stage1/bg_planet", func() *pixel.Canvas { return Planet(0.72) }),
		pixel.Still("stage1/bg_moon", func() *pixel.Canvas { return Moon(96, 0, dimRegolith) }),
		pixel.Still("stage1/bg_station", func() *pixel.Canvas { return Station(1) }),
		pixel.Still("stage1/bg_wrecks", wrecks),
		pixel.Still("stage1/bg_hull", innerWall),
		pixel.Still("stage1/bg_girders", girders),
	}
}
