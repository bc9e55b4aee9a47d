package player

import "github.com/perilune-engine/perilune/net/motion"

// Aim returns the direction in which a player aims: from their entity, or if they have none, the field's centre.
func (s *Seats) Aim(p *Player) float64 {
	from := s.loaded.Set.Catalog.Field.Scale(0.5)
	if p.Entity != nil {
		from = s.world.Transforms.Position(p.Entity.Entity)
	}
	return p.Controls.Aim(from)
}

// AimOf is Aim for whoever has a seat, even if they are away.
func (s *Seats) AimOf(seat int) (angle float64, isTaken bool) {
	if p := s.Holder(seat); p != nil {
		return s.Aim(p), true
	}
	return 0, false
}

// setAim takes only the aim and the pointer of some controls. It comes before setHeld, so that the handlers
// of a press find what faces the player already turned.
func (s *Seats) setAim(seat int, controls motion.Controls) {
	held := &s.present[seat].Controls
	held.AimX, held.AimY = controls.AimX, controls.AimY
	held.PointerX, held.PointerY = controls.PointerX, controls.PointerY
	if controls.Held != held.Held {
		s.world.Looks.FaceAims(s.AimOf)
	}
}
