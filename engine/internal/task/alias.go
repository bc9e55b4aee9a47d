package task

// alias is a reference that can be redirected without knowing who holds it: a node of a union-find forest.
// However many have been redirected to one target, each keeps only a few others alive.
type alias[T any] struct {
	target *T // in a root
	parent *alias[T]
	rank   int
}

func (a *alias[T]) root() *alias[T] {
	for a.parent != nil {
		a = a.parent
	}
	return a
}

func (a *alias[T]) get() *T { return a.root().target }

// redirect makes a, and all that were redirected to it, refer to what another does, from now on.
func (a *alias[T]) redirect(to *alias[T]) {
	lower, higher, target := a.root(), to.root(), to.get()
	if lower.rank > higher.rank {
		lower, higher = higher, lower
	}
	lower.parent, lower.target = higher, nil
	higher.rank, higher.target = max(higher.rank, lower.rank+1), target
}
