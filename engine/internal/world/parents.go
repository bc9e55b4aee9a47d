package world

import "github.com/perilune-engine/perilune/engine/internal/ecs"

// Parents knows what is attached to what. Transforms.Attach and Transforms.Detach change that.
type Parents struct {
	links ecs.Set[parentLink] // only of entities that have had a parent or a child
	work  *Work
}

type parentLink struct {
	parent   ecs.Entity
	children []ecs.Entity
}

// Of returns what e is attached to, or None.
func (p *Parents) Of(e ecs.Entity) ecs.Entity {
	if link := p.links.Get(e); link != nil {
		return link.parent
	}
	return ecs.None
}

// Children returns what is attached to e, for reading.
func (p *Parents) Children(e ecs.Entity) []ecs.Entity {
	if link := p.links.Get(e); link != nil {
		return link.children
	}
	return nil
}

// set takes None for no parent.
func (p *Parents) set(e, parent ecs.Entity) {
	if link := p.links.Get(e); link != nil {
		if old := p.links.Get(link.parent); old != nil {
			old.children = p.work.without(old.children, e)
		}
		link.parent = ecs.None
	}
	if parent == ecs.None {
		return
	}
	p.ensureLink(e).parent = parent
	link := p.ensureLink(parent)
	link.children = append(link.children, e)
}

func (p *Parents) ensureLink(e ecs.Entity) *parentLink {
	if !p.links.Has(e) {
		p.links.Put(e, parentLink{})
	}
	return p.links.Get(e)
}

func (p *Parents) remove(e ecs.Entity) { p.links.Remove(e) }
