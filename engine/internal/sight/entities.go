package sight

import (
	"cmp"
	"math"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// A stranger is sent anew when the straight line that the team was given is this far out.
const (
	pixelsOut  = 3
	degreesOut = 8
)

// maxMemories is the most entities that a team remembers out of sight. The dead stay until it looks again.
const maxMemories = 20_000

// acquaintance is an entity that a team has been shown.
type acquaintance struct {
	id         scene.ID
	met        int // the tick
	round      int // in which it was last seen
	alive      int // and last alive
	shown, own bool
	remembered bool
	guessed    bool // its body is a straight line, and not its own
	edition    int  // of the match's records, when they were copied
	told       line // if guessed
}

// line is a guess at how a stranger moves.
type line struct {
	start            int
	origin, velocity motion.Vec
	angle            float64
}

func (v *Veil) meet(original scene.ID) *acquaintance {
	a := v.entities[original]
	if a == nil {
		a = &acquaintance{id: v.Scene.Bodies.NextID(&v.lastEntity), met: v.Scene.Tick()}
		v.entities[original], v.originals[a.id] = a, original
	}
	return a
}

func (v *Veil) followEntities(recalled bool) {
	f, w := v.fog, v.fog.world
	v.round++
	for e, look := range w.Looks.All {
		known := false
		if recalled {
			_, known = f.Sees(v.team, w.Transforms.Position(e))
		}
		if f.Shows(v.team, e, look) || known && look.Senses.Visible == scene.Remembered {
			v.show(e, look)
		} else if a := v.entities[w.ID(e)]; a != nil {
			a.alive = v.round
		}
	}
	var lost []*acquaintance
	for original, a := range v.entities {
		if a.shown && a.round != v.round {
			lost = append(lost, a)
		} else if !a.shown && a.alive != v.round {
			delete(v.entities, original)
			delete(v.originals, a.id)
		}
	}
	slices.SortFunc(lost, func(a, b *acquaintance) int { return cmp.Compare(a.id, b.id) })
	v.work += recordWork * (w.Len() + len(lost))
	// The earliest met are forgotten first.
	surplus := len(lost) - maxMemories
	for i, a := range lost {
		pose, placed := v.view.Pose(a.id, float64(v.Scene.Tick()))
		a.shown = a.remembered && !a.own && !recalled && placed && !v.sees(pose.Position) && i >= surplus
		if !a.shown {
			v.Scene.Bodies.Remove(a.id)
			v.Scene.Looks.Remove(a.id)
		} else if body := v.Scene.Bodies.Get(a.id); a.guessed && body.Path.Velocity != (motion.Vec{}) {
			v.tell(a, line{start: v.Scene.Tick(), origin: pose.Position, angle: pose.Angle})
		}
	}
}

func (v *Veil) show(e ecs.Entity, stored *scene.Look) {
	w := v.fog.world
	original := w.ID(e)
	a := v.meet(original)
	// What has an anchor is judged anew, as that may have come into sight or left it.
	fresh, same := !a.shown || !a.guessed, a.shown && a.edition == w.Version(e) && w.Transforms.Anchor(e) == ecs.None
	a.round, a.alive, a.shown, a.edition = v.round, v.round, true, w.Version(e)
	if same {
		if a.guessed {
			v.guess(a, e, false)
		}
		return
	}
	look, body := *stored, *v.fog.master.Bodies.Get(original)
	a.own, a.remembered = look.Team == v.team && v.team != 0, look.Senses.Visible == scene.Remembered
	open := a.own || look.Senses.Visible == scene.Always || look.Terrain != 0 || body.Steered
	look.Senses = (scene.Senses{})
	if !open {
		look.Since, look.Selectable = max(look.Since, a.met), 0
	}
	v.Scene.Looks.Set(a.id, look)

	// What only circles or stands tells nothing of where it came from, or where it is going.
	path := &body.Path
	open = open || body.Scripted // a forecast is made of the last few ticks alone
	open = open || path.Velocity == (motion.Vec{}) && path.Accel == (motion.Vec{}) && path.Glide == (motion.Glide{}) && path.Follow == (motion.Follow{}) &&
		(path.Orbit != (motion.Cycle{}) || path.Wave != (motion.Cycle{}) || body.Anchor != 0)
	if anchor := w.Transforms.Anchor(e); open && anchor != ecs.None {
		open = v.fog.Shows(v.team, anchor, new(w.Looks.Get(anchor)))
		if open {
			body.Anchor = v.meet(body.Anchor).id
		}
	}
	a.guessed = !open
	if open {
		v.Scene.Bodies.Set(a.id, body)
	} else {
		v.guess(a, e, fresh)
	}
}

func (v *Veil) guess(a *acquaintance, e ecs.Entity, afresh bool) {
	w, now := v.fog.world, v.Scene.Tick()
	at, angle, told := w.Transforms.Position(e), w.Transforms.Angle(e), &a.told
	out := told.origin.Add(told.velocity.Scale(float64(now-told.start) / motion.TickRate)).Sub(at)
	if !afresh && out.Dot(out) <= pixelsOut*pixelsOut && math.Abs(motion.Wrap(told.angle-angle)) <= degreesOut {
		return
	}
	next, _ := v.masterView.Pose(w.ID(e), float64(now+1))
	present, _ := v.masterView.Pose(w.ID(e), float64(now))
	// Sixteenths take half the bytes of other numbers.
	round := func(vec motion.Vec) motion.Vec {
		return motion.Vec{X: math.Round(16*vec.X) / 16, Y: math.Round(16*vec.Y) / 16}
	}
	v.tell(a, line{now, round(at), round(next.Position.Sub(present.Position).Scale(motion.TickRate)), math.Round(angle)})
}

func (v *Veil) tell(a *acquaintance, l line) {
	a.told = l
	v.Scene.Bodies.Set(a.id, scene.Body{Path: motion.Path{
		Start:    l.start,
		Origin:   l.origin,
		Velocity: l.velocity,
		Angle:    l.angle,
	}})
}
