package render

import (
	"math"
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const maxPending = scene.MaxEvents

// sequence plays events that have a delay or a duration, such as those of a turn. Delays count
// from the moment at which the first event of a tick arrives, so that a late turn still plays whole.
type sequence struct {
	arrivals map[int]float64 // by an event's tick: the tick that was shown when the first of them came
	pending  []scheduledEvent
}

type scheduledEvent struct {
	scene.Event
	due float64
}

func (s *sequence) schedule(event *scene.Event, now float64) {
	if s.arrivals == nil || len(s.arrivals) > maxPending {
		s.arrivals = map[int]float64{}
	}
	if _, known := s.arrivals[event.Tick]; !known {
		s.arrivals[event.Tick] = now
	}
	if len(s.pending) < maxPending {
		s.pending = append(s.pending, scheduledEvent{*event, s.arrivals[event.Tick] + float64(event.Delay)})
	}
}

// update sets the frame's offsets from the slides and bumps, and plays the other events that are due.
func (s *sequence) update(f *frame, play func(*frame, *scene.Event)) {
	clear(f.offsets)
	s.pending = slices.DeleteFunc(s.pending, func(e scheduledEvent) (finished bool) {
		ticks := max(1, canvas.Clamp(e.Seconds, 0, maxSeconds)*motion.TickRate)
		progress := canvas.Clamp((f.tick-e.due)/ticks, 0, 1)
		switch e.Kind {
		case scene.SlideEvent:
			f.offsets[e.Entity] = f.offsets[e.Entity].Add(e.Position.Scale(1 - progress))
			return progress == 1
		case scene.BumpEvent:
			f.offsets[e.Entity] = f.offsets[e.Entity].Add(e.Position.Scale(1 - math.Abs(2*progress-1)))
			return progress == 1
		}
		due := f.tick >= e.due
		if due {
			play(f, &e.Event)
		}
		return due
	})
}

// drawLingering draws the sprites of entities that are gone, until the sequence reaches their end.
func (s *sequence) drawLingering(c *canvas.Canvas, f *frame) {
	for _, e := range s.pending {
		if e.Kind == scene.LingerEvent {
			look := scene.Look{Sprite: e.Ref, Scale: math.Abs(e.Amount), FlipX: e.Amount < 0}
			f.library.DrawLook(c, &look, motion.Pose{Position: e.Position}, lightAt(f, e.Position, canvas.White()))
		}
	}
}
