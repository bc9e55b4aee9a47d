package sandbox

import lua "github.com/yuin/gopher-lua"

// sorter is a quicksort on a median of three that makes the comparisons of
// Lua 5.1's, so that equal items end in the same order. It reads the table anew
// for each one, since a comparator may change it.
type sorter struct {
	stack      *stack
	tables     tableOps
	table      *Table
	comparator value // or nil
}

func tableSort(c Args) int {
	by := sorter{stack: c.stack, tables: c.tables(), table: c.tableArg(1)}
	if !c.arg(2).isNil() {
		by.comparator = c.functionArg(2)
	}
	by.sort(1, c.tables().length(by.table))
	return 0
}

func (s sorter) at(i int) value { return s.tables.getInt(s.table, i) }

func (s sorter) before(a, b value) bool {
	s.stack.charge(2)
	if s.comparator.isNil() {
		return s.less(a, b)
	}
	return s.stack.callBack(s.comparator, a, b).isTrue()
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
func (s sorter) less(left, right value) bool {
	if left.isNumber() && right.isNumber() {
		return left.num < right.num
	}
	a, isString := left.ref.(lua.LString)
	if b, bothAre := right.ref.(lua.LString); isString && bothAre {
		s.stack.charge(1 + min(hashCost(a), hashCost(b)))
		return a < b
	}
	overload := sharedMetamethod(left, right, lessEvent)
	if overload.isNil() {
		s.stack.comparisonError(left, right)
	}
	return s.stack.callBack(overload, left, right).isTrue()
}
