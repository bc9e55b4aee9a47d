package render

import (
	"math"
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Events that a turn has put in order, which are played out from the moment that the first of them arrives.

const maxPending = scene.MaxEvents

type series struct {
	began   map[int]float64 // the tick shown when each tick's first event came
	pending []timed
	offsets map[scene.ID]motion.Vec
}

type timed struct {
	scene.Event
	due float64
}

func (r *Renderer) schedule(event *scene.Event) {
	s := &r.series
	if s.began == nil || len(s.began) > maxPending {
		s.began, s.offsets = map[int]float64{}, map[scene.ID]motion.Vec{}
	}
	if _, begun := s.began[event.Tick]; !begun {
		s.began[event.Tick] = r.tick
	}
	if len(s.pending) < maxPending {
		s.pending = append(s.pending, timed{*event, s.began[event.Tick] + float64(event.Delay)})
	}
}

func (r *Renderer) playSeries() {
	s := &r.series
	clear(s.offsets)
	s.pending = slices.DeleteFunc(s.pending, func(e timed) (over bool) {
		way := clamp((r.tick-e.due)/max(1, clamp(e.Seconds, 0, maxSeconds)*motion.TickRate), 0, 1)
		switch e.Kind {
		case scene.SlideEvent:
			s.offsets[e.Entity] = s.offsets[e.Entity].Add(e.Position.Scale(1 - way))
			return way == 1
		case scene.BumpEvent:
			s.offsets[e.Entity] = s.offsets[e.Entity].Add(e.Position.Scale(1 - math.Abs(2*way-1)))
			return way == 1
		}
		if r.tick >= e.due {
			r.playEvent(&e.Event)
		}
		return r.tick >= e.due
	})
}

// Pose returns where an entity is drawn.
func (r *Renderer) Pose(id scene.ID) (motion.Pose, bool) {
	pose, found := r.view.Pose(id, r.tick)
	for depth := 0; found && id != 0 && len(r.series.offsets) > 0 && depth <= scene.MaxDepth; depth++ {
		pose.Position, id = pose.Position.Add(r.series.offsets[id]), r.view.Scene.Bodies.Get(id).Anchor
	}
	return pose, found
}

func (r *Renderer) drawLingerers(c *canvas.Canvas) {
	for _, e := range r.series.pending {
		if e.Kind == scene.LingerEvent {
			look := scene.Look{Sprite: e.Ref, Scale: math.Abs(e.Amount), FlipX: e.Amount < 0}
			r.DrawLook(c, &look, motion.Pose{Position: e.Position}, r.lit(canvas.White(), e.Position))
		}
	}
}
