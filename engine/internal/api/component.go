package api

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/internal/suggest"
	"github.com/perilune-engine/perilune/net/scene"
)

// view is one entity's row of one component, as scripts hold it.
type view struct {
	entity     *entity
	component  *defs.Component
	handle     *lua.LUserData
	last       []lua.LValue // its values when the component was last removed
	diedWithIt bool
	orphaned   bool // a reload has done away with its component, so its entity no longer lists it
}

// componentTable is the rows of one component.
type componentTable struct {
	*ecs.Table[lua.LValue]
	author *loaded // nil if a reload has done away with it
}

func (v *view) String() string { return fmt.Sprintf("the %s of %v", v.component.ID, v.entity) }

var componentParam = schema.Need("component", schema.ID("component"), "")

var componentMethods = []function{{
	name: "get", params: params(componentParam), returns: "table?",
	doc: "Returns a view of a component, whose fields can be read and assigned, or nil if it has none.",
	call: func(c call) int {
		e, id := c.self().(*entity), c.text(0)
		v := e.findView(id)
		if v != nil && (v.diedWithIt || c.isCurrent(v) && c.components[v.component.Ref-1].Has(e.Entity)) {
			return c.give(v.handle)
		}
		if ref := c.Set.Ref("component", id); c.components[ref-1].Has(e.Entity) {
			return c.give(c.viewOf(e, ref).handle)
		}
		return c.give(lua.LNil)
	},
}, {
	name: "add", params: params(componentParam, schema.May("fields", schema.Table, "")), returns: "table",
	doc: "Gives it a component, or sets some fields of the one that it has. Returns the view.",
	call: func(c call) int {
		e, ref := c.livingSelf(), c.Set.Ref("component", c.text(0))
		if c.arg(1) != lua.LNil {
			if problem := c.Set.Components.At(ref).Type.Check(c.registry, c.arg(1)); problem != nil {
				c.fail("%s: %v", c.text(0), problem)
			}
		}
		column := c.components[ref-1]
		row := c.newRow(ref, column.AppendRow(nil, e.Entity), c.arg(1))
		// Its index grows to reach the entity, and the entity's own lists are shifted.
		c.vm.Charge(max(0, e.Slot()-column.Slots())/4 + len(e.views)/16)
		c.putComponent(e, ref, row)
		return c.give(c.viewOf(e, ref).handle)
	},
}, {
	name: "remove", params: params(componentParam), doc: "Takes a component away, if it has it.",
	call: func(c call) int {
		if e, ref := c.livingSelf(), c.Set.Ref("component", c.text(0)); c.components[ref-1].Has(e.Entity) {
			c.vm.ChargeTime(len(e.views) / 16)
			c.removeComponent(e, ref)
		}
		return 0
	},
}}

// newRow returns a component's values: those given, or else those that it has, or else its defaults.
func (r *Runtime) newRow(ref scene.Ref, present []lua.LValue, given lua.LValue) []lua.LValue {
	record := r.Set.Components.At(ref).Type
	r.vm.Charge(visitCost * len(record.Fields))
	values, row := record.Read(given), make([]lua.LValue, len(record.Fields))
	for i, field := range record.Fields {
		switch {
		case values.Has(field.Name):
			row[i] = values.Get(field.Name)
		case present != nil:
			row[i] = present[i]
		default:
			row[i] = schema.Copy(r.lua, r.registry, field.Default)
		}
	}
	return row
}

func (r *Runtime) startingRow(start defs.Start) []lua.LValue {
	return r.newRow(start.Component, nil, schema.Copy(r.lua, r.registry, start.Fields))
}

func (r *Runtime) putComponent(e *entity, ref scene.Ref, row []lua.LValue) {
	r.components[ref-1].Put(e.Entity, row)
	if place, has := slices.BinarySearch(e.components, ref); !has {
		e.components = slices.Insert(e.components, place, ref)
	}
}

func (e *entity) findView(id string) *view {
	const quickerThanSearching = 16
	views := e.views
	if len(views) > quickerThanSearching {
		place := e.placeOfView(id)
		views = views[place:min(place+1, len(views))]
	}
	for _, v := range views {
		if v.component.ID == id {
			return v
		}
	}
	return nil
}

func (e *entity) placeOfView(id string) int {
	place, _ := slices.BinarySearchFunc(e.views, id, func(v *view, id string) int {
		return strings.Compare(v.component.ID, id)
	})
	return place
}

func (r *Runtime) viewOf(e *entity, ref scene.Ref) *view {
	v := e.findView(r.Set.Components.At(ref).ID)
	if v == nil {
		v = &view{entity: e, component: r.Set.Components.At(ref)}
		v.handle = &lua.LUserData{Value: v, Metatable: r.viewClass}
		e.views = slices.Insert(e.views, e.placeOfView(v.component.ID), v)
	}
	return v
}

func (r *Runtime) removeComponent(e *entity, ref scene.Ref) {
	v := r.viewOf(e, ref)
	v.last, v.diedWithIt = r.components[ref-1].AppendRow(nil, e.Entity), e.remains != nil
	r.components[ref-1].Remove(e.Entity)
	place, _ := slices.BinarySearch(e.components, ref)
	e.components = slices.Delete(e.components, place, place+1)
}

func (r *Runtime) hasAll(id ecs.Entity, components []scene.Ref) bool {
	return !slices.ContainsFunc(components, func(ref scene.Ref) bool { return !r.components[ref-1].Has(id) })
}

// viewField returns the view and the column that an index or an assignment names.
func (r *Runtime) viewField(handle lua.LValue, name string) (*view, int) {
	v := unwrap[view](handle)
	column, known := v.component.Type.Index(name)
	if !known {
		var names []string
		for _, field := range v.component.Type.Fields {
			names = append(names, field.Name)
		}
		schema.ChargeHint(r.registry, name, names)
		r.vm.Raise("component %s has no field %.60q%s", v.component.ID, name, suggest.Hint(name, names))
	}
	return v, column
}

// isCurrent is false if a reload has done away with the view's component.
func (r *Runtime) isCurrent(v *view) bool { return v.component == r.Set.Components.At(v.component.Ref) }

// cell returns where a field is kept, or nil if the entity no longer has the component.
func (r *Runtime) cell(v *view, column int) *lua.LValue {
	if !r.isCurrent(v) {
		return nil
	}
	return r.components[v.component.Ref-1].Cell(v.entity.Entity, column)
}

func (r *Runtime) readView(handle lua.LValue, name string) lua.LValue {
	v, column := r.viewField(handle, name)
	if cell := r.cell(v, column); cell != nil {
		return *cell
	}
	return v.last[column]
}

func (r *Runtime) writeView(handle lua.LValue, name string, value lua.LValue) {
	v, column := r.viewField(handle, name)
	field := &v.component.Type.Fields[column]
	if problem := field.Type.Check(r.registry, value); problem != nil {
		r.vm.Raise("%s: %v", v.component.ID, problem.Under(field.Name))
	}
	switch cell := r.cell(v, column); {
	case v.entity.remains != nil:
		r.vm.Raise("%v is dead: test its alive first", v.entity)
	case cell == nil:
		r.vm.Raise("%v has been removed", v)
	default:
		*cell = value
	}
}
