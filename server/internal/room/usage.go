package room

// What a match's scripts have spent, for the server's metrics.

import "github.com/perilune-engine/perilune/engine"

func (m *Match) measure() {
	used := map[string]engine.Usage{}
	for _, now := range m.game.Usage() {
		before := m.used[now.Mod]
		m.room.settings.Used(engine.Usage{
			Mod: now.Mod, Instructions: now.Instructions - before.Instructions, Errors: now.Errors - before.Errors,
		})
		used[now.Mod] = now
	}
	m.used = used
}
