package sight

import (
	"slices"

	"github.com/perilune-engine/perilune/net/scene"
)

// followTiles leaves each cell as it was last seen. Once what is known has been replaced, all of that is shown as it is.
func (v *Veil) followTiles(recalled bool) {
	copyTable(v, &v.fog.master.Tiles, &v.Scene.Tiles, &v.tiles, func(id scene.ID, edit *scene.TileEdit, _ bool) verdict {
		plain := v.view.Catalog.Terrains.At(v.fog.master.Looks.Get(edit.Terrain).Terrain)
		if plain == nil || edit.Cell >= len(plain.Cells) {
			return hide
		}
		v.work += stripWork
		strip, first := plain.Strip(edit.Cell)
		actual, remembered := edited(strip, first, edit), slices.Clone(strip)
		if shown := v.Scene.Tiles.Get(v.tiles.ids[id]); shown != nil && !recalled {
			remembered = edited(strip, first, shown)
		}
		corner, _ := v.masterView.Pose(edit.Terrain, float64(v.Scene.Tick()))
		for i := range actual {
			if actual[i] == remembered[i] {
				continue
			}
			centre, _ := plain.Cell((first+i)%plain.Columns, (first+i)/plain.Columns)
			if seen, known := v.fog.Sees(v.team, corner.Position.Add(centre)); seen || known && recalled {
				remembered[i] = actual[i]
			}
		}
		var differs bool
		*edit, differs = scene.EditOf(v.shownAs(edit.Terrain), first, strip, remembered)
		if !differs {
			return hide
		}
		return show
	})
}

// edited returns a copy of the strip that starts at a cell, with an edit made.
func edited(strip []uint8, first int, edit *scene.TileEdit) []uint8 {
	cells := slices.Clone(strip)
	copy(cells[edit.Cell-first:], edit.Tiles)
	return cells
}
