package runner

import (
	"slices"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// maxOrders is how many may wait for their ticks.
const maxOrders = 64

// pilot is one person of a seat, as the game knows them.
type pilot struct {
	player Player
	number int  // the engine's; 0 for a spectator, and for a guest who is not there
	away   bool // as far as the game knows
	grace  int  // as the engine was last told
	inputs inputQueue
	orders []scene.Request
}

func (p *pilot) isPlayer() bool { return p.number != 0 }

func (p *pilot) queueOrders(requests []scene.Request) {
	count := min(len(requests), protocol.MaxOrders, maxOrders-len(p.orders))
	p.orders = append(p.orders, requests[:count]...)
}

func (p *pilot) takeOrder() (order scene.Request, exists bool) {
	if len(p.orders) == 0 {
		return order, false
	}
	order = p.orders[0]
	p.orders = slices.Delete(p.orders, 0, 1)
	return order, true
}

// pilots yields all who play on a seat's connection.
func (s *seat) pilots(yield func(*pilot) bool) {
	if s.isPlayer() && !yield(&s.pilot) {
		return
	}
	for i := range s.guests {
		if s.guests[i].isPlayer() && !yield(&s.guests[i]) {
			return
		}
	}
}

// pilotOf takes a guest's number, or 0 for the first player. It returns nil if there is no such guest.
func (s *seat) pilotOf(guest int) *pilot {
	switch {
	case guest == 0:
		return &s.pilot
	case guest > 0 && guest <= len(s.guests) && s.guests[guest-1].isPlayer():
		return &s.guests[guest-1]
	}
	return nil
}

// audience returns whose records the seat is sent.
func (s *seat) audience() scene.Audience {
	audience := scene.Only(s.number)
	for p := range s.pilots {
		audience |= scene.Only(p.number)
	}
	return audience
}

// pilots yields every player of a match.
func (l seatList) pilots(yield func(*pilot) bool) {
	for _, s := range l {
		for p := range s.pilots {
			if !yield(p) {
				return
			}
		}
	}
}
