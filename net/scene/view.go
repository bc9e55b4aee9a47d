package scene

import (
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
)

// MaxDepth is the longest chain of anchors.
const MaxDepth = 64

// maxEditedCells bounds the copies of edited maps, so that a bad server cannot fill a viewer's memory.
const maxEditedCells = 16 * MaxCells

// View finds where the things of a scene are at any tick, whole or fractional.
type View struct {
	Scene   *Scene
	Catalog *Catalog
	// Steered, if set, knows better than the scene where a steered body is: by
	// prediction or by interpolation. What is anchored to the body follows.
	Steered func(id ID, tick float64) (motion.Mover, bool)
	// CatchUp makes volleys that arrive late start from their origin. Without it they
	// are always at their true place.
	CatchUp bool

	slides       map[ID]slide
	before       map[ID]whereabouts
	flights      map[ID]*flight
	terrains     map[ID]*TileMap
	tilesVersion int
	looksVersion int
	strayEdits   bool // some edit has overtaken its terrain, which a change to the looks may bring
	foresight    foresight
}

// Revise replaces the catalog, as a reload does.
func (v *View) Revise(catalog *Catalog) {
	if v.Catalog != catalog {
		v.Catalog = catalog
		v.editTerrains()
	}
}

// Pose returns where an entity is. It is not found until all its anchors have arrived.
func (v *View) Pose(id ID, tick float64) (pose motion.Pose, found bool) {
	return v.pose(id, tick, MaxDepth)
}

func (v *View) pose(id ID, tick float64, depth int) (motion.Pose, bool) {
	body := v.Scene.Bodies.Get(id)
	if body == nil || depth < 0 {
		return motion.Pose{}, false
	}
	pose := motion.Pose{Position: v.localPosition(id, body, tick), Angle: body.Path.AngleAt(tick, v.Catalog.Tracks)}
	if body.Anchor == 0 {
		return pose, true
	}
	anchor, found := v.pose(body.Anchor, tick, depth-1)
	return anchor.Carry(pose, body.Turns), found
}

func (v *View) localPosition(id ID, body *Body, tick float64) motion.Vec {
	mover, known := v.steered(id, body, tick)
	if !known {
		mover.Position = body.Path.At(tick, v.Catalog.Tracks)
	}
	if correction, found := v.slides[id]; found {
		return mover.Position.Add(correction.at(tick))
	}
	return mover.Position
}

func (v *View) steered(id ID, body *Body, tick float64) (motion.Mover, bool) {
	if !body.Steered || v.Steered == nil {
		return motion.Mover{}, false
	}
	return v.Steered(id, tick)
}

// Velocity returns how an entity moves, leaving out its anchor's motion.
func (v *View) Velocity(id ID, tick float64) motion.Vec {
	body := v.Scene.Bodies.Get(id)
	if body == nil {
		return motion.Vec{}
	}
	if mover, known := v.steered(id, body, tick); known {
		return mover.Velocity
	}
	return body.Path.VelocityAt(tick, v.Catalog.Tracks)
}

// Terrain returns an entity's map with its edits made, or nil if it has none.
func (v *View) Terrain(id ID) *TileMap {
	if v.tilesVersion != v.Scene.Tiles.version || v.strayEdits && v.looksVersion != v.Scene.Looks.version {
		v.editTerrains()
	}
	if edited := v.terrains[id]; edited != nil {
		return edited
	}
	return v.plainTerrain(id)
}

func (v *View) plainTerrain(id ID) *TileMap {
	if look := v.Scene.Looks.Get(id); look != nil {
		return v.Catalog.Terrains.At(look.Terrain)
	}
	return nil
}

func (v *View) editTerrains() {
	v.terrains, v.tilesVersion = map[ID]*TileMap{}, v.Scene.Tiles.version
	v.strayEdits, v.looksVersion = false, v.Scene.Looks.version
	copied := 0
	for _, edit := range v.Scene.Tiles.All() {
		edited := v.terrains[edit.Terrain]
		if edited == nil {
			plain := v.plainTerrain(edit.Terrain)
			if plain == nil {
				v.strayEdits = true
				continue
			}
			if copied += len(plain.Cells); copied > maxEditedCells {
				return
			}
			edited = new(*plain)
			edited.Cells = slices.Clone(plain.Cells)
			v.terrains[edit.Terrain] = edited
		}
		if edit.Cell < len(edited.Cells) {
			edited.Cells[edit.Cell] = edit.Tile
		}
	}
}
