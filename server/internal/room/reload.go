package room

// How edited mods reach a room, and the match that it is playing.

import (
	"cmp"

	"github.com/perilune-engine/perilune/engine"
)

// Reload changes the mods of the match that is running, and of those to come.
func (r *Room) Reload(library *engine.Library) {
	r.loading.Lock()
	defer r.loading.Unlock()
	r.newest = library
	if running := r.Running(); running != nil {
		running.queueReload(library)
	} else if waiting := r.current.Load(); waiting != nil {
		waiting.callOff() // one that is loaded afresh can be ranked
	}
}

// queueReload asks the match to reload between two ticks, in place of any library that it has yet to take.
// The room's loading mutex is held.
func (m *Match) queueReload(library *engine.Library) {
	select {
	case <-m.reloads:
	default:
	}
	m.reloads <- library
}

// followReloads plays on with the old mods until it is this room's turn.
func (m *Match) followReloads() {
	if len(m.reloads) == 0 {
		return
	}
	m.room.settings.Loads.try(func() {
		select {
		case library := <-m.reloads:
			m.reload(library)
		default:
		}
	})
}

func (m *Match) reload(library *engine.Library) {
	if err := m.game.Reload(library); err != nil {
		m.room.log.Error("not reloaded", "error", err)
		return
	}
	m.room.log.Info("reloaded")
	m.publishMedia()
	m.reportMemory()
	m.library, m.haunting = library, haunt{}
	if t := &m.timeline; (t.rewind || t.awaited) && m.game.Tick() > 0 {
		m.seek(cmp.Or(t.seeking, m.game.Tick()), true)
	}
}
