package remote

import (
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// predict finds the player's own entity at a tick: it starts from the server's last
// update, and repeats the steps that the server will take with the inputs since.
func predict(last *motion.Path, steering motion.Steering, sceneTick int, in *inputs, tick float64) motion.Mover {
	mover, from := motion.Mover{Position: last.Origin, Velocity: last.Velocity}, last.Start
	if mover.Velocity == (motion.Vec{}) {
		from = max(from, sceneTick) // what stands still is not sent again
	}
	for step := from; step < from+historyTicks && float64(step) < tick; step++ {
		mover = blend(mover, steering.Step(mover, in.at(step)), min(1, tick-float64(step)))
	}
	return mover
}

func blend(from, to motion.Mover, share float64) motion.Mover {
	if share == 1 {
		return to
	}
	to.Position = from.Position.Add(to.Position.Sub(from.Position).Scale(share))
	to.Grounded = to.Grounded && from.Grounded
	return to
}

// interpolator shows other players a little in the past, between two known places, since
// where a person will steer next cannot be predicted.
type interpolator struct {
	delay   float64 // ticks behind the timeline
	samples map[scene.ID][]sample
	finding bool // a sample's ground, which from a bad server could stand on that sample
}

type sample struct {
	tick  float64
	mover motion.Mover
	// Moving ground is shown at the present, so a body that rides it is shifted by a share of how far it has gone since.
	ground   scene.ID
	groundAt motion.Vec
	share    float64
}

// ride notes the ground of a free body, given the sample before. After a jump, the share fades.
func (s *sample) ride(view *scene.View, body *scene.Body, last sample) {
	const fadeTicks = 20
	s.mover, s.groundAt = view.Recorded(body)
	s.ground, s.share = body.Anchor, 1
	if body.Anchor != 0 {
		return
	}
	s.share = last.share - (s.tick-last.tick)/fadeTicks
	if ground := view.Scene.Bodies.Get(last.ground); ground != nil && s.share > 0 {
		_, s.groundAt = view.Recorded(&scene.Body{Anchor: last.ground, Physical: body.Physical})
		s.ground = last.ground
	}
}

// shown returns a sample's place, with its ground where that is at a tick.
func (p *interpolator) shown(view *scene.View, s *sample, tick float64) motion.Mover {
	mover := s.mover
	if s.ground == 0 || p.finding {
		return mover
	}
	p.finding = true
	at, found := view.GroundAt(s.ground, tick)
	p.finding = false
	if found {
		mover.Position = mover.Position.Add(at.Sub(s.groundAt).Scale(s.share))
	}
	return mover
}

func (p *interpolator) sample(view *scene.View, tick float64) {
	const kept = 16
	s := view.Scene
	// Two datagrams' worth of delay covers the loss of one.
	wanted := tick - float64(s.Tick()) + 2*protocol.StateInterval
	if p.samples == nil {
		p.delay = wanted
	}
	p.delay += (wanted - p.delay) / 30

	samples := map[scene.ID][]sample{}
	for _, seat := range s.Seats.All() {
		if body := s.Bodies.Get(seat.Entity); body != nil && body.Steered {
			history, now := p.samples[seat.Entity], float64(s.Tick())
			next := sample{tick: now, mover: motion.Mover{Position: body.Path.At(now, nil), Velocity: body.Path.Velocity}}
			if last := len(history) - 1; last >= 0 && history[last].tick == now { // another packet of one batch
				history = history[:last]
			}
			if body.IsFree() && len(history) > 0 {
				next.ride(view, body, history[len(history)-1])
			} else if body.IsFree() {
				next.ride(view, body, sample{})
			}
			samples[seat.Entity] = append(history[max(0, len(history)-kept):], next)
		}
	}
	p.samples = samples
}

func (p *interpolator) at(view *scene.View, id scene.ID, tick float64) (motion.Mover, bool) {
	history := p.samples[id]
	if len(history) == 0 {
		return motion.Mover{}, false
	}
	past := tick - p.delay
	switch next := slices.IndexFunc(history, func(s sample) bool { return s.tick > past }); next {
	case 0:
		return p.shown(view, &history[0], tick), true
	case -1:
		return p.shown(view, &history[len(history)-1], tick), true
	default:
		from, to := &history[next-1], &history[next]
		start, end := p.shown(view, from, tick), p.shown(view, to, tick)
		if body := view.Scene.Bodies.Get(id); body.IsFree() && end.Position.Sub(start.Position).Len() > scene.JumpPixels {
			return start, true // it was put there, and a straight line could lead through walls
		}
		return blend(start, end, (past-from.tick)/(to.tick-from.tick)), true
	}
}
