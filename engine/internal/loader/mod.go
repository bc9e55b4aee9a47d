package loader

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/task"
)

// stateGlobal is the name of the table in which a mod keeps its data for a match.
const stateGlobal = "state"

// Mod is a mod within one match. It stays the same across reloads, which replace its code.
type Mod struct {
	code
	Payer   task.Payer
	Options *sandbox.Table // its own copy of the game's
}

// code is the part of a Mod that each load makes anew.
type code struct {
	*mod.Mod
	Env      *sandbox.Table        // its globals
	Versions *sandbox.Table        // of each loaded mod, by id
	modules  map[string]lua.LValue // what each file returned; nil while it runs
	packages packages
	ran      map[string]bool // the files that have run to their end
	roots    []sandbox.Root  // what those have made, until the load ends
}

// State returns the value of the mod's global state.
func (c *code) State() lua.LValue { return c.Env.RawGetString(stateGlobal) }

// AllowLoading gives a mod the budget for loading: so many instructions in one call, and twice that in all.
func (m *Mod) AllowLoading(instructions int) {
	m.Payer.Account.Allow(instructions)
	m.Payer.Ceiling = m.Payer.Account.Spent() + 2*int64(instructions)
}

// Later returns the one of two mods that loads later, and so is the likelier to be using the other.
// The second may be nil.
func Later(a, b *Mod) *Mod {
	if b != nil && b.Payer.Order > a.Payer.Order {
		return b
	}
	return a
}

// Sources returns the files and manifests of some mods.
func Sources(mods []*Mod) (sources []*mod.Mod) {
	for _, m := range mods {
		sources = append(sources, m.Mod)
	}
	return sources
}
