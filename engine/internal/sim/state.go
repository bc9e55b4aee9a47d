package sim

// The tables that outlast a reload: each mod's state, and the data of players and entities.

import (
	lua "github.com/yuin/gopher-lua"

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

// refuseFunctionIn keeps code out of what outlasts a reload, where it would never be replaced.
// Tables within those are not watched.
func (s *Sim) refuseFunctionIn(table *lua.LTable) {
	if !s.Loader.Phase.Running() {
		return
	}
	s.VM.ChargeTime(len(s.Loaded.Mods))
	if s.outlastsReload(table) {
		s.VM.Raise("state and data cannot hold a function, as they outlast a reload: " +
			"keep a name there, and the function in a table of the file")
	}
}

func (s *Sim) outlastsReload(table *lua.LTable) bool {
	for _, m := range s.Loaded.Mods {
		if m.State() == lua.LValue(table) {
			return true
		}
	}
	for p := range s.Players.All {
		if p.Data == table {
			return true
		}
	}
	return s.Entities.IsData(table)
}
