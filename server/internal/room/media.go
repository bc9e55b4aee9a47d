package room

import "github.com/perilune-engine/perilune/net/scene"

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
