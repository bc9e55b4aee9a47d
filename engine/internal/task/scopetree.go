package task

// scopeNode is a scope's place in the tree that world.find searches. It differs from the tree of owners, since an
// entity is within the scope that spawned it, but does not end with it.
//
// A node that no owner is directly within can gain nothing more. If it has one child, the two mean the same, so
// the child replaces it. The tree therefore stays as small as what is alive, however long a chain of scopes is.
type scopeNode struct {
	parent   *scopeNode
	children list[*scopeNode]
	sibling  link[*scopeNode]
	owners   int
	alias    *forwardRef[scopeNode]

	// The last Search that passed here, and its answer.
	search int
	inside bool
}

// newScopeNode returns one that has a single owner. The parent may be nil.
func newScopeNode(parent *scopeNode) *scopeNode {
	n := &scopeNode{owners: 1}
	n.alias = &forwardRef[scopeNode]{target: n}
	n.setParent(parent)
	return n
}

func (n *scopeNode) setParent(parent *scopeNode) {
	n.sibling.remove()
	n.parent = parent
	if parent != nil {
		parent.children.push(&n.sibling, n)
	}
}

// release is called by an owner that is no longer within it.
func (n *scopeNode) release() {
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
	n := scope.scope.node.get()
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
