package sight

import (
	"cmp"
	"math"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Another team's entity is sent as a straight line, since its path would tell where it came from and where it is
// going. It is sent anew when that line is this far out.
const (
	maxPixelsOut  = 3
	maxDegreesOut = 8
)

// maxMemories is the most entities that a team remembers out of sight. The dead stay until it looks again.
const maxMemories = 20_000

// knownEntity is an entity that a team has been shown.
type knownEntity struct {
	id           scene.ID // the team's
	firstTick    int      // when it was first shown
	seenPass     int      // the last in which it was seen
	alivePass    int      // the last in which it was alive
	shown        bool     // it is in the team's scene
	own          bool
	remembered   bool // it stays in the scene once it is out of sight
	version      int  // of the match's records, when they were copied
	recheck      bool // it is a free body that rides another, or that was last shown as a memory
	extrapolated bool // its body is line, and not its own
	line         line
	physical     *scene.Physical // of the match's record, when it was copied
}

// line is a guess at how an entity moves.
type line struct {
	start            int
	origin, velocity motion.Vec
	angle            float64
}

// know returns the team's record of an entity of the match, making one if need be.
func (t *TeamScene) know(original scene.ID) *knownEntity {
	known := t.entities[original]
	if known == nil {
		known = &knownEntity{id: t.Scene.Bodies.NextID(&t.lastEntityID), firstTick: t.Scene.Tick()}
		t.entities[original] = known
		t.originals[known.id] = original
	}
	return known
}

// updateEntities shows what is in sight. If what is explored has been replaced, so are the team's memories.
func (t *TeamScene) updateEntities(exploredReplaced bool) {
	f, w := t.fog, t.fog.world
	t.pass++
	for e, look := range w.Looks.All {
		restored := false
		if exploredReplaced && look.Vision.Visible == scene.Remembered {
			_, restored = f.Sees(t.team, w.Transforms.Position(e))
		}
		if restored || f.shows(t.team, e, look) {
			t.showEntity(e, look)
		} else if known := t.entities[w.ID(e)]; known != nil {
			known.alivePass = t.pass
		}
	}
	var outOfSight []*knownEntity
	for original, known := range t.entities {
		if known.shown && known.seenPass != t.pass {
			outOfSight = append(outOfSight, known)
		} else if !known.shown && known.alivePass != t.pass {
			delete(t.entities, original)
			delete(t.originals, known.id)
		}
	}
	slices.SortFunc(outOfSight, func(a, b *knownEntity) int { return cmp.Compare(a.id, b.id) })
	t.work += recordWork * (w.Len() + len(outOfSight))
	surplus := len(outOfSight) - maxMemories // those first shown are forgotten first
	for i, known := range outOfSight {
		t.rememberOrHide(known, !exploredReplaced && i >= surplus)
	}
}

// rememberOrHide leaves an entity that is out of sight standing where it was last seen, or else removes it.
func (t *TeamScene) rememberOrHide(known *knownEntity, mayRemember bool) {
	now := t.Scene.Tick()
	pose, placed := t.view.Pose(known.id, float64(now))
	known.shown = mayRemember && known.remembered && !known.own && placed && !t.sees(pose.Position)
	if !known.shown {
		t.Scene.Bodies.Remove(known.id)
		t.Scene.Looks.Remove(known.id)
	} else if body := t.Scene.Bodies.Get(known.id); body.IsFree() {
		known.physical, known.recheck = nil, true
		t.setLine(known, line{start: now, origin: pose.Position, angle: pose.Angle})
	} else if known.extrapolated && body.Path.Velocity != (motion.Vec{}) {
		t.setLine(known, line{start: now, origin: pose.Position, angle: pose.Angle})
	}
}

func (t *TeamScene) showEntity(e ecs.Entity, stored *scene.Look) {
	w := t.fog.world
	original, anchor := w.ID(e), w.Transforms.Anchor(e)
	known := t.know(original)
	recheck := known.recheck
	hadLine := known.shown && known.extrapolated
	// What has an anchor is judged anew, as that may have come into sight or left it.
	unchanged := known.shown && known.version == w.Version(e) && anchor == ecs.None && !recheck
	known.recheck = false
	known.seenPass, known.alivePass = t.pass, t.pass
	known.shown = true
	known.version = w.Version(e)
	if unchanged {
		if hadLine {
			t.extrapolate(known, e, true)
		}
		return
	}

	look, body := *stored, *t.fog.whole.Bodies.Get(original)
	known.own = look.Team == t.team && t.team != 0
	known.remembered = look.Vision.Visible == scene.Remembered
	public := known.own || look.Vision.Visible == scene.Always || look.Terrain != 0 || body.Steered
	look.Vision = scene.Vision{}
	if !public {
		look.Since = max(look.Since, known.firstTick-t.animationTicks(&look))
		look.Selectable = 0
	}
	t.Scene.Looks.Set(known.id, look)

	if body.IsFree() {
		t.showFreeBody(known, e, &body, public)
		return
	}
	hadLine = hadLine && known.physical == body.Physical
	known.physical = body.Physical
	sendsOwnBody := public || revealsNothing(&body)
	if sendsOwnBody && anchor != ecs.None {
		sendsOwnBody = t.fog.shows(t.team, anchor, new(w.Looks.Get(anchor)))
		if sendsOwnBody {
			body.Anchor = t.know(body.Anchor).id
		}
	}
	known.extrapolated = !sendsOwnBody
	if sendsOwnBody {
		t.Scene.Bodies.Set(known.id, body)
	} else {
		t.extrapolate(known, e, hadLine)
	}
}

// animationTicks returns the length of a look's animation, if that has an end. One that is over when it comes into
// sight must not play again.
func (t *TeamScene) animationTicks(look *scene.Look) int {
	sprite := t.view.Catalog.Sprites.At(look.Sprite)
	if look.Animation == 0 || sprite == nil {
		return 0
	}
	played := sprite.Animation(look.Animation)
	if played == nil || played.Passes == 0 && !look.PlayOnce {
		return 0
	}
	return int(math.Ceil(sprite.Seconds(new(played.Once())) * motion.TickRate))
}

// showFreeBody sends a body's state, from which a viewer works out its flight. That of another team starts from
// when it is sent, and so does not lead back to where it was thrown from.
func (t *TeamScene) showFreeBody(known *knownEntity, e ecs.Entity, body *scene.Body, public bool) {
	w, now := t.fog.world, t.Scene.Tick()
	copied := t.Scene.Bodies.Get(known.id)
	isCopied := known.physical == body.Physical && copied != nil && copied.IsFree()
	known.physical, known.extrapolated = body.Physical, false
	ground := w.Bodies.Ground(e)
	switch {
	case body.Anchor != 0 && ground != ecs.None && t.fog.shows(t.team, ground, new(w.Looks.Get(ground))):
		known.recheck = true
		body.Anchor = t.know(body.Anchor).id
		if isCopied && copied.Anchor == body.Anchor {
			return
		}
		*body = body.Restated(now, nil)
	case body.Anchor != 0:
		known.recheck = true
		_, groundAt := t.wholeView.Recorded(body)
		*body = body.Restated(now, &groundAt)
	case isCopied:
		return
	case !public:
		*body = body.Restated(now, nil)
	}
	t.Scene.Bodies.Set(known.id, *body)
}

// revealsNothing tells whether a body says nothing of where it came from, or where it is going: it is a forecast,
// which is made of the last few ticks alone, or it only circles, swings or rides on another.
func revealsNothing(body *scene.Body) bool {
	path := &body.Path
	travels := path.Velocity != (motion.Vec{}) || path.Accel != (motion.Vec{}) ||
		path.Glide != (motion.Glide{}) || path.Follow != (motion.Follow{})
	cyclesOrRides := path.Orbit != (motion.Cycle{}) || path.Wave != (motion.Cycle{}) || body.Anchor != 0
	return body.Scripted || cyclesOrRides && !travels
}

// extrapolate gives an entity a line from where it is, unless it has one that is still near enough.
func (t *TeamScene) extrapolate(known *knownEntity, e ecs.Entity, hasLine bool) {
	w, now := t.fog.world, t.Scene.Tick()
	at, angle := w.Transforms.Position(e), w.Transforms.Angle(e)
	if hasLine && known.line.isNear(at, angle, now) {
		return
	}
	next, _ := t.wholeView.Pose(w.ID(e), float64(now+1))
	present, _ := t.wholeView.Pose(w.ID(e), float64(now))
	velocity := next.Position.Sub(present.Position).Scale(motion.TickRate)
	t.setLine(known, line{
		start:    now,
		origin:   toSixteenths(at),
		velocity: toSixteenths(velocity),
		angle:    math.Round(angle),
	})
}

func (l *line) isNear(at motion.Vec, angle float64, tick int) bool {
	out := l.origin.Add(l.velocity.Scale(float64(tick-l.start) / motion.TickRate)).Sub(at)
	return out.Dot(out) <= maxPixelsOut*maxPixelsOut && math.Abs(motion.Wrap(l.angle-angle)) <= maxDegreesOut
}

// toSixteenths rounds to numbers that take half the bytes of others on the wire.
func toSixteenths(v motion.Vec) motion.Vec {
	return motion.Vec{X: math.Round(16*v.X) / 16, Y: math.Round(16*v.Y) / 16}
}

func (t *TeamScene) setLine(known *knownEntity, l line) {
	known.line = l
	path := motion.Path{Start: l.start, Origin: l.origin, Velocity: l.velocity, Angle: l.angle}
	t.Scene.Bodies.Set(known.id, scene.Body{Path: path, Physical: known.physical})
}
