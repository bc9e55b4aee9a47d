package world

import (
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/physics"
	"github.com/perilune-engine/perilune/engine/internal/terrain"
	"github.com/perilune-engine/perilune/net/motion"
)

// Transforms is where entities are, and the paths that move them.
type Transforms struct {
	rows       ecs.Set[transform]
	moving     ecs.Set[struct{}]
	movers     []mover // reused by advance
	batch      motion.Batch
	bodiesMove bool // Bodies has moved some in this tick

	clock      *clock
	work       *Work
	identities *identities
	parents    *Parents
	space      *physics.Space
	ground     *terrain.Ground
	// stopSteering is called when the path of a steered entity is replaced.
	stopSteering func(ecs.Entity)
	// bodyChanged is called when a script has changed the path of an entity with a body.
	bodyChanged func(ecs.Entity, pathChange)
}

// transform is where an entity is. Its path is relative to its anchor: what it orbits, or else its parent.
type transform struct {
	position   motion.Vec // in the field
	sweptTick  int        // the last tick in which advance moved it
	restTick   int        // the tick from which its own path changes nothing
	anchor     ecs.Entity
	turns      bool // with its anchor
	hasTerrain bool
	hasBody    bool
	free       bool         // Bodies gives it a new place and path in each tick
	steered    bool         // Steering gives it a new straight path in each tick
	carried    []ecs.Entity // those whose anchor it is
	path       motion.Path
}

func (ts *Transforms) add(e ecs.Entity, pose motion.Pose) {
	path := motion.Path{Start: ts.clock.now, Origin: pose.Position, Angle: pose.Angle}
	ts.rows.Put(e, transform{position: pose.Position, path: path})
}

func (ts *Transforms) remove(e ecs.Entity) {
	ts.rows.Remove(e)
	ts.moving.Remove(e)
}

func (ts *Transforms) of(e ecs.Entity) *transform { return ts.rows.Get(e) }

// Position returns where e is in the field.
func (ts *Transforms) Position(e ecs.Entity) motion.Vec { return ts.rows.Get(e).position }

// Path returns e's own motion.
func (ts *Transforms) Path(e ecs.Entity) motion.Path { return ts.rows.Get(e).path }

// Anchor returns what e's path is relative to, or None.
func (ts *Transforms) Anchor(e ecs.Entity) ecs.Entity { return ts.rows.Get(e).anchor }

// AllStill tells whether nothing is moving.
func (ts *Transforms) AllStill() bool { return ts.moving.Len() == 0 && !ts.bodiesMove }

// Angle returns how e is turned in the field.
func (ts *Transforms) Angle(e ecs.Entity) float64 {
	t := ts.of(e)
	angle := ts.clock.angle(&t.path)
	if t.turns {
		ts.work.steps += 2
		angle += ts.Angle(t.anchor)
	}
	return angle
}

// Velocity returns how e moves, leaving out its anchor's motion.
func (ts *Transforms) Velocity(e ecs.Entity) motion.Vec {
	t := ts.of(e)
	if t.steered || t.free {
		return t.path.Velocity
	}
	now, tracks := float64(ts.clock.now), ts.clock.catalog.Tracks
	before := max(now-1, float64(t.path.Start))
	travelled := t.path.At(now+1, tracks).Sub(t.path.At(before, tracks))
	return travelled.Scale(motion.TickRate / (now + 1 - before))
}

// toLocal converts a point of the field to the frame of t's path.
func (ts *Transforms) toLocal(t *transform, point motion.Vec) motion.Vec {
	if t.anchor == ecs.None {
		return point
	}
	point = point.Sub(ts.Position(t.anchor))
	if t.turns {
		point = point.Turn(motion.Direction(-ts.Angle(t.anchor)))
	}
	return point
}

// Offset returns where e is relative to its parent, or in the field if it has none.
// A path that is given to Move is in this frame.
func (ts *Transforms) Offset(e ecs.Entity) motion.Vec {
	t, parent := ts.of(e), ts.parents.Of(e)
	if t.anchor == parent {
		return ts.clock.position(&t.path)
	}
	return ts.toLocal(&transform{anchor: parent}, t.position)
}

// SetPosition makes e jump to a point of the field. Its motion goes on from there.
func (ts *Transforms) SetPosition(e ecs.Entity, to motion.Vec) {
	t := ts.of(e)
	travelled := ts.clock.position(&t.path).Sub(t.path.Origin)
	t.path.Origin = ts.toLocal(t, to).Sub(travelled)
	ts.pathChanged(e)
	ts.tellBody(e, t, pathShifted)
}

// SetAngle turns e. It keeps its spin, but no longer faces the way that it moves.
func (ts *Transforms) SetAngle(e ecs.Entity, angle float64) {
	t := ts.of(e)
	t.path.Face = false
	t.path.Angle = 0 // so that Angle gives only what its spin, its track and its anchor add
	t.path.Angle = angle - ts.Angle(e)
	ts.pathChanged(e)
	ts.tellBody(e, t, pathTurned)
}

func (ts *Transforms) tellBody(e ecs.Entity, t *transform, change pathChange) {
	if t.hasBody {
		ts.bodyChanged(e, change)
	}
}

// Move replaces e's motion with a path that starts now. If around is set, the path is relative to it.
func (ts *Transforms) Move(e ecs.Entity, path motion.Path, around ecs.Entity) error {
	t := ts.of(e)
	anchor := around
	if anchor == ecs.None {
		anchor = ts.parents.Of(e)
	}
	if anchor != t.anchor {
		if err := ts.checkAnchor(e, anchor); err != nil {
			return err
		}
	}
	angle := ts.Angle(e)
	ts.setAnchor(e, anchor, t.turns && anchor == t.anchor)
	if !path.Face {
		path.Angle = angle
		if t.turns {
			path.Angle -= ts.Angle(anchor)
		}
	}
	ts.replacePath(e, path)
	return nil
}

func (ts *Transforms) replacePath(e ecs.Entity, path motion.Path) {
	t := ts.of(e)
	wasSteered := t.steered
	t.steered, t.path = false, path
	t.path.Start = ts.clock.now
	ts.startMoving(e)
	ts.tellBody(e, t, pathReplaced)
	if wasSteered {
		ts.stopSteering(e)
	}
}

// startMoving makes e move for as long as its path does.
func (ts *Transforms) startMoving(e ecs.Entity) {
	t := ts.of(e)
	t.restTick = t.path.RestTick(ts.clock.catalog.Tracks)
	if t.path.Spin != 0 {
		t.restTick = motion.Never // what it carries may turn with it
	}
	if t.restTick > ts.clock.now {
		ts.moving.Put(e, struct{}{})
	}
	ts.pathChanged(e)
}

// steer gives a steered entity a straight path, from the tick that is about to begin.
func (ts *Transforms) steer(e ecs.Entity, t *transform, next motion.Mover) {
	start := ts.clock.now + 1
	t.path.SpinUntil(start)
	t.path.Start = start
	t.path.Origin, t.path.Velocity = next.Position, next.Velocity
	t.restTick = start + 1
	ts.moving.Put(e, struct{}{})
}

func (ts *Transforms) pathChanged(e ecs.Entity) {
	ts.identities.of(e).pathChanged = true
	ts.identities.markChanged(e)
	ts.jump(e)
}

// jump puts e, and what it carries, where their paths say, without sweeping through what lies between.
func (ts *Transforms) jump(e ecs.Entity) {
	t := ts.of(e)
	ts.locate(t)
	ts.space.Jump(e, t.position)
	if t.hasTerrain {
		ts.ground.Move(e, t.position, true)
	}
	for _, carried := range t.carried {
		ts.jump(carried)
	}
}

// locate works out t.position. Its anchor's must be up to date.
func (ts *Transforms) locate(t *transform) {
	t.position = ts.clock.position(&t.path)
	if t.anchor == ecs.None {
		return
	}
	anchor := motion.Pose{Position: ts.Position(t.anchor)}
	if t.turns {
		anchor.Angle = ts.Angle(t.anchor)
	}
	t.position = anchor.Carry(motion.Pose{Position: t.position}, t.turns).Position
}

// haltOnMissingTracks stops what follows a track that a new catalog lacks, and returns what follows the others.
func (ts *Transforms) haltOnMissingTracks(tracks []motion.Track) (followers []ecs.Entity) {
	for e := range ts.rows.Entities {
		path := &ts.of(e).path
		switch track := path.Follow.Track; {
		case track == 0:
		case track > len(tracks) || tracks[track-1].Keys == nil:
			pose := ts.clock.pose(path)
			ts.replacePath(e, motion.Path{Origin: pose.Position, Angle: pose.Angle})
		default:
			followers = append(followers, e)
		}
	}
	return followers
}
