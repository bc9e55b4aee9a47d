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
}

// flight is what is worked out once for a volley.
type flight struct {
	volley    motion.Volley
	headings  []motion.Vec
	lifetimes []int
	seen      float64 // the tick at which it was first shown
	hidden    uint64
	cued      bool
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

// Shot is one bullet at one moment.
type Shot struct {
	Position motion.Vec
	Heading  motion.Vec // a unit vector
	Speed    float64    // along Heading; negative once it has reversed
	index    int
}

// AppendShots appends the bullets of a volley that are in flight at a tick.
func (v *View) AppendShots(dst []Shot, id ID, volley *Volley, tick float64) []Shot {
	age := tick - float64(volley.Start)
	if age < 0 {
		return dst
	}
	f := v.flight(id, &volley.Volley, tick)
	spent := f.hidden
	if record := v.Scene.Spent.Get(id); record != nil {
		spent |= record.Mask
	}
	if v.CatchUp {
		age = f.shownAge(tick)
	}
	reach, turned := volley.Flight(age)
	speed := volley.SpeedAt(age)
	for i, heading := range f.headings {
		if spent>>i&1 == 0 && age < float64(f.lifetimes[i]) {
			dst = append(dst, Shot{volley.Origin.Add(reach.Turn(heading)), turned.Turn(heading), speed, i})
		}
	}
	return dst
}

func (v *View) flight(id ID, volley *motion.Volley, tick float64) *flight {
	if f := v.flights[id]; f != nil && f.volley == *volley {
		return f
	}
	if v.flights == nil {
		v.flights = map[ID]*flight{}
	}
	if len(v.flights) > 2*v.Scene.Volleys.Len()+64 {
		for cached := range v.flights {
			if v.Scene.Volleys.Get(cached) == nil {
				delete(v.flights, cached)
			}
		}
	}
	f := &flight{volley: *volley, seen: tick, headings: make([]motion.Vec, volley.Size()), lifetimes: make([]int, volley.Size())}
	for i := range f.headings {
		f.headings[i] = volley.Heading(i)
		f.lifetimes[i] = volley.Lifetime(f.headings[i], v.Catalog.Field)
	}
	v.flights[id] = f
	return f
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
