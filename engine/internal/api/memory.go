package api

// What Go holds for a mod, which counts as that mod's memory. Sizes are fixed estimates, as in the sandbox.

import (
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
)

const (
	// A living entity is bounded by the limit on entities. A dead one lasts as long as its handle does.
	deadEntityBytes = 512
	viewBytes       = 96
	fieldBytes      = 24 // of a component
	indexBytes      = 8  // in a component's index, for each entity that there has been at once
	playerBytes     = 1024
	taskBytes       = 256
	scopeBytes      = 384 // beside its task

	// The tables that scripts are given.
	recordBytes = 800
	itemBytes   = 40
)

func (r *Runtime) countMemory(m *loaded, census *sandbox.Census) {
	for _, value := range m.modules {
		census.Visit(value)
	}
	census.Visit(m.options)
	census.Visit(m.versions)
	m.payer.CountMemory(census)
	r.registry.Visit(m.Mod, census.Visit)
	for seat := range r.seats {
		census.Visit(r.seats[seat].value())
		census.Visit(r.away[seat].value())
	}
	if r.World != nil {
		r.countWorld(m, census)
	}
}

func (r *Runtime) countWorld(m *loaded, census *sandbox.Census) {
	for id := range r.entities.Entities {
		if e := r.entityOf(id); e.spawner == m {
			r.countLiving(e, census)
		}
	}
	for _, c := range r.components {
		if c.author == m {
			census.Add(c.Slots() * indexBytes)
		}
	}
	// A hit hands out the handle of what fired the bullet.
	for v := range r.Bullets.All {
		if source := v.Tag.source; source.remains != nil && source.spawner == m {
			census.Visit(source.handle)
		}
	}
}

func (r *Runtime) countLiving(e *entity, census *sandbox.Census) {
	e.countFields(census)
	for _, ref := range e.components {
		c := r.components[ref-1]
		census.Add(c.Fields() * fieldBytes)
		for field := range c.Fields() {
			census.Visit(*c.Cell(e.Entity, field))
		}
	}
	census.Add(r.World.EditedCells(e.Entity))
}

// countFields counts what an entity has whether it is alive or dead.
func (e *entity) countFields(census *sandbox.Census) {
	census.Visit(e.data)
	census.Visit(e.player.value())
	for _, v := range e.views {
		census.Add(viewBytes + len(v.last)*fieldBytes)
		for _, value := range v.last {
			census.Visit(value)
		}
	}
}

// Payer implements sandbox.Holder.
func (e *entity) Payer() *sandbox.Account { return e.spawner.payer.Account }

// CountMemory implements sandbox.Holder. A living entity counts whether or not a script has its handle.
func (e *entity) CountMemory(census *sandbox.Census) {
	if e.remains != nil {
		census.Add(deadEntityBytes)
		census.Visit(e.remains.parent.value())
		e.countFields(census)
	}
}

// Payer implements sandbox.Holder.
func (v *view) Payer() *sandbox.Account { return nil }

// CountMemory implements sandbox.Holder.
func (v *view) CountMemory(census *sandbox.Census) {
	census.Visit(v.entity.handle)
	if v.orphaned {
		census.Add(viewBytes + len(v.last)*fieldBytes)
		for _, value := range v.last {
			census.Visit(value)
		}
	}
}

// Payer implements sandbox.Holder.
func (p *player) Payer() *sandbox.Account { return nil }

// CountMemory implements sandbox.Holder.
func (p *player) CountMemory(census *sandbox.Census) {
	census.Add(playerBytes)
	census.Visit(p.data)
}

// Payer implements sandbox.Holder.
func (t *taskHandle) Payer() *sandbox.Account { return nil }

// CountMemory implements sandbox.Holder.
func (t *taskHandle) CountMemory(census *sandbox.Census) {
	census.Add(taskBytes)
	if t.IsScope() {
		census.Add(scopeBytes)
	}
}

// Memory is engine.Match.Memory, which explains it.
func (r *Runtime) Memory() int { return r.vm.Held() + r.World.TotalFootprint() }

// engineBytes returns what the engine keeps for each mod's living entities, which their number bounds.
func (r *Runtime) engineBytes() map[*loaded]int {
	bytes := map[*loaded]int{}
	for id := range r.entities.Entities {
		bytes[r.entityOf(id).spawner] += r.World.Footprint(id)
	}
	return bytes
}
