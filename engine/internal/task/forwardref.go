package task

// forwardRef is a reference that can be redirected without knowing who holds it: a node of a union-find forest.
// However many have been redirected to one target, each keeps only a few others alive.
type forwardRef[T any] struct {
	target *T // in a root
	parent *forwardRef[T]
	rank   int
}

func (a *forwardRef[T]) root() *forwardRef[T] {
	for a.parent != nil {
		a = a.parent
	}
	return a
}

func (a *forwardRef[T]) get() *T { return a.root().target }

// redirect makes a, and all that were redirected to it, refer to what another does, from now on.
func (a *forwardRef[T]) redirect(to *forwardRef[T]) {
	target := to.get()
	lower, higher := a.root(), to.root()
	if lower.rank > higher.rank {
		lower, higher = higher, lower
	}
	lower.parent = higher
	lower.target = nil
	higher.rank = max(higher.rank, lower.rank+1)
	higher.target = target
}
