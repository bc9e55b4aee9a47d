package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/schema"
)

var componentParam = schema.Required("component", schema.ID("component"), "")

var componentMethods = []Function{{
	Name:    "get",
	Doc:     "Returns a view of a component, whose fields can be read and assigned, or nil if the entity lacks it.",
	Params:  Params(componentParam),
	Returns: "table?",
	Run: func(c Call) int {
		if view := c.Sim.Entities.Components.Get(c.self().(*entity.Entity), c.Text(0)); view != nil {
			return c.Return(view.Handle())
		}
		return c.Return(lua.LNil)
	},
}, {
	Name:    "add",
	Doc:     "Gives the entity a component, or sets some fields of the one that it has. Returns the view.",
	Params:  Params(componentParam, schema.Optional("fields", schema.Table, "")),
	Returns: "table",
	Run:     addComponent,
}, {
	Name:   "remove",
	Doc:    "Takes a component from the entity, if it has it.",
	Params: Params(componentParam),
	Run: func(c Call) int {
		c.Sim.Entities.Components.Remove(c.livingSelf(), c.ref("component", c.Text(0)))
		return 0
	},
}}

func addComponent(c Call) int {
	e := c.livingSelf()
	ref, fields := c.ref("component", c.Text(0)), c.Arg(1)
	if fields != lua.LNil {
		if problem := c.check(c.defs().Components.At(ref).Type, fields); problem != nil {
			c.Fail("%s: %v", c.Text(0), problem)
		}
	}
	return c.Return(c.Sim.Entities.Components.Add(e, ref, fields).Handle())
}
