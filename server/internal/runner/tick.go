package runner

// One tick of the clock: inputs from the seats, steps of the engine, and updates back.

import (
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
)

// graceInterval is the ticks from one update of a player's grace to the next.
const graceInterval = motion.TickRate / 2

// tick takes as many steps as the schedule has due, which in a pause is none.
func (r *Runner) tick() {
	r.prepareTick()
	if r.suspended {
		return
	}
	r.receiveTraffic()
	for _, s := range r.seats {
		s.readInputs(&r.clock, r.game.Tick())
	}
	for !r.ended && float64(r.game.Tick()) <= r.schedule.Tick(float64(r.clock.tick)) {
		r.Step()
	}
	if r.clock.tick%protocol.StateInterval == 0 {
		r.sendUpdates()
	}
}

// prepareTick does all that comes between two ticks.
func (r *Runner) prepareTick() {
	if r.ended {
		r.serveRequests()
		// Whoever comes back joins the room's next match, and this one must not wait for them.
		r.removeSeats(func(s *seat) bool { return s.dropped })
		return
	}
	if lost := r.clock.skipStall(time.Now()); lost > 0 {
		r.parent.Send(&Stalled{For: lost})
		for _, s := range r.seats {
			s.requestKeyframe() // their timelines ran on meanwhile
		}
	}
	r.receiveTraffic()
	r.serveRequests()
	if r.suspended {
		return
	}
	if r.seats.players() == 0 {
		r.end("")
	}
	if r.ended {
		return
	}
	r.reloadIfPending()
	r.controller.BetweenTicks()
	if r.recovery != nil {
		r.awaitPlayers()
	} else if !r.controller.Replaying() {
		r.suspendSilentPlayers()
	}
	r.updateSpeed()
	r.commit() // what the next step may read depends on who plays, and on whether the run is ranked
	if r.clock.tick%motion.TickRate == 0 {
		if reason := r.ranking.takeNotice(r.status()); reason != "" {
			r.parent.Send(&Unranked{Reason: reason})
		}
		r.meter.reportUsage(r.game)
	}
}

// updateSpeed announces a change far enough ahead for every player to hear of it in time.
func (r *Runner) updateSpeed() {
	percent := r.controller.Speed(r.seats.wantedSpeed())
	if r.recovery != nil {
		percent = 0
	}
	lastChangeIsPending := r.clock.tick < r.schedule.After.From
	if percent == r.schedule.Percent() || lastChangeIsPending {
		return
	}
	notice := int(min(r.seats.worstLateness(), motion.TickRate))
	r.schedule.Change(r.clock.tick+1+notice, percent)
	if percent != 0 && percent != protocol.FullSpeed {
		r.ranking.Slowed = true
	}
}

// Step takes one step of the engine, with the players' inputs. A Controller may call it too.
func (r *Runner) Step() {
	r.controller.BeforeInput()
	for _, s := range r.seats {
		if !s.away {
			r.applyInputs(s)
		}
	}
	r.game.Step()
	if !r.controller.Replaying() {
		r.seats.removeRivalGuests(r)
	}
	r.meter.reportMemory(r.game)
	r.meter.reportHealth(r.game)
	if r.faults.takeNew() {
		r.parent.Send(&FaultLog{InputLog: r.game.Log().Encode()})
	}
	r.publishMedia() // switching a mod off changes it
	if outcome := r.game.Outcome(); outcome != "" {
		r.end(outcome)
	} else {
		r.commit()
	}
}

func (r *Runner) applyInputs(s *seat) {
	if r.game.Tick()%graceInterval == 0 || s.replica == keyframeSent {
		s.updateGrace() // of a spectator too, whose client needs its delay
	}
	for p := range s.pilots {
		r.applyPilotsInputs(s, p)
	}
}

// applyPilotsInputs gives the engine a player's grace, their controls, and one of their orders.
func (r *Runner) applyPilotsInputs(s *seat, p *pilot) {
	if p.grace != s.lineGrace {
		p.grace = s.lineGrace
		r.game.SetGrace(p.number, p.grace)
		r.game.SetDelay(p.number, s.state.Delay)
	}
	controls := p.inputs.take(r.game.Tick())
	if r.game.Catalog().Turns {
		controls = p.inputs.withoutTimedOut(controls)
	}
	r.game.Control(p.number, controls)
	if order, exists := p.takeOrder(); exists {
		r.game.Order(p.number, order)
	}
}

func (r *Runner) sendUpdates() {
	r.receiveTraffic() // polls that came during the steps
	for _, s := range r.seats {
		shown := r.game.SceneFor(s.number)
		if s.feed != nil && s.shown != shown { // their team has changed
			s.requestKeyframe()
		}
		if r.ended && s.isCurrent() {
			continue
		}
		if update := s.buildUpdate(shown, r.schedule); update != nil {
			r.parent.Send(update)
		}
		if s.feed != nil {
			s.lag.measure(r.game, s.number, s.feed)
		}
	}
}
