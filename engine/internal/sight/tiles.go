package sight

import (
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// updateTiles leaves each cell as it was last seen. If what is explored has been replaced,
// all of that is shown as it is.
func (t *TeamScene) updateTiles(exploredReplaced bool) {
	whole := t.fog.whole
	copyTable(t, &whole.Tiles, &t.Scene.Tiles, &t.tiles, func(id scene.ID, edit *scene.TileEdit, _ bool) decision {
		original := t.view.Catalog.Terrains.At(whole.Looks.Get(edit.Terrain).Terrain)
		strip := edit.Strip()
		plain := plainCells(original, strip)
		if plain == nil {
			return hide
		}
		t.work += stripWork
		actual, remembered := slices.Clone(plain), slices.Clone(plain)
		edit.Apply(actual, strip.First)
		if shown := t.Scene.Tiles.Get(t.tiles.ids[id]); shown != nil && !exploredReplaced {
			shown.Apply(remembered, strip.First)
		}
		corner, _ := t.wholeView.Pose(edit.Terrain, float64(t.Scene.Tick()))
		for i := range actual {
			if actual[i] == remembered[i] {
				continue
			}
			centre := corner.Position.Add(centreOf(original, strip.Layer, strip.First+i))
			if seen, explored := t.fog.Sees(t.team, centre); seen || explored && exploredReplaced {
				remembered[i] = actual[i]
			}
		}
		var differs bool
		strip.Terrain = t.shownAs(edit.Terrain)
		*edit, differs = strip.Edit(plain, remembered)
		if !differs {
			return hide
		}
		return show
	})
}

// plainCells returns the values that a strip has with no edits, or nil if a map, which may be nil, has no such strip.
func plainCells(tiles *scene.TileMap, strip scene.Strip) scene.Cells {
	switch {
	case tiles != nil && strip.Layer == 0 && strip.First < len(tiles.Cells):
		return strip.Of(tiles.Cells)
	case tiles != nil && strip.Layer > 0 && tiles.Art != nil:
		return make(scene.Cells, scene.StripCells)
	}
	return nil
}

func centreOf(tiles *scene.TileMap, layer, cell int) motion.Vec {
	if layer > 0 {
		return tiles.Art.CellCentre(cell).Add(tiles.Art.Layers[layer-1].Offset.Scale(tiles.Art.Scale))
	}
	centre, _ := tiles.Cell(cell%tiles.Columns, cell/tiles.Columns)
	return centre
}
