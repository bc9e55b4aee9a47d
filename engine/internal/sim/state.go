package sim

import (
	"github.com/perilune-engine/perilune/engine/internal/luavalue"
)

// State returns each mod's state table, by id, in the types that encoding/json writes.
func (s *Sim) State() map[string]any {
	states := map[string]any{}
	for _, m := range s.Loaded.Mods {
		states[m.ID] = luavalue.Export(m.State())
	}
	return states
}
