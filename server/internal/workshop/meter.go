package workshop

import (
	"cmp"
	"slices"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
)

// listedCosts is how many of each mod's definitions are listed.
const listedCosts = 4

// costMeter turns what a game has cost so far into what it costs now.
type costMeter struct {
	game   *engine.Match
	tick   int // of the last reading
	totals map[definition]engine.Cost
	costs  []protocol.Cost
}

type definition struct{ mod, name string }

// read returns each mod, followed by its costliest definitions, over the last second or so of play.
func (m *costMeter) read(game *engine.Match) []protocol.Cost {
	if m.game != game {
		*m = costMeter{game: game}
	}
	ticks := float64(game.Tick() - m.tick)
	if ticks == 0 || ticks < motion.TickRate && m.costs != nil {
		return m.costs
	}
	ratesByMod := m.takeRates(ticks)
	m.tick = game.Tick()
	m.costs = nil
	for _, usage := range game.Usage() {
		whole := protocol.Cost{Mod: usage.Mod, Memory: usage.Memory, Errors: usage.Errors}
		parts := ratesByMod[usage.Mod]
		for _, part := range parts {
			whole.Microseconds += part.Microseconds
			whole.Bytes += part.Bytes
		}
		slices.SortFunc(parts, func(a, b protocol.Cost) int { return cmp.Compare(b.Microseconds, a.Microseconds) })
		m.costs = append(m.costs, whole)
		m.costs = append(m.costs, parts[:min(len(parts), listedCosts)]...)
	}
	return m.costs
}

// takeRates returns, by mod, what each definition has cost in the ticks since the last reading.
func (m *costMeter) takeRates(ticks float64) map[string][]protocol.Cost {
	rates := map[string][]protocol.Cost{}
	totals := map[definition]engine.Cost{}
	for _, total := range m.game.Costs() {
		key := definition{total.Mod, total.Name}
		before := m.totals[key]
		totals[key] = total
		rates[total.Mod] = append(rates[total.Mod], protocol.Cost{
			Mod:          total.Mod,
			Name:         total.Name,
			Microseconds: float64(total.Time-before.Time) / 1e3 / ticks,
			Bytes:        float64(total.Bytes-before.Bytes) * motion.TickRate / ticks,
		})
	}
	m.totals = totals
	return rates
}
