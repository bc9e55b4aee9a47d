package scene

import (
	"github.com/perilune-engine/perilune/net/motion"
)

// MaxDepth is the longest chain of anchors.
const MaxDepth = 64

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
	// Delay is the ticks after which Absorb puts each forecast of a scripted body into effect.
	Delay float64
	// Next, if set, is the scene a packet later, towards which scripted bodies move. A replay knows it.
	Next *Scene

	players    []LocalPlayer
	facing     map[ID]facing // the entities that are turned by aim
	slides     map[ID]slide
	trails     map[ID]*Trail
	absorbing  absorbing
	flights    map[ID]*flight
	planned    plannedFlights
	terrains   editedMaps
	hits       hitPredictor
	simulation simulation
}

// MaxLocalPlayers is the most at one screen.
const MaxLocalPlayers = 4

// LocalPlayer is someone whose controls a view knows before the server does.
type LocalPlayer struct {
	Seat     ID
	Controls func(tick int) motion.Controls
}

// LocalID returns one for a record that the viewer adds for one of its players, who are numbered from 0.
func LocalID(serial ID, player int) ID { return (serial*MaxLocalPlayers + ID(player)) | FirstLocalID }

// LocalPlayerOf undoes LocalID.
func LocalPlayerOf(id ID) int { return int(id % MaxLocalPlayers) }

// SetPlayers says who is at this screen. The view predicts the free bodies that they steer.
// For any other free body, Steered gives a place in the field.
func (v *View) SetPlayers(players ...LocalPlayer) {
	v.players = players
	v.simulation.source.seats = -1
	clear(v.facing)
}

// steersLocally tells whether a player at this screen steers an entity.
func (v *View) steersLocally(id ID) bool {
	for _, player := range v.players {
		if seat := v.Scene.Seats.Get(player.Seat); seat != nil && seat.Entity == id {
			return true
		}
	}
	return false
}

// SetCatalog replaces the catalog, as a reload does.
func (v *View) SetCatalog(catalog *Catalog) {
	if v.Catalog != catalog {
		v.Catalog = catalog
		v.terrains.rebuild(v.Scene, catalog)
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
	var pose motion.Pose
	found := true
	if body.IsFree() {
		pose, found = v.freePose(id, body, tick)
	} else {
		pose = v.localPose(id, body, tick)
	}
	if body.Anchor != 0 && !body.IsFree() {
		var anchor motion.Pose
		anchor, found = v.pose(body.Anchor, tick, depth-1)
		pose = anchor.Carry(pose, body.Turns)
	}
	if len(v.facing) > 0 {
		if aim, faces := v.facing[id]; faces {
			pose.Angle = aim.angle
		}
	}
	return pose, found
}

// localPose is relative to the body's anchor.
func (v *View) localPose(id ID, body *Body, tick float64) (pose motion.Pose) {
	if body.Scripted {
		pose = v.scriptedPose(id, body, tick)
	} else if mover, known := v.steered(id, body, tick); known {
		pose = motion.Pose{Position: mover.Position, Angle: body.Path.AngleAt(tick, v.Catalog.Tracks)}
	} else {
		pose = body.Path.PoseAt(tick, v.Catalog.Tracks)
	}
	if correction, found := v.slides[id]; found {
		pose.Position = pose.Position.Add(correction.at(tick))
	}
	return pose
}

func (v *View) scriptedPose(id ID, body *Body, tick float64) motion.Pose {
	if trail := v.trails[id]; trail != nil {
		return trail.Shown(tick, v.Delay, v.Catalog.Tracks)
	}
	present := stepOf(body)
	pose := present.at(tick, nil)
	if v.Next == nil || v.Next.tick <= v.Scene.tick {
		return pose
	}
	next := v.Next.Bodies.Get(id)
	if next == nil || next.Anchor != body.Anchor {
		return pose
	}
	coming := stepOf(next)
	to := coming.at(tick, v.Catalog.Tracks)
	if way := to.Position.Sub(pose.Position); way.Len() <= JumpPixels {
		share := v.shareToNext(tick)
		pose.Position = pose.Position.Add(way.Scale(share))
		pose.Angle += float64(motion.Wrap(to.Angle-pose.Angle) * share)
	}
	return pose
}

// shareToNext returns how far a tick is from the scene's to that of Next, from 0 to 1.
func (v *View) shareToNext(tick float64) float64 {
	return max(0, min((tick-float64(v.Scene.tick))/float64(v.Next.tick-v.Scene.tick), 1))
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
	if body.IsFree() {
		mover, _ := v.freeMover(id, body, tick)
		return mover.Velocity
	}
	if mover, known := v.steered(id, body, tick); known {
		return mover.Velocity
	}
	if body.Scripted {
		way := v.scriptedPose(id, body, tick+1).Position.Sub(v.scriptedPose(id, body, tick).Position)
		return way.Scale(motion.TickRate)
	}
	return body.Path.VelocityAt(tick, v.Catalog.Tracks)
}

// Terrain returns an entity's map with its edits made, or nil if it has none.
func (v *View) Terrain(id ID) *TileMap {
	return v.terrains.of(id, v.Scene, v.Catalog)
}

// LayerEdits returns those of the scene, for reading.
func (v *View) LayerEdits() LayerEdits {
	v.terrains.update(v.Scene, v.Catalog)
	return v.terrains.layers
}
