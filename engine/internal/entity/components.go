package entity

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/loader"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/scene"
)

// fieldCost is the instructions billed for each field of a new row.
const fieldCost = 3

// Components is the rows of the components that mods define.
type Components struct {
	// ViewMetatable is that of the handles of views. It must be set before an entity is spawned.
	ViewMetatable *sandbox.Table

	tables []componentTable // at each component's Ref - 1

	vm      *sandbox.VM
	loaded  *loader.Loaded
	scripts *loader.Scripts
}

// componentTable is the rows of one component.
type componentTable struct {
	*ecs.Table[lua.LValue]
	author *loader.Mod // nil if a reload has done away with it
}

// Reset makes an empty table for each component that is loaded.
func (c *Components) Reset() {
	c.tables = make([]componentTable, len(c.loaded.Set.Components))
	for i, component := range c.loaded.Set.Components {
		if component.Def == nil {
			c.tables[i].Table = ecs.NewTable[lua.LValue](0)
			continue
		}
		c.tables[i].Table = ecs.NewTable[lua.LValue](len(component.Type.Fields))
		c.tables[i].author = c.scripts.Known(component.Sites[0].Mod.ID)
	}
}

// Table returns a component's rows, for reading.
func (c *Components) Table(ref scene.Ref) *ecs.Table[lua.LValue] { return c.tables[ref-1].Table }

// HasAll tells whether an entity has each of some components.
func (c *Components) HasAll(id ecs.Entity, refs []scene.Ref) bool {
	for _, ref := range refs {
		if !c.Table(ref).Has(id) {
			return false
		}
	}
	return true
}

// Get returns the view of the component with an id, or nil if an entity lacks it.
// A dead entity has those that it died with.
func (c *Components) Get(e *Entity, id string) *View {
	v := e.findView(id)
	if v != nil && (v.diedWithIt || c.isCurrent(v) && c.Table(v.component.Ref).Has(e.Entity)) {
		return v
	}
	if ref := c.loaded.Set.Ref("component", id); c.Table(ref).Has(e.Entity) {
		return c.viewOf(e, ref)
	}
	return nil
}

// Add gives an entity a component, or sets some fields of the one that it has. They have been checked, or are nil.
func (c *Components) Add(e *Entity, ref scene.Ref, fields lua.LValue) *View {
	table := c.Table(ref)
	row := c.newRow(ref, table.AppendRow(nil, e.Entity), fields)
	// The table's index grows to reach the entity, and the entity's own lists are shifted.
	c.vm.Charge(max(0, e.Slot()-table.Slots())/4 + len(e.views)/16)
	c.put(e, ref, row)
	return c.viewOf(e, ref)
}

// Remove takes a component from an entity, if it has it.
func (c *Components) Remove(e *Entity, ref scene.Ref) {
	if c.Table(ref).Has(e.Entity) {
		c.vm.ChargeTime(len(e.views) / 16)
		c.remove(e, ref)
	}
}

// StartingRows returns the values of each component that a definition's entities start with.
func (c *Components) StartingRows(def *defs.Entity) [][]lua.LValue {
	rows := make([][]lua.LValue, len(def.Components))
	for i, start := range def.Components {
		rows[i] = c.startingRow(start)
	}
	return rows
}

func (c *Components) startingRow(start defs.StartingComponent) []lua.LValue {
	return c.newRow(start.Component, nil, schema.Copy(c.vm, c.loaded.Registry, start.Fields))
}

// newRow returns a component's values: those given, or else those that it has, or else its defaults.
func (c *Components) newRow(ref scene.Ref, present []lua.LValue, given lua.LValue) []lua.LValue {
	record := c.loaded.Set.Components.At(ref).Type
	c.vm.Charge(fieldCost * len(record.Fields))
	values := record.Read(given)
	row := make([]lua.LValue, len(record.Fields))
	for i, field := range record.Fields {
		switch {
		case values.Has(field.Name):
			row[i] = values.Get(field.Name)
		case present != nil:
			row[i] = present[i]
		default:
			row[i] = schema.Copy(c.vm, c.loaded.Registry, field.Default)
		}
	}
	return row
}

func (c *Components) put(e *Entity, ref scene.Ref, row []lua.LValue) {
	c.Table(ref).Put(e.Entity, row)
	if place, has := slices.BinarySearch(e.components, ref); !has {
		e.components = slices.Insert(e.components, place, ref)
	}
}

func (c *Components) remove(e *Entity, ref scene.Ref) {
	v := c.viewOf(e, ref)
	v.last = c.Table(ref).AppendRow(nil, e.Entity)
	v.diedWithIt = !e.Alive()
	c.Table(ref).Remove(e.Entity)
	place, _ := slices.BinarySearch(e.components, ref)
	e.components = slices.Delete(e.components, place, place+1)
}
