package scene

// Which changes go first, when not all fit in a packet. Urgency is measured in pixels from the viewer's own entity.

import (
	"cmp"
	"math"
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
)

const (
	// harmless is how far away what cannot hurt counts as.
	harmless = 2500
	// News counts as nearer than a repeat, and what has been passed over creeps forward, so nothing starves.
	pixelsPerSend, pixelsPerPacketWaited = 2000, 100
)

type candidate struct {
	key      key
	urgency  float64 // lower goes first
	harmless bool
}

// viewpoint is where a viewer's own entity is, if they have one.
type viewpoint struct {
	entity ID
	at     motion.Vec
	team   int
}

func (s *Scene) viewpoint(seatNumber int) viewpoint {
	if seat := s.Seats.Get(ID(seatNumber)); seat != nil {
		if body, look := s.Bodies.Get(seat.Entity), s.Looks.Get(seat.Entity); body != nil && look != nil {
			return viewpoint{seat.Entity, body.Path.Origin, look.Team}
		} else if body != nil {
			return viewpoint{seat.Entity, body.Path.Origin, -1}
		}
	}
	return viewpoint{team: -1}
}

func (f *Feed) rankDue() []candidate {
	s, viewer := f.scene, f.scene.viewpoint(f.seat)
	f.due = f.due[:0]
	for _, c := range f.pending {
		if after(c.next, f.sequence) {
			continue
		}
		urgency := min(c.sends, eagerSends)*pixelsPerSend - int(f.sequence-c.next)*pixelsPerPacketWaited
		if c.key == (key{s.Bodies.number, viewer.entity}) && viewer.entity != 0 {
			urgency = math.MinInt32
		}
		distance := s.distance(c.key, viewer)
		f.due = append(f.due, candidate{c.key, float64(urgency) + distance, distance == harmless})
	}
	slices.SortFunc(f.due, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(a.urgency, b.urgency), cmp.Compare(a.key.id, b.key.id), cmp.Compare(a.key.table, b.key.table))
	})
	return f.due
}

// distance returns roughly how far from a viewer the subject of a record is.
func (s *Scene) distance(k key, viewer viewpoint) float64 {
	const farthestThreat = 1900
	switch k.table {
	case s.Volleys.number:
		if volley := s.Volleys.Get(k.id); volley != nil && volley.Team != viewer.team {
			return min(volley.Origin.Sub(viewer.at).Len(), farthestThreat)
		}
		return harmless
	case s.Bodies.number, s.Looks.number:
		body, look := s.Bodies.Get(k.id), s.Looks.Get(k.id)
		if body == nil || look != nil && look.Team == viewer.team && !body.Steered {
			return harmless
		}
		if body.Anchor == 0 {
			return min(body.Path.Origin.Sub(viewer.at).Len(), farthestThreat)
		}
	case s.Spent.number, s.Events.number, s.Widgets.number, s.Rows.number, s.Shades.number:
		return harmless
	}
	return 0
}
