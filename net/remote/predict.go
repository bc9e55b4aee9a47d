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
	return motion.Mover{Position: from.Position.Add(to.Position.Sub(from.Position).Scale(share)), Velocity: to.Velocity}
}

// interpolator shows other players a little in the past, between two known places, since
// where a person will steer next cannot be predicted.
type interpolator struct {
	delay   float64 // ticks behind the timeline
	samples map[scene.ID][]sample
}

type sample struct {
	tick  float64
	mover motion.Mover
}

func (p *interpolator) sample(s *scene.Scene, tick float64) {
	const kept = 16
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
			mover := motion.Mover{Position: body.Path.At(now, nil), Velocity: body.Path.Velocity}
			if last := len(history) - 1; last >= 0 && history[last].tick == now { // another packet of one batch
				history = history[:last]
			}
			samples[seat.Entity] = append(history[max(0, len(history)-kept):], sample{now, mover})
		}
	}
	p.samples = samples
}

func (p *interpolator) at(id scene.ID, tick float64) (motion.Mover, bool) {
	history := p.samples[id]
	if len(history) == 0 {
		return motion.Mover{}, false
	}
	tick -= p.delay
	switch next := slices.IndexFunc(history, func(s sample) bool { return s.tick > tick }); next {
	case 0:
		return history[0].mover, true
	case -1:
		return history[len(history)-1].mover, true
	default:
		from, to := history[next-1], history[next]
		return blend(from.mover, to.mover, (tick-from.tick)/(to.tick-from.tick)), true
	}
}
