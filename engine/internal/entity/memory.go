package entity

import (
	"github.com/perilune-engine/perilune/engine/internal/loader"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
)

// What Go holds for a mod counts as that mod's memory. Sizes are fixed estimates, as in the sandbox.
const (
	// A living entity is bounded by the limit on entities. A dead one lasts as long as its handle does.
	deadEntityBytes = 512
	viewBytes       = 96
	fieldBytes      = 24 // of a component
	indexBytes      = 8  // in a component's index, for each entity that there has been at once
)

// CountMemory adds the living entities that a mod has spawned, and the indexes of the components that it has defined.
func (s *Store) CountMemory(m *loader.Mod, census *sandbox.Census) {
	for e := range s.All {
		if e.Spawner == m {
			s.countLiving(e, census)
		}
	}
	for _, table := range s.Components.tables {
		if table.author == m {
			census.Add(table.Slots() * indexBytes)
		}
	}
}

func (s *Store) countLiving(e *Entity, census *sandbox.Census) {
	e.countFields(census)
	for _, ref := range e.components {
		table := s.Components.Table(ref)
		census.Add(table.Fields() * fieldBytes)
		for field := range table.Fields() {
			census.Visit(*table.Cell(e.Entity, field))
		}
	}
	census.Add(s.world.Terrain.EditedCells(e.Entity))
	e.Objects.countMemory(census)
}

// countFields counts what an entity has whether it is alive or dead.
func (e *Entity) countFields(census *sandbox.Census) {
	census.Visit(e.Data)
	if e.Controller != nil {
		census.Visit(e.Controller)
	}
	for _, v := range e.views {
		v.countFields(census)
	}
}

// Payer implements sandbox.Holder.
func (e *Entity) Payer() *sandbox.Account { return e.Spawner.Payer.Account }

// CountMemory implements sandbox.Holder. A living entity is counted by its Store, whether or not a script holds it.
func (e *Entity) CountMemory(census *sandbox.Census) {
	if e.final != nil {
		census.Add(deadEntityBytes)
		census.Visit(e.final.parent.Value())
		e.countFields(census)
	}
}

// Payer implements sandbox.Holder.
func (v *View) Payer() *sandbox.Account { return nil }

// CountMemory implements sandbox.Holder.
func (v *View) CountMemory(census *sandbox.Census) {
	census.Visit(v.entity.Handle())
	if v.orphaned {
		v.countFields(census)
	}
}

func (v *View) countFields(census *sandbox.Census) {
	census.Add(viewBytes + len(v.last)*fieldBytes)
	for _, value := range v.last {
		census.Visit(value)
	}
}
