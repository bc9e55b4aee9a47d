package entity

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/luavalue"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/internal/suggest"
	"github.com/perilune-engine/perilune/net/scene"
)

// View is one entity's row of one component, as scripts hold it.
type View struct {
	handle     lua.LUserData
	entity     *Entity
	component  *defs.Component
	last       []lua.LValue // its values when the component was last removed
	diedWithIt bool         // the entity had the component when it died
	orphaned   bool         // a reload has done away with its component, so its entity no longer lists it
}

// Handle returns what scripts know it by.
func (v *View) Handle() *lua.LUserData { return &v.handle }

func (v *View) String() string { return fmt.Sprintf("the %s of %v", v.component.ID, v.entity) }

func (e *Entity) findView(id string) *View {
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

func (e *Entity) placeOfView(id string) int {
	place, _ := slices.BinarySearchFunc(e.views, id, func(v *View, id string) int {
		return strings.Compare(v.component.ID, id)
	})
	return place
}

// viewOf makes a view if the entity has none of a component yet.
func (c *Components) viewOf(e *Entity, ref scene.Ref) *View {
	component := c.loaded.Set.Components.At(ref)
	v := e.findView(component.ID)
	if v == nil {
		v = &View{entity: e, component: component}
		v.handle = lua.LUserData{Value: v, Metatable: c.ViewMetatable}
		e.views = slices.Insert(e.views, e.placeOfView(component.ID), v)
	}
	return v
}

// ReadView is the __index of views.
func (c *Components) ReadView(handle lua.LValue, name string) lua.LValue {
	v := luavalue.Unwrap[View](handle)
	column := c.columnOf(v, name)
	if cell := c.cell(v, column); cell != nil {
		return *cell
	}
	return v.last[column]
}

// WriteView is the __newindex of views.
func (c *Components) WriteView(handle lua.LValue, name string, value lua.LValue) {
	v := luavalue.Unwrap[View](handle)
	column := c.columnOf(v, name)
	field := &v.component.Type.Fields[column]
	if problem := field.Type.Check(c.loaded.Registry, value); problem != nil {
		c.vm.Raise("%s: %v", v.component.ID, problem.Under(field.Name))
	}
	if !v.entity.Alive() {
		c.vm.Raise("%v is dead: test its alive first", v.entity)
	}
	cell := c.cell(v, column)
	if cell == nil {
		c.vm.Raise("%v has been removed", v)
		return
	}
	*cell = value
}

// columnOf raises an error if the view's component has no field of a name.
func (c *Components) columnOf(v *View, name string) int {
	column, known := v.component.Type.Index(name)
	if !known {
		var names []string
		for _, field := range v.component.Type.Fields {
			names = append(names, field.Name)
		}
		schema.ChargeHint(c.loaded.Registry, name, names)
		c.vm.Raise("component %s has no field %.60q%s", v.component.ID, name, suggest.Hint(name, names))
	}
	return column
}

// isCurrent is false if a reload has done away with the view's component.
func (c *Components) isCurrent(v *View) bool {
	return v.component == c.loaded.Set.Components.At(v.component.Ref)
}

// cell returns where a field is kept, or nil if the entity no longer has the component.
func (c *Components) cell(v *View, column int) *lua.LValue {
	if !c.isCurrent(v) {
		return nil
	}
	return c.Table(v.component.Ref).Cell(v.entity.Entity, column)
}
