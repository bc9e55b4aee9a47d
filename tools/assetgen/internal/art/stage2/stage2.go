// Package stage2 draws the living caves: their creatures, boss, terrain and backgrounds.
// The place is dark red flesh, so whatever attacks is ivory, violet or a glowing green.
package stage2

import "github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"

// Sheets returns the stage's art.
func Sheets() []pixel.Sheet {
	return []pixel.Sheet{
		pixel.Sprite("stage2/crawler", 6, crawler),
		pixel.Sprite("stage2/polyp", 4, polyp),
		pixel.Sprite("stage2/spore", 4, spore),
		pixel.Sprite("stage2/egg", 4, egg),
		pixel.Sprite("stage2/gnat", 4, gnat),
		pixel.Sprite("stage2/medusa", 6, medusa),
		pixel.Sprite("stage2/nerve", 4, nerve),
		pixel.Still("stage2/tendril_bead", tendrilBead),
		pixel.Sprite("stage2/tendril_tip", 4, tendrilTip),
		pixel.Sprite("stage2/valve_lip", 2, valveLip),
		pixel.Sprite("stage2/wyrm_head", 4, wyrmHead),
		pixel.Sprite("stage2/wyrm_segment", 4, wyrmSegment),
		pixel.Still("stage2/wyrm_bone", wyrmBone),
		pixel.Sprite("stage2/splat", 7, splat),
		pixel.Sprite("stage2/gobbet", 4, gobbet),

		pixel.SpriteRows("stage2/boss_head", 4, 2, bossHead),
		pixel.Sprite("stage2/boss_gland", 4, bossGland),
		pixel.Still("stage2/boss_segment", bossSegment),
		pixel.Still("stage2/boss_nest", bossNest),
		pixel.Sprite("stage2/boss_heart", 4, bossHeart),
		pixel.Sprite("stage2/boss_ribs", 4, bossRibs),

		pixel.SpriteRows("stage2/tiles", tileColumns, 8, tile),
		pixel.Sprite("stage2/prop_lanterns", 4, lanterns),
		pixel.Still("stage2/prop_tusks", tusks),
		pixel.Still("stage2/prop_fossil", fossil),
		pixel.Still("stage2/prop_shell", shell),
		pixel.Sprite("stage2/prop_blisters", 4, blisters),

		pixel.Still("stage2/bg_depths", depths),
		pixel.Sprite("stage2/bg_sinews", 4, sinews),
		pixel.Still("stage2/bg_ribs", ribs),
		pixel.Sprite("stage2/bg_garden", 4, garden),
		pixel.Still("stage2/bg_coils", coils),
		pixel.Still("stage2/bg_folds", folds),
	}
}
