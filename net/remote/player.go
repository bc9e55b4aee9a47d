package remote

import (
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// player is one of those at this screen, in one match.
type player struct {
	seat   int
	inputs inputs
	cues   cues
	sentAt float64 // by the local clock
}

func newPlayer(number, seat, tick int) *player {
	p := &player{seat: seat, cues: cues{seat: seat, number: number}, sentAt: -protocol.StateInterval}
	// The first change releases whatever the server has been holding. It is at tick+1, as tick 0 cannot be acknowledged.
	p.inputs.changed = tick + 1
	p.inputs.next = tick + 2
	p.inputs.queue(protocol.Change{Tick: tick + 1})
	return p
}

// entity returns what the player steers, or 0.
func (p *player) entity(view *scene.View) scene.ID {
	if seat := view.Scene.Seats.Get(scene.ID(p.seat)); seat != nil {
		return seat.Entity
	}
	return 0
}

// advance tells whether a datagram is due: at once when the controls change,
// and otherwise as often as the server sends. Between them the server holds the last controls.
func (p *player) advance(view *scene.View, c *clock, held motion.Controls) (isDue bool) {
	in := &p.inputs
	changedBefore := in.changed
	for tick := in.record(int(c.tick), held.Clamped()); tick < in.next; tick++ {
		p.cues.play(view, p.entity(view), tick, in.at(tick))
	}
	interval := float64(protocol.StateInterval)
	if len(in.unacked) > 0 && in.next-1-in.changed <= eagerTicks {
		interval = 1
	}
	if in.changed == changedBefore && c.local-p.sentAt < interval-0.3 {
		return false
	}
	p.sentAt = c.local
	return true
}
