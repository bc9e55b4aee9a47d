// Package ecs stores entities and their components. Components lie in dense
// columns, in the order in which they were added, and may be added and removed
// during a pass.
package ecs

// Entity names a slot and one of its occupants, so a stale one is never mistaken
// for the slot's next. The zero Entity is none.
type Entity struct{ slot, generation uint32 }

// None is no entity.
var None Entity

// Slot returns a small number that no other living entity has.
func (e Entity) Slot() int { return int(e.slot) }

// Pool hands out entities.
type Pool struct {
	generations []uint32
	free        []uint32
}

// New returns a living entity.
func (p *Pool) New() Entity {
	if last := len(p.free) - 1; last >= 0 {
		slot := p.free[last]
		p.free = p.free[:last]
		return Entity{slot, p.generations[slot]}
	}
	p.generations = append(p.generations, 1)
	return Entity{uint32(len(p.generations) - 1), 1}
}

// Alive tells whether e has been made and not yet freed.
func (p *Pool) Alive(e Entity) bool {
	return e != None && e.Slot() < len(p.generations) && p.generations[e.slot] == e.generation
}

// Free ends e, if it is alive. Its components must have been removed.
func (p *Pool) Free(e Entity) {
	if p.Alive(e) {
		p.generations[e.slot]++
		p.free = append(p.free, e.slot)
	}
}

// Len returns how many entities are alive.
func (p *Pool) Len() int { return len(p.generations) - len(p.free) }
