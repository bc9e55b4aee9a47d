package sandbox

import lua "github.com/yuin/gopher-lua"

// sorter is a quicksort on a median of three that makes the comparisons of
// Lua 5.1's, so that equal items end in the same order. It reads the table anew
// for each one, since a comparator may change it.
type sorter struct {
	stack      *stack
	tables     tableOps
	table      *lua.LTable
	comparator *lua.LFunction
}

func tableSort(c builtinCall) int {
	by := sorter{stack: c.stack, tables: c.tables, table: c.tableArg(1)}
	if c.arg(2) != lua.LNil {
		by.comparator = c.functionArg(2)
	}
	by.sort(1, c.tables.length(by.table))
	return 0
}

func (s sorter) at(i int) lua.LValue { return s.tables.getInt(s.table, i) }

func (s sorter) before(a, b lua.LValue) bool {
	s.stack.charge(2)
	if s.comparator == nil {
		return s.less(a, b)
	}
	return lua.LVAsBool(s.stack.call(s.comparator, a, b))
}

func (s sorter) swap(i, j int) {
	s.stack.charge(2)
	a, b := s.at(i), s.at(j)
	s.tables.setInt(s.table, i, b)
	s.tables.setInt(s.table, j, a)
}

// order swaps two items if they are the wrong way round, and reports whether they were.
func (s sorter) order(i, j int) bool {
	wrong := s.before(s.at(j), s.at(i))
	if wrong {
		s.swap(i, j)
	}
	return wrong
}

func (s sorter) sort(low, high int) {
	for low < high {
		s.order(low, high)
		if high-low == 1 {
			return
		}
		middle := (low + high) / 2
		if !s.order(low, middle) {
			s.order(middle, high)
		}
		if high-low == 2 {
			return
		}
		// Recursing on the smaller side keeps Go's stack shallow.
		if split := s.partition(low, middle, high); split-low < high-split {
			s.sort(low, split-1)
			low = split + 1
		} else {
			s.sort(split+1, high)
			high = split - 1
		}
	}
}

// partition moves the item at middle to its place, and returns that.
func (s sorter) partition(low, middle, high int) int {
	pivot := s.at(middle)
	s.swap(middle, high-1)
	for up, down := low, high-1; ; s.swap(up, down) {
		for up++; s.before(s.at(up), pivot); up++ {
			s.checkOrder(up <= high)
		}
		for down--; s.before(pivot, s.at(down)); down-- {
			s.checkOrder(down >= low)
		}
		if down < up {
			s.swap(high-1, up)
			return up
		}
	}
}

func (s sorter) checkOrder(inRange bool) {
	if !inRange {
		s.stack.raise("invalid order function for sorting")
	}
}

// less is the operator <.
func (s sorter) less(left, right lua.LValue) bool {
	switch a := left.(type) {
	case lua.LNumber:
		if b, ok := right.(lua.LNumber); ok {
			return a < b
		}
	case lua.LString:
		if b, ok := right.(lua.LString); ok {
			s.stack.charge(1 + min(hashCost(a), hashCost(b)))
			return a < b
		}
	}
	handler := metafield(left, "__lt")
	if left.Type() != right.Type() || handler == lua.LNil || handler != metafield(right, "__lt") {
		s.stack.comparisonError(left, right)
	}
	return lua.LVAsBool(s.stack.call(handler, left, right))
}
