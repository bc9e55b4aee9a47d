package api

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/schema"
)

var idParam = schema.Need("id", schema.String, "")

// kindFunctions returns define.KIND, patch.KIND and lookup.KIND.
func kindFunctions(kind *defs.Kind) map[string]*function {
	return map[string]*function{
		"define": {name: "define." + kind.Name, phase: whileLoading, params: params(idParam, schema.Need("definition", schema.Table, "")),
			call: func(c call) int {
				if c.repatching {
					return c.give(c.arg(0))
				}
				if kind.Name == "kind" && c.building != nil {
					c.fail("a kind cannot be declared by another's build")
				}
				c.must(c.registry.Define(c.kind(kind.Name), c.text(0), c.arg(1).(*lua.LTable), c.site()))
				return c.give(c.arg(0))
			}},
		"patch": {name: "patch." + kind.Name, phase: whileLoading, params: params(idParam, schema.Need("edit", schema.Function, "")),
			call: func(c call) int {
				if c.repatching {
					return 0
				}
				def, err := c.registry.Patch(c.kind(kind.Name), c.text(0), c.site(), c.lambda(1))
				c.must(err)
				if _, failure := c.tasks.Try(c.script(c.lambda(1)), &c.tasks.Match, def.Table); failure != nil {
					c.vm.Rethrow(failure)
				}
				return 0
			}},
		"lookup": {name: "lookup." + kind.Name, phase: always, params: params(idParam),
			call: func(c call) int {
				c.consult(kind.Name)
				if def := c.registry.Find(kind.Name, c.text(0)); def != nil {
					return c.give(schema.Copy(c.lua, c.registry, def.Table))
				}
				return c.give(lua.LNil)
			}},
	}
}

var lookupSection = section{title: "Looking up", name: "lookup", functions: []function{{
	name: "all", phase: always, params: params(schema.Need("kind", schema.String, "")), returns: "string[]",
	doc: "Returns the ids of a kind, in the order of defining.",
	call: func(c call) int {
		c.consult(c.kind(c.text(0)).Name)
		list := c.list()
		for _, id := range c.registry.IDs(c.text(0)) {
			c.vm.Charge(visitCost)
			list.Append(lua.LString(id))
		}
		return c.give(list)
	},
}, {
	name: "changed", params: params(schema.Need("kind", schema.String, ""), idParam), returns: "boolean",
	doc: "Tells whether the last reload, or `mod_stopped`, added a definition, or changed it: " +
		"its file, a file that this requires, or a patch to it. " +
		"A mod that runs tasks for a kind of its own asks this in `mod_started`, to know which to restart.",
	call: func(c call) int { return c.give(lua.LBool(c.changed[c.registry.Find(c.text(0), c.text(1))])) },
}}}

func (c call) kind(name string) *defs.Kind {
	kind := c.registry.Kind(name)
	if kind == nil {
		c.must(c.registry.UnknownKind(name))
	}
	return kind
}

// consult notes that the build which is running, if one is, depends on the definitions of a kind.
func (c call) consult(kind string) {
	if def := c.building; def != nil {
		c.vm.ChargeTime(len(def.Consulted))
		if !slices.Contains(def.Consulted, kind) {
			def.Consulted = append(def.Consulted, kind)
		}
	}
}

// site returns where the running define or patch is, as its author would see it:
// what a kind builds is traced to the definition that it was built from.
func (c call) site() defs.Site {
	if c.building != nil {
		site := c.building.Sites[0]
		site.Source = c.building
		return site
	}
	file, line := c.vm.Caller(c.L)
	return defs.Site{Mod: c.defining.Mod, File: file, Line: line, Module: c.module}
}

// installKinds makes define, patch and lookup, whose functions appear as kinds are declared.
func (r *Runtime) installKinds(m *loaded) {
	for _, verb := range [...]string{"define", "patch", "lookup"} {
		table := r.lua.CreateTable(0, 1)
		if verb == lookupSection.name {
			table = r.install(&lookupSection, m)
		}
		m.env.RawSetString(verb, table)
		table.Metatable = r.metatable(func(_ lua.LValue, name string) lua.LValue {
			kind := r.registry.Kind(name)
			if kind == nil {
				r.vm.Raise("%s.%.60s: %v", verb, name, r.registry.UnknownKind(name))
			}
			table.RawSetString(name, r.bind(kindFunctions(kind)[verb], m, nil))
			return table.RawGetString(name)
		}, func(lua.LValue, string, lua.LValue) {
			r.vm.Raise("%s cannot be assigned to: declare a kind with define.kind", verb)
		})
	}
}
