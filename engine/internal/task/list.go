package task

// list is a doubly linked list whose items bring their own links. Unlike container/list it allocates nothing,
// and unlike a slice it keeps neither dead items nor spare room.
type list[T any] struct{ first, last *link[T] }

type link[T any] struct {
	item           T
	list           *list[T] // nil unless it is in one
	previous, next *link[T]
}

func (l *list[T]) empty() bool { return l.first == nil }

func (l *list[T]) hasOne() bool { return l.first != nil && l.first == l.last }

// push appends an item, by a link that is in no list.
func (l *list[T]) push(k *link[T], item T) { l.insert(k, item, l.last, nil) }

func (l *list[T]) insert(k *link[T], item T, previous, next *link[T]) {
	*k = link[T]{item, l, previous, next}
	if previous == nil {
		l.first = k
	} else {
		previous.next = k
	}
	if next == nil {
		l.last = k
	} else {
		next.previous = k
	}
}

// remove takes a link out of its list, if it is in one.
func (k *link[T]) remove() {
	if k.list == nil {
		return
	}
	if k.previous == nil {
		k.list.first = k.next
	} else {
		k.previous.next = k.next
	}
	if k.next == nil {
		k.list.last = k.previous
	} else {
		k.next.previous = k.previous
	}
	*k = link[T]{}
}

// replaceWith moves another link to the place of k, which leaves its list.
func (k *link[T]) replaceWith(other *link[T]) {
	item := other.item
	other.remove()
	k.list.insert(other, item, k, k.next)
	k.remove()
}
