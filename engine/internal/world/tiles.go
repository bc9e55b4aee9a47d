package world

import (
	"maps"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/net/scene"
)

// SetTile changes a cell of an entity that is terrain.
func (w *World) SetTile(e ecs.Entity, cell int, tile uint8) {
	w.Ground.Edit(e, cell, tile)
	if !w.edits.Has(e) {
		w.edits.Put(e, map[int]scene.ID{})
	}
	records := *w.edits.Get(e)
	if records[cell] == 0 {
		records[cell] = w.scene.Tiles.NextID(&w.lastEdit)
	}
	if w.past.edits != nil {
		w.past.edits[records[cell]] = w.now
	}
	w.scene.Tiles.Set(records[cell], scene.TileEdit{Terrain: w.ID(e), Cell: cell, Tile: tile})
}

func (w *World) removeTerrain(e ecs.Entity) {
	if !w.places.Get(e).ground {
		return
	}
	w.Ground.Remove(e)
	if records := w.edits.Get(e); records != nil {
		for _, id := range slices.Sorted(maps.Values(*records)) {
			w.scene.Tiles.Remove(id)
			delete(w.past.edits, id)
		}
		w.edits.Remove(e)
	}
}
