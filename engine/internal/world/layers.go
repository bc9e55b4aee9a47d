package world

import (
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/net/scene"
)

// LayerEdits is the changes to the layers of one entity's map, and to its grid.
type LayerEdits struct {
	terrain *Terrain
	entity  ecs.Entity
}

// LayerEdits takes an entity that has terrain.
func (t *Terrain) LayerEdits(e ecs.Entity) LayerEdits { return LayerEdits{t, e} }

// Tile returns the number of the tile in a layer's cell, if it has been changed.
func (l LayerEdits) Tile(layer, cell int) (number uint16, isEdited bool) {
	edits := l.terrain.edits.Get(l.entity)
	if edits == nil {
		return 0, false
	}
	strip := scene.StripAt(edits.id, layer, cell)
	if values := edits.layers[strip]; values != nil && values[cell-strip.First] != 0 {
		return values[cell-strip.First] - 1, true
	}
	return 0, false
}

// SetTile changes a layer's cell.
func (l LayerEdits) SetTile(layer, cell int, number uint16) error {
	edits := l.terrain.editsOf(l.entity)
	strip := scene.StripAt(edits.id, layer, cell)
	if edits.layers[strip] == nil {
		if err := l.terrain.makeRoom(edits, scene.StripCells); err != nil {
			return err
		}
		edits.layers[strip] = make(scene.Cells, scene.StripCells)
	}
	edits.layers[strip][cell-strip.First] = number + 1
	edits.unpublished[strip] = true
	return nil
}

// SetKind changes a cell of the map's own grid, unless it is of that kind already.
func (l LayerEdits) SetKind(cell int, kind uint16) error {
	if l.terrain.ground.Tiles(l.entity).Cells[cell] == kind {
		return nil
	}
	return l.terrain.SetTile(l.entity, cell, kind)
}
