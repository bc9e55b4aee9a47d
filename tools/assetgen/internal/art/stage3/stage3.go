// Package stage3 draws the warship Margrave, its escorts, and the dusk that they fly through.
// The sky is rust and the hull gunmetal, so whatever can be shot wears the fleet's ivory and crimson.
package stage3

import (
	"fmt"
	"sync"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
)

// Materials.
var (
	armour = pixel.Ramp{pixel.Ink, pixel.Steel0, pixel.Steel1, pixel.Steel2, pixel.Steel3, pixel.Rock3, pixel.Rock4}
	iron   = pixel.Ramp{pixel.Ink, pixel.Rock0, pixel.Rock1, pixel.Rock2, pixel.Rock3, pixel.Rock4}
	oxide  = pixel.Rust[:5]
	ivory  = pixel.Ramp{pixel.Rock1, pixel.Rock2, pixel.Rock3, pixel.Rock4, pixel.Amber3}
	paint  = pixel.Red[:5]
	brass  = pixel.Amber[:5]
)

// Sheets returns the stage's art.
func Sheets() []pixel.Sheet {
	sheets := []pixel.Sheet{
		pixel.Sprite("stage3/cutter", 3, cutter),
		pixel.Sprite("stage3/corvette", 3, corvette),
		pixel.Sprite("stage3/torpedo", 3, torpedo),
		pixel.Sprite("stage3/flak_mark", 4, flakMark),
		pixel.Sprite("stage3/engine", 2, engine),
		pixel.Sprite("stage3/pilot_flame", 3, pilotFlame),
		pixel.Sprite("stage3/plume", 3, plume),
		pixel.Sprite("stage3/battery", 2, battery),
		pixel.Sprite("stage3/barrels", 3, barrels),
		pixel.Sprite("stage3/hangar", 4, hangar),
		pixel.Sprite("stage3/radar", 6, radar),
		pixel.Sprite("stage3/silo", 4, silo),
		pixel.Sprite("stage3/bunker", 2, bunker),
		pixel.Sprite("stage3/wreck", 3, wreck),
		pixel.Sprite("stage3/scrap", 4, scrap),

		pixel.Sprite("stage3/citadel", 2, func(frame int) *pixel.Canvas { return citadel(frame, false) }),
		pixel.Sprite("stage3/citadel_broken", 2, func(frame int) *pixel.Canvas { return citadel(frame, true) }),
		pixel.Sprite("stage3/bridge", 2, bridge),
		pixel.Sprite("stage3/reactor", 6, reactor),
		pixel.Still("stage3/door", door),

		pixel.SpriteRows("stage3/tiles", 16, 2, tile),
		pixel.Sprite("stage3/tower", 3, tower),
		pixel.Still("stage3/bg_sky", sky),
		pixel.Still("stage3/bg_planet", planet),
		pixel.Still("stage3/bg_fleet", farFleet),
		pixel.Still("stage3/bg_escorts", escorts),
		pixel.Still("stage3/bg_clouds_far", farClouds),
		pixel.Still("stage3/bg_clouds_near", nearClouds),
	}
	// The hull is drawn as one picture, and cut into slabs that a texture can hold.
	whole := sync.OnceValue(hull)
	for i := range slabs {
		sheets = append(sheets, pixel.Still(fmt.Sprintf("stage3/hull%d", i+1), func() *pixel.Canvas {
			return pixel.New(hullWidth/slabs, hullHeight).Draw(whole(), -i*hullWidth/slabs, 0)
		}))
	}
	return sheets
}
