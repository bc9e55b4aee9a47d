package sight

import (
	"slices"

	"github.com/perilune-engine/perilune/net/scene"
)

// updateTiles leaves each cell as it was last seen. If what is explored has been replaced,
// all of that is shown as it is.
func (t *TeamScene) updateTiles(exploredReplaced bool) {
	whole := t.fog.whole
	copyTable(t, &whole.Tiles, &t.Scene.Tiles, &t.tiles, func(id scene.ID, edit *scene.TileEdit, _ bool) decision {
		original := t.view.Catalog.Terrains.At(whole.Looks.Get(edit.Terrain).Terrain)
		if original == nil || edit.Cell >= len(original.Cells) {
			return hide
		}
		t.work += stripWork
		strip, first := original.Strip(edit.Cell)
		actual := edited(strip, first, edit)
		remembered := slices.Clone(strip)
		if shown := t.Scene.Tiles.Get(t.tiles.ids[id]); shown != nil && !exploredReplaced {
			remembered = edited(strip, first, shown)
		}
		corner, _ := t.wholeView.Pose(edit.Terrain, float64(t.Scene.Tick()))
		for i := range actual {
			if actual[i] == remembered[i] {
				continue
			}
			centre, _ := original.Cell((first+i)%original.Columns, (first+i)/original.Columns)
			if seen, explored := t.fog.Sees(t.team, corner.Position.Add(centre)); seen || explored && exploredReplaced {
				remembered[i] = actual[i]
			}
		}
		var differs bool
		*edit, differs = scene.EditOf(t.shownAs(edit.Terrain), first, strip, remembered)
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
