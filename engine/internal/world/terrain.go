package world

import (
	"fmt"
	"maps"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/terrain"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var errTooManyEdited = fmt.Errorf("the maps that a match has edited may have %d cells in all", scene.MaxEditedCells)

// Terrain gives entities their tile maps, and publishes the edits that scripts make to those.
type Terrain struct {
	edits        ecs.Set[mapEdits]
	lastEditID   scene.ID
	editedCells  int // in all the maps that have edits
	version      int
	timesOfEdits bool // are kept, for editedSince

	clock      *clock
	identities *identities
	transforms *Transforms
	looks      *Looks
	ground     *terrain.Ground
	bodies     *Bodies
	scene      *scene.Scene
}

// mapEdits is how an entity's terrain differs from its definition. A strip is known by its first cell.
type mapEdits struct {
	original    []uint8
	records     map[int]scene.ID // by strip
	unpublished map[int]bool     // by strip

	// The tick of each cell's last edit: since rotatedTick, and for scene.MaxGrace or more before that.
	recent, earlier map[int]int
	rotatedTick     int
}

// add does nothing if tiles is nil.
func (t *Terrain) add(e ecs.Entity, tiles *scene.TileMap) {
	if tiles != nil {
		t.ground.Add(e, tiles, t.transforms.Position(e))
		t.transforms.of(e).hasTerrain = true
		t.bodies.addMap(e)
	}
}

func (t *Terrain) remove(e ecs.Entity) {
	transform := t.transforms.of(e)
	if !transform.hasTerrain {
		return
	}
	transform.hasTerrain = false
	t.bodies.removeMap(e)
	t.ground.Remove(e)
	edits := t.edits.Get(e)
	if edits == nil {
		return
	}
	for _, id := range slices.Sorted(maps.Values(edits.records)) {
		t.scene.Tiles.Remove(id)
	}
	t.editedCells -= len(edits.original)
	t.version++
	t.edits.Remove(e)
}

// Replace gives e a map of the catalog, or with 0, none. Its edits stay if the cells are
// laid out as in the map that it had.
func (t *Terrain) Replace(e ecs.Entity, ref scene.Ref, had *scene.TileMap) {
	if tiles := t.clock.catalog.Terrains.At(ref); sameLayout(had, tiles) {
		t.ground.Restyle(e, tiles)
		t.bodies.removeMap(e)
		t.bodies.addMap(e)
	} else {
		t.remove(e)
		t.add(e, tiles)
	}
	t.looks.of(e).Terrain = ref
	t.identities.markChanged(e)
}

func sameLayout(a, b *scene.TileMap) bool {
	return a != nil && b != nil && a.Columns == b.Columns && len(a.Tiles) == len(b.Tiles) && slices.Equal(a.Cells, b.Cells)
}

// SetTile changes a cell of an entity that has terrain.
func (t *Terrain) SetTile(e ecs.Entity, cell int, tile uint8) error {
	if !t.edits.Has(e) {
		original := t.ground.Tiles(e).Cells
		if t.editedCells+len(original) > scene.MaxEditedCells {
			return errTooManyEdited
		}
		t.editedCells += len(original)
		t.edits.Put(e, mapEdits{
			original:    original,
			records:     map[int]scene.ID{},
			unpublished: map[int]bool{},
			recent:      map[int]int{},
			rotatedTick: t.clock.now,
		})
	}
	t.ground.Edit(e, cell, tile)
	t.bodies.blockers.noteEdit(e, cell)
	t.version++
	edits := t.edits.Get(e)
	edits.unpublished[cell-cell%scene.StripCells] = true
	if t.timesOfEdits {
		edits.recent[cell] = t.clock.now
	}
	return nil
}

// EditedCells returns the size of e's own copy of its map, which its first SetTile makes, or 0.
func (t *Terrain) EditedCells(e ecs.Entity) int {
	if edits := t.edits.Get(e); edits != nil {
		return len(edits.original)
	}
	return 0
}

// Version grows with each edit, and when an edited terrain goes.
func (t *Terrain) Version() int { return t.version }

// editedSince answers for a tick within scene.MaxGrace.
func (t *Terrain) editedSince(e ecs.Entity, cell, tick int) bool {
	edits := t.edits.Get(e)
	if edits == nil {
		return false
	}
	edited, found := edits.recent[cell]
	if !found {
		edited, found = edits.earlier[cell]
	}
	return found && edited >= tick
}

// touchesOldTile tells whether a shape, at a point of e's map, touches a solid tile that is unchanged since a tick.
func (t *Terrain) touchesOldTile(e ecs.Entity, at motion.Vec, shape motion.Hitbox, tick int) bool {
	tiles := t.ground.Tiles(e)
	left, top, right, bottom := tiles.Span(motion.Rect{Min: at, Max: at}.Grow(shape.Extent()))
	for row := top; row < bottom; row++ {
		for column := left; column < right; column++ {
			if tiles.TouchesCell(column, row, at, shape) && !t.editedSince(e, row*tiles.Columns+column, tick) {
				return true
			}
		}
	}
	return false
}

func (t *Terrain) publish() {
	now := t.clock.now
	for e := range t.edits.Entities {
		edits := t.edits.Get(e)
		if now > edits.rotatedTick+scene.MaxGrace && len(edits.recent)+len(edits.earlier) > 0 {
			edits.earlier, edits.recent = edits.recent, map[int]int{}
			edits.rotatedTick = now
		}
		if len(edits.unpublished) == 0 {
			continue
		}
		for _, first := range slices.Sorted(maps.Keys(edits.unpublished)) {
			t.publishStrip(e, edits, first)
		}
		edits.unpublished = map[int]bool{}
	}
}

func (t *Terrain) publishStrip(e ecs.Entity, edits *mapEdits, first int) {
	id := t.identities.id(e)
	cells, _ := t.ground.Tiles(e).Strip(first)
	edit, differs := scene.EditOf(id, first, edits.original[first:], cells)
	if !differs && edits.records[first] == 0 {
		return
	}
	if edits.records[first] == 0 {
		edits.records[first] = t.scene.Tiles.NextID(&t.lastEditID)
	}
	// A strip that is back to the original keeps its record: under fog, a team sees the old edit until it looks again.
	if !differs {
		edit = scene.TileEdit{Terrain: id, Cell: first}
	}
	t.scene.Tiles.Set(edits.records[first], edit)
}
