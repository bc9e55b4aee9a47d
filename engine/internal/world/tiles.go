package world

import (
	"fmt"
	"maps"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/net/scene"
)

var errTooManyEdited = fmt.Errorf("the maps that a match has edited may have %d cells in all", scene.MaxEditedCells)

// edits is how a terrain differs from its map. Strips go by their first cell.
type edits struct {
	plain   []uint8
	records map[int]scene.ID // by strip
	changed map[int]bool     // the strips that have yet to be published

	// The tick of each cell's last edit: since the tick rotated, and for scene.MaxGrace or more before that.
	recent, earlier map[int]int
	rotated         int
}

// SetTile changes a cell of an entity that is terrain.
func (w *World) SetTile(e ecs.Entity, cell int, tile uint8) error {
	if !w.edits.Has(e) {
		plain := w.Ground.Tiles(e).Cells
		if w.editedCells+len(plain) > scene.MaxEditedCells {
			return errTooManyEdited
		}
		w.editedCells += len(plain)
		w.edits.Put(e, edits{
			plain:   plain,
			records: map[int]scene.ID{},
			changed: map[int]bool{},
			recent:  map[int]int{},
			rotated: w.now,
		})
	}
	w.Ground.Edit(e, cell, tile)
	w.tilesVersion++
	made := w.edits.Get(e)
	made.changed[cell-cell%scene.StripCells] = true
	if w.keepsPast {
		made.recent[cell] = w.now
	}
	return nil
}

// EditedCells returns the size of e's own copy of its map, which its first SetTile makes, or 0.
func (w *World) EditedCells(e ecs.Entity) int {
	if made := w.edits.Get(e); made != nil {
		return len(made.plain)
	}
	return 0
}

// TilesVersion grows with each edit, and when an edited terrain goes.
func (w *World) TilesVersion() int { return w.tilesVersion }

// editedSince answers for a tick within scene.MaxGrace.
func (w *World) editedSince(terrain ecs.Entity, cell, tick int) bool {
	made := w.edits.Get(terrain)
	if made == nil {
		return false
	}
	edited, found := made.recent[cell]
	if !found {
		edited, found = made.earlier[cell]
	}
	return found && edited >= tick
}

func (w *World) publishTiles() {
	for e := range w.edits.Entities {
		made := w.edits.Get(e)
		if w.now > made.rotated+scene.MaxGrace && len(made.recent)+len(made.earlier) > 0 {
			made.earlier, made.recent, made.rotated = made.recent, map[int]int{}, w.now
		}
		if len(made.changed) == 0 {
			continue
		}
		for _, first := range slices.Sorted(maps.Keys(made.changed)) {
			w.publishStrip(e, made, first)
		}
		made.changed = map[int]bool{}
	}
}

func (w *World) publishStrip(e ecs.Entity, made *edits, first int) {
	cells, _ := w.Ground.Tiles(e).Strip(first)
	edit, differs := scene.EditOf(w.ID(e), first, made.plain[first:], cells)
	if !differs && made.records[first] == 0 {
		return
	}
	if made.records[first] == 0 {
		made.records[first] = w.scene.Tiles.NextID(&w.lastEdit)
	}
	// A strip that is plain again keeps its record. Under fog, a team goes on seeing the old one until it looks.
	if !differs {
		edit = scene.TileEdit{Terrain: w.ID(e), Cell: first}
	}
	w.scene.Tiles.Set(made.records[first], edit)
}

func (w *World) removeTerrain(e ecs.Entity) {
	if !w.places.Get(e).ground {
		return
	}
	w.Ground.Remove(e)
	made := w.edits.Get(e)
	if made == nil {
		return
	}
	for _, id := range slices.Sorted(maps.Values(made.records)) {
		w.scene.Tiles.Remove(id)
	}
	w.editedCells -= len(made.plain)
	w.tilesVersion++
	w.edits.Remove(e)
}
