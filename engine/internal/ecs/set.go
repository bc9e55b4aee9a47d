package ecs

// Set is a component that is declared in Go: one column of T. The zero Set is empty.
type Set[T any] struct {
	index
	values []T
}

// Get returns e's value, or nil. The pointer is good until the next Put or Remove.
func (s *Set[T]) Get(e Entity) *T {
	if row := s.row(e); row >= 0 {
		return &s.values[row]
	}
	return nil
}

// Put adds or replaces e's value.
func (s *Set[T]) Put(e Entity, value T) {
	if row := s.row(e); row >= 0 {
		s.values[row] = value
		return
	}
	s.packIfSparse()
	s.appendRow(e)
	s.values = append(s.values, value)
}

// Remove takes the component from e, if it has it.
func (s *Set[T]) Remove(e Entity) {
	if row := s.row(e); row >= 0 {
		clear(s.values[row : row+1])
		s.removeRow(row)
		s.packIfSparse()
	}
}

func (s *Set[T]) packIfSparse() {
	if s.needsPacking() {
		s.values = closeHoles(&s.index, s.values)
		s.pack()
	}
}
