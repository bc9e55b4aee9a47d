package room

import (
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/server/internal/runner"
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

func (m *Match) replaceMedia(event *runner.MediaChanged) {
	old := m.media.Swap(&Media{Catalog: event.Catalog, Assets: event.Assets, Replaced: make(chan struct{})})
	if old != nil {
		close(old.Replaced)
	}
}
