package task

// nest is a scope's place in the tree that world.find searches. It differs from the tree of owners, since an
// entity is within the scope that spawned it, but does not end with it.
//
// A nest that no owner is directly within can gain nothing more. If it has one child, the two mean the same, so
// the child replaces it. The tree therefore stays as small as what is alive, however long a chain of scopes is.
type nest struct {
	parent   *nest
	children list[*nest]
	sibling  link[*nest]
	owners   int
	alias    *alias[nest]

	// The last Search that passed here, and its answer.
	search int
	inside bool
}

// newNest returns one that has a single owner. The parent may be nil.
func newNest(parent *nest) *nest {
	n := &nest{owners: 1}
	n.alias = &alias[nest]{target: n}
	n.setParent(parent)
	return n
}

func (n *nest) setParent(parent *nest) {
	n.sibling.remove()
	n.parent = parent
	if parent != nil {
		parent.children.push(&n.sibling, n)
	}
}

// release is called by an owner that is no longer within it.
func (n *nest) release() {
	n.owners--
	for n != nil && n.owners == 0 && n.children.empty() {
		parent := n.parent
		n.setParent(nil)
		n = parent
	}
	if n != nil && n.owners == 0 && n.children.hasOne() {
		child := n.children.first.item
		child.setParent(n.parent)
		n.setParent(nil)
		n.alias.redirect(child.alias)
	}
}

// Search tells which owners are within a scope. It is good until a script runs, or the next one is begun.
type Search struct {
	// Steps counts the scopes that it has visited, each once.
	Steps int

	number int
}

// Search begins one for a task that IsScope.
func (s *Scheduler) Search(scope *Task) Search {
	s.searches++
	n := scope.scope.nest.get()
	n.search, n.inside = s.searches, true
	return Search{number: s.searches}
}

// Finds tells whether an owner is within the scope, at any depth.
func (s *Search) Finds(o *Owner) bool {
	known := o.within
	for known != nil && known.search != s.number {
		known = known.parent
	}
	inside := known != nil && known.inside
	for n := o.within; n != known; n = n.parent {
		n.search, n.inside = s.number, inside
		s.Steps++
	}
	return inside
}
