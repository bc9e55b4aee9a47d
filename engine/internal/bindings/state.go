package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
)

// stateSection documents the globals that are neither functions nor tables of them.
var stateSection = Section{
	Title: "State",
	Properties: []Property{
		{Field: schema.Required("state", schema.Table,
			"The mod's own data for this match, which outlasts a reload. It does not exist while mods load.")},
		{Field: schema.Required("mods", schema.Map(schema.String, schema.String),
			"The version of each mod that is loaded, by id.")},
	},
}

// installState sets mods, and for state, a placeholder that explains itself. The loader replaces that.
func installState(b Binder) {
	b.Mod.Env.RawSetString("mods", b.Mod.Versions)
	refuse := func(lua.LValue, string) lua.LValue {
		b.Sim.Loader.Phase.CheckRunning("state")
		b.Sim.VM.Raise("this is not state, but what stood in for it while mods loaded: use the global each time")
		return lua.LNil
	}
	b.Mod.Env.RawSetString("state", &lua.LUserData{
		Value: "state, which does not exist while mods load",
		Metatable: b.metatable(&sandbox.Class{
			Get: refuse,
			Set: func(object lua.LValue, name string, _ lua.LValue) { refuse(object, name) },
		}),
	})
}
