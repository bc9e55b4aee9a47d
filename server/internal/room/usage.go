package room

// What a match's scripts hold and have spent, for the server's limit and its metrics.

import "github.com/perilune-engine/perilune/engine"

func (m *Match) measure() {
	used, memory := map[string]engine.Usage{}, 0
	for _, now := range m.game.Usage() {
		before := m.used[now.Mod]
		m.room.settings.Used(engine.Usage{Mod: now.Mod, Instructions: now.Instructions - before.Instructions, Errors: now.Errors - before.Errors})
		used[now.Mod], memory = now, memory+now.Memory
	}
	m.used = used
	m.memory.Store(int64(memory))
}

// Memory returns the bytes that the scripts of its match hold.
func (r *Room) Memory() int {
	if current := r.current.Load(); current != nil && !current.isOver() {
		return int(current.memory.Load())
	}
	return 0
}
