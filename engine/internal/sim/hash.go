package sim

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/event"
	"github.com/perilune-engine/perilune/engine/internal/luavalue"
)

// Hash digests what decides how the match goes on, as far as that can be read: not the locals of
// sleeping tasks, which show in what they do next. Input logs hold hashes, so what it reads cannot change.
func (s *Sim) Hash() uint64 {
	h := luavalue.NewHasher()
	h.Numbers(float64(s.World.Now()))
	h.Text(s.Scene.Stage().Outcome)
	for _, m := range s.Loaded.Mods {
		// Handlers of mod_stopped are left out: base has one that it lacks in released logs.
		tasks := m.Payer.Tasks - s.Tasks.Handlers(event.ModStopped, &m.Payer)
		h.Bits(uint64(*s.random.of(&m.Payer)), uint64(tasks))
		h.Value(m.State())
	}
	for p := range s.Players.All {
		h.Bits(uint64(p.Seat), p.Controls.Held)
		h.Value(p.Entity.Value())
		h.Value(p.Data)
	}
	hashEntities(h, s.Entities)
	s.World.Bodies.Hash(h.Bits)
	for v, flying := range s.Bullets.All {
		h.Bits(flying, uint64(v.Start), uint64(v.Count), uint64(v.Team))
		h.Numbers(v.Origin.X, v.Origin.Y, v.Angle, v.Spread, v.Speed, v.Accel, v.Turn, v.Tag.Damage)
	}
	for v := range s.Bullets.Plans.All {
		h.Text(v.Plan)
		h.Text(v.Aims)
	}
	return h.Sum()
}

func hashEntities(h *luavalue.Hasher, entities *entity.Store) {
	var row []lua.LValue
	for e := range entities.All {
		at, look := entities.Position(e), entities.Look(e)
		h.Value(e.Handle())
		h.Numbers(at.X, at.Y, entities.Angle(e))
		h.Numbers(float64(look.Team), look.Hitbox.Half.X, look.Hitbox.Half.Y, look.Hitbox.Radius)
		if look.Turns() || look.Faces != 0 {
			h.Numbers(look.Oriented.Half.X, look.Oriented.Half.Y, look.Oriented.Offset, float64(look.Faces))
		}
		if e.Data != nil {
			h.Value(e.Data)
		}
		for _, ref := range e.Components() {
			row = entities.Components.Table(ref).AppendRow(row[:0], e.Entity)
			for _, value := range row {
				h.Value(value)
			}
		}
	}
}
