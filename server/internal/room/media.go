package room

import (
	"cmp"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/scene"
)

// Media is a catalog and its files. It never changes.
type Media struct {
	Catalog *scene.Catalog
	Assets  map[string][]byte // by hash
	// Replaced is closed when the match has newer Media.
	Replaced chan struct{}
}

// Media returns what the match can show at present.
func (m *Match) Media() *Media { return m.media.Load() }

func (m *Match) publishMedia() {
	if m.published == m.game.Catalog() {
		return
	}
	old := m.media.Load()
	m.published = m.game.Catalog()
	m.media.Store(&Media{m.game.Catalog(), m.game.Assets(), make(chan struct{})})
	if old != nil {
		close(old.Replaced)
	}
}

// offer asks the match to reload between two ticks, in place of any library that it has yet to take. The room is locked.
func (m *Match) offer(library *engine.Library) {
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
	m.room.settings.Turns.try(func() {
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
	m.library, m.haunting = library, haunt{}
	if t := &m.timeline; (t.rewind || t.awaited) && m.game.Tick() > 0 {
		m.seek(cmp.Or(t.seeking, m.game.Tick()), true)
	}
}
