package entity

import (
	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/task"
)

// Objects is what an entity has spawned from the objects of its terrain's map.
type Objects struct {
	Spawned []SpawnedObject // in the order of the map
	Terrain *defs.Terrain   // that they came from
	// Update brings them into line with the map. It is called after each reload.
	Update task.Script
}

// SpawnedObject is an object and its entity, which may have died since.
type SpawnedObject struct {
	*defs.MapObject
	Entity *Entity
}

// DestroyObject destroys the entity of one, unless a player controls that.
func (s *Store) DestroyObject(o SpawnedObject) {
	if o.Entity.Controller == nil {
		s.Destroy(o.Entity)
	}
}

func (s *Store) destroyObjects(e *Entity) {
	if e.Objects == nil {
		return
	}
	spawned := e.Objects.Spawned
	e.Objects = nil
	for _, o := range spawned {
		s.DestroyObject(o)
	}
}

// UpdateObjects follows a reload, which may have changed any map.
func (s *Store) UpdateObjects() {
	var owners []*Entity
	for e := range s.All {
		if e.Objects != nil {
			owners = append(owners, e)
		}
	}
	for _, e := range owners {
		if e.Alive() {
			s.tasks.Call(e.Objects.Update, &e.Owner)
		}
	}
}

// countMemory may be called on nil.
func (o *Objects) countMemory(census *sandbox.Census) {
	const objectBytes = 16
	if o == nil {
		return
	}
	for _, spawned := range o.Spawned {
		census.Add(objectBytes)
		census.Visit(spawned.Entity.Handle())
	}
}

// migrateTerrain gives an entity its definition's map. The edits to its old one stay, if they mean the same in that.
func (s *Store) migrateTerrain(e *Entity, old *defs.Set, was *defs.Entity) {
	set, ref := s.loaded.Set, e.Def.Look.Terrain
	had := old.Catalog.Terrains.At(was.Look.Terrain)
	before, after := old.Terrains.At(was.Look.Terrain), set.Terrains.At(ref)
	switch {
	case before == nil || after == nil || before.Level == nil && after.Level == nil:
	case before.Level == nil || after.Level == nil || !after.Level.HasTilesOf(before.Level):
		had = nil
	}
	s.world.Terrain.Replace(e.Entity, ref, had)
	// An infinite map that grows up or to the left stays where it is under everyone's feet.
	if before != nil && after != nil && ref == was.Look.Terrain && after.Origin() != before.Origin() {
		growth := after.Origin().Sub(before.Origin()).Scale(after.Scale)
		s.world.Transforms.SetPosition(e.Entity, s.Position(e).Add(growth))
	}
}
