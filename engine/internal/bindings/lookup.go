package bindings

// The tables define, patch and lookup, which have a function for each kind of definition.

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
)

var (
	idParam   = schema.Required("id", schema.String, "")
	kindParam = schema.Required("kind", schema.String, "")
)

var lookupSection = Section{
	Title: "Looking up",
	Name:  "lookup",
	Functions: []Function{{
		Name:    "all",
		Doc:     "Returns the ids of a kind, in the order of defining.",
		Phase:   Always,
		Params:  Params(kindParam),
		Returns: "string[]",
		Run:     lookupAll,
	}, {
		Name: "changed",
		Doc: "Tells whether the last reload, or `mod_stopped`, added a definition, or changed it: " +
			"its file, a file that this requires, or a patch to it. " +
			"A mod that runs tasks for a kind of its own asks this in `mod_started`, to know which to restart.",
		Params:  Params(kindParam, idParam),
		Returns: "boolean",
		Run: func(c Call) int {
			loaded := c.Sim.Loaded
			return c.Return(lua.LBool(loaded.Changed[loaded.Registry.Find(c.Text(0), c.Text(1))]))
		},
	}},
}

func lookupAll(c Call) int {
	registry, kind := c.Sim.Loaded.Registry, c.Text(0)
	if registry.Kind(kind) == nil {
		c.Must(registry.UnknownKind(kind))
	}
	c.Sim.Loader.Definer.NoteLookup(kind)
	list := c.newTable()
	for _, id := range registry.IDs(kind) {
		c.charge(visitCost)
		list.Append(lua.LString(id))
	}
	return c.Return(list)
}

func defineFunction(kind string) *Function {
	return &Function{
		Name:   "define." + kind,
		Phase:  WhileLoading,
		Params: Params(idParam, schema.Required("definition", schema.Table, "")),
		Run: func(c Call) int {
			c.Must(c.Sim.Loader.Definer.Define(kind, c.Text(0), c.Arg(1).(*sandbox.Table)))
			return c.Return(c.Arg(0))
		},
	}
}

func patchFunction(kind string) *Function {
	return &Function{
		Name:   "patch." + kind,
		Phase:  WhileLoading,
		Params: Params(idParam, schema.Required("edit", schema.Function, "")),
		Run: func(c Call) int {
			c.Must(c.Sim.Loader.Definer.Patch(kind, c.Text(0), c.function(1)))
			return 0
		},
	}
}

func lookupFunction(kind string) *Function {
	return &Function{
		Name:   "lookup." + kind,
		Phase:  Always,
		Params: Params(idParam),
		Run: func(c Call) int {
			c.Sim.Loader.Definer.NoteLookup(kind)
			registry := c.Sim.Loaded.Registry
			if def := registry.Find(kind, c.Text(0)); def != nil {
				return c.Return(schema.Copy(c.Sim.VM, registry, def.Table))
			}
			return c.Return(lua.LNil)
		},
	}
}

func installKinds(b Binder) {
	installByKind(b, "define", b.Sim.VM.NewTable(), defineFunction)
	installByKind(b, "patch", b.Sim.VM.NewTable(), patchFunction)
	installByKind(b, "lookup", b.Section(&lookupSection), lookupFunction)
}

// installByKind makes a table a global whose functions appear as they are asked for, since mods declare kinds.
func installByKind(b Binder, global string, table *sandbox.Table, functionFor func(kind string) *Function) {
	b.Mod.Env.RawSetString(global, table)
	get := func(_ lua.LValue, kind string) lua.LValue {
		if registry := b.Sim.Loaded.Registry; registry.Kind(kind) == nil {
			b.Sim.VM.Raise("%s.%.60s: %v", global, kind, registry.UnknownKind(kind))
		}
		fn := sandbox.NewFunction(b.Function(functionFor(kind)))
		table.RawSetString(kind, fn)
		return fn
	}
	set := func(lua.LValue, string, lua.LValue) {
		b.Sim.VM.Raise("%s cannot be assigned to: declare a kind with define.kind", global)
	}
	table.SetMetatable(b.metatable(&sandbox.Class{Get: get, Set: set}))
}
