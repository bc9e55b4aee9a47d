package workshop

import (
	"cmp"
	"slices"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
)

// costliest is how many of each mod's definitions are listed.
const costliest = 4

// Meter turns what a match has cost so far into what it costs now.
type Meter struct {
	match *engine.Match
	tick  int
	last  map[[2]string]engine.Cost
	costs []protocol.Cost
}

// Read returns each mod, followed by its costliest definitions, over the last second or so of play.
func (m *Meter) Read(match *engine.Match) []protocol.Cost {
	if m.match != match {
		*m = Meter{match: match}
	}
	ticks := float64(match.Tick() - m.tick)
	if ticks == 0 || ticks < motion.TickRate && m.costs != nil {
		return m.costs
	}
	byMod, now := map[string][]protocol.Cost{}, map[[2]string]engine.Cost{}
	for _, cost := range match.Costs() {
		name := [2]string{cost.Mod, cost.Name}
		before := m.last[name]
		now[name], byMod[cost.Mod] = cost, append(byMod[cost.Mod], protocol.Cost{
			Mod:          cost.Mod,
			Name:         cost.Name,
			Microseconds: float64(cost.Time-before.Time) / 1e3 / ticks,
			Bytes:        float64(cost.Bytes-before.Bytes) * motion.TickRate / ticks,
		})
	}
	m.tick, m.last, m.costs = match.Tick(), now, nil
	for _, used := range match.Usage() {
		whole, parts := protocol.Cost{Mod: used.Mod, Memory: used.Memory, Errors: used.Errors}, byMod[used.Mod]
		for _, part := range parts {
			whole.Microseconds, whole.Bytes = whole.Microseconds+part.Microseconds, whole.Bytes+part.Bytes
		}
		slices.SortFunc(parts, func(a, b protocol.Cost) int { return cmp.Compare(b.Microseconds, a.Microseconds) })
		m.costs = append(append(m.costs, whole), parts[:min(len(parts), costliest)]...)
	}
	return m.costs
}
