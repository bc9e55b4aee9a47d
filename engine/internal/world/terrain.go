package world

import (
	"cmp"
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

// mapEdits is how an entity's terrain differs from its definition.
type mapEdits struct {
	id          scene.ID
	cells       int         // that are kept for it
	original    scene.Cells // nil until its grid is edited
	layers      map[scene.Strip]scene.Cells
	records     map[scene.Strip]scene.ID
	unpublished map[scene.Strip]bool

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
	t.editedCells -= edits.cells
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

func (t *Terrain) editsOf(e ecs.Entity) *mapEdits {
	if !t.edits.Has(e) {
		t.edits.Put(e, mapEdits{
			id:          t.identities.id(e),
			layers:      map[scene.Strip]scene.Cells{},
			records:     map[scene.Strip]scene.ID{},
			unpublished: map[scene.Strip]bool{},
			recent:      map[int]int{},
			rotatedTick: t.clock.now,
		})
	}
	return t.edits.Get(e)
}

func (t *Terrain) makeRoom(edits *mapEdits, cells int) error {
	if t.editedCells+cells > scene.MaxEditedCells {
		return errTooManyEdited
	}
	t.editedCells += cells
	edits.cells += cells
	return nil
}

// SetTile changes a cell of an entity that has terrain.
func (t *Terrain) SetTile(e ecs.Entity, cell int, tile uint16) error {
	edits := t.editsOf(e)
	if edits.original == nil {
		original := t.ground.Tiles(e).Cells
		if err := t.makeRoom(edits, len(original)); err != nil {
			return err
		}
		edits.original = original
	}
	t.ground.Edit(e, cell, tile)
	t.bodies.blockers.noteEdit(e, cell)
	t.version++
	edits.unpublished[scene.StripAt(edits.id, 0, cell)] = true
	if t.timesOfEdits {
		edits.recent[cell] = t.clock.now
	}
	return nil
}

// EditedCells returns how many are kept for the edits to e's map. Its first SetTile copies all of its grid.
func (t *Terrain) EditedCells(e ecs.Entity) int {
	if edits := t.edits.Get(e); edits != nil {
		return edits.cells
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
		inOrder := func(a, b scene.Strip) int { return cmp.Or(a.Layer-b.Layer, a.First-b.First) }
		for _, strip := range slices.SortedFunc(maps.Keys(edits.unpublished), inOrder) {
			t.publishStrip(e, edits, strip)
		}
		edits.unpublished = map[scene.Strip]bool{}
	}
}

func (t *Terrain) publishStrip(e ecs.Entity, edits *mapEdits, strip scene.Strip) {
	var unchanged [scene.StripCells]uint16
	plain, edited := scene.Cells(unchanged[:]), edits.layers[strip]
	if strip.Layer == 0 {
		plain, edited = strip.Of(edits.original), strip.Of(t.ground.Tiles(e).Cells)
	}
	edit, differs := strip.Edit(plain, edited)
	// A strip that is back to the original keeps its record: under fog, a team sees the old edit until it looks again.
	if !differs && edits.records[strip] == 0 {
		return
	}
	if edits.records[strip] == 0 {
		edits.records[strip] = t.scene.Tiles.NextID(&t.lastEditID)
	}
	t.scene.Tiles.Set(edits.records[strip], edit)
}
