package host

// How mods are read again: when they are saved under --dev, or when an admin asks.

import (
	"context"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/server/internal/watch"
)

func (h *Host) watchMods(ctx context.Context) {
	watch.New(h.door.Lobby.Library(), []string{h.settings.Mods, h.settings.Base}, h.log).Run(ctx, h.reload)
}

func (h *Host) reload(library *engine.Library) {
	h.faults.startAfresh(library)
	h.door.Lobby.Reload(library)
}

func (h *Host) reread() error {
	library, _, err := h.door.Lobby.Library().Reread()
	if err == nil {
		h.reload(library)
	}
	return err
}
