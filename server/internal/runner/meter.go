package runner

import (
	"cmp"
	"slices"

	"github.com/perilune-engine/perilune/engine"
)

// meter tells the parent what the game's scripts use, and whether they still work.
type meter struct {
	parent    Parent
	usage     map[string]engine.Usage // by mod, as last reported
	memory    MemoryUsed              // as last reported
	died      bool                    // as last reported
	busiest   string                  // the mod that ran most instructions, as last reported
	isGrowing bool                    // the match has the turn to
}

func (m *meter) reportUsage(game *engine.Match) {
	var report ModsUsed
	totals := map[string]engine.Usage{}
	for _, total := range game.Usage() {
		before := m.usage[total.Mod]
		report.Usage = append(report.Usage, engine.Usage{
			Mod:          total.Mod,
			Instructions: total.Instructions - before.Instructions,
			Errors:       total.Errors - before.Errors,
		})
		totals[total.Mod] = total
	}
	m.usage = totals
	byInstructions := func(a, b engine.Usage) int { return cmp.Compare(a.Instructions, b.Instructions) }
	m.busiest = slices.MaxFunc(report.Usage, byInstructions).Mod
	m.parent.Send(&report)
}

// skipUsage leaves out of the next report what was reported when the match was first played.
func (m *meter) skipUsage(game *engine.Match) {
	m.usage = map[string]engine.Usage{}
	for _, total := range game.Usage() {
		m.usage[total.Mod] = total
	}
}

// endTurnToGrow is reportMemory for the steps that nobody need hear of.
func (m *meter) endTurnToGrow(game *engine.Match) {
	if m.isGrowing {
		m.reportMemory(game)
	}
}

// awaitTurnToGrow is called in a step that allocates much.
func (m *meter) awaitTurnToGrow() {
	if !m.isGrowing {
		m.parent.AwaitTurnToGrow()
		m.isGrowing = true
	}
}

// reportMemory follows each step, and each reload.
func (m *meter) reportMemory(game *engine.Match) {
	bytes := game.Memory()
	if bytes == m.memory.Bytes && !m.isGrowing {
		return
	}
	m.isGrowing = false
	m.memory.Bytes = bytes
	m.parent.Send(&m.memory)
}

func (m *meter) reportHealth(game *engine.Match) {
	if game.Died() != m.died {
		m.died = game.Died()
		m.parent.Send(&HealthChanged{Died: m.died})
	}
}
