package sim

import (
	"github.com/perilune-engine/perilune/engine/internal/loader"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
)

// Usage is engine.Usage, which explains each field.
type Usage struct {
	Mod            string
	Instructions   int64
	Errors, Memory int
}

// Usage returns what each mod has used so far.
func (s *Sim) Usage() (usage []Usage) {
	worldBytes := map[*loader.Mod]int{}
	for e := range s.Entities.All {
		worldBytes[e.Spawner] += s.World.Footprint(e.Entity)
	}
	for _, m := range s.Loaded.Mods {
		usage = append(usage, Usage{
			Mod:          m.ID,
			Instructions: m.Payer.Account.Spent(),
			Errors:       s.Quota.Errors(m),
			Memory:       m.Payer.Account.Held() + worldBytes[m],
		})
	}
	return usage
}

// Memory is engine.Match.Memory, which explains it.
func (s *Sim) Memory() int { return s.VM.Held() + s.World.TotalFootprint() }

// countMemory adds what the match holds for a mod, beside its code, which counts as that mod's memory.
func (s *Sim) countMemory(m *loader.Mod, census *sandbox.Census) {
	s.Players.CountMemory(census)
	s.Entities.CountMemory(m, census)
	if s.Bullets == nil {
		return
	}
	for v := range s.Bullets.Plans.All {
		if v.Tag.Mod(s.Scripts) == m {
			census.Add(v.Bytes)
		}
	}
	// A hit hands out the handle of what fired the bullet.
	for v := range s.Bullets.All {
		if source := v.Tag.Source; !source.Alive() && source.Spawner == m {
			census.Visit(source.Handle())
		}
	}
}
