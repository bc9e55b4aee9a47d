package sandbox

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

const (
	// A table with more named fields than this, or with a longer name, is a dictionary.
	maxShapeNames, maxShapeName = 127, 63
	// fewNames are quicker to compare one by one than to look up.
	fewNames = 8
)

// What the shapes of one VM may take, in bytes. Scripts are not billed for shapes, and cannot tell whether a
// table has one. Names that are computed have a budget of their own, so that they cannot use up that of the rest.
const (
	writtenShapeBytes, computedShapeBytes = 4 << 20, 1 << 20
	shapeBytes, shapeNameBytes            = 256, 64
)

// shape is the names of a table's fields, in their order of insertion. Tables that were given the same names
// in the same order share one, so an instruction can remember where it found a field. Its names never change.
type shape struct {
	names  []lua.LValue
	serial uint8 // spreads shapes over a site's other caches
	// slots has the place of each name, if there are more than a few. It is shared with the shapes
	// that extend this one's names in place, so a place past the end is theirs.
	slots map[string]int
	// events has 1 more than the place of each metamethod, or 0.
	events [eventCount]int8

	class      *Class // of the objects that have a table of this shape as their metatable
	budget     *shapeBudget
	children   map[string]*shape
	isExtended bool   // a child has appended to names and slots in place
	spare      *Table // an emptied record: see Recycle
}

type shapeBudget struct {
	written, computed int
	lastSerial        uint8
}

// noShape is the shape of every dictionary, and no instruction remembers it.
var noShape = &shape{}

func newRootShape() *shape {
	return &shape{budget: &shapeBudget{written: writtenShapeBytes, computed: computedShapeBytes}}
}

// find returns the place of a name, or -1.
func (s *shape) find(name string) int {
	if s.slots != nil {
		if slot, found := s.slots[name]; found && slot < len(s.names) {
			return slot
		}
		return -1
	}
	for slot, other := range s.names {
		if string(other.(lua.LString)) == name {
			return slot
		}
	}
	return -1
}

// with returns the shape that has one more name, or nil if the table should become a dictionary.
func (s *shape) with(name string, isComputed bool) *shape {
	if child := s.children[name]; child != nil {
		return child
	}
	left := &s.budget.written
	if isComputed {
		left = &s.budget.computed
	}
	if *left < 0 || len(s.names) == maxShapeNames || len(name) > maxShapeName {
		return nil
	}
	child := &shape{names: s.names, slots: s.slots, events: s.events, class: s.class, budget: s.budget}
	s.budget.lastSerial++
	child.serial = s.budget.lastSerial
	*left -= shapeBytes
	if s.isExtended {
		child.names, child.slots = slices.Clip(s.names), nil
		*left -= shapeNameBytes * len(s.names)
	}
	child.add(name)
	if s.children == nil {
		s.children = map[string]*shape{}
	}
	s.children[name] = child
	s.isExtended = true
	return child
}

// add completes a new shape.
func (s *shape) add(name string) {
	if e := slices.Index(eventNames[:], name); e >= 0 {
		s.events[e] = int8(len(s.names) + 1)
	}
	s.names = append(s.names, lua.LString(name))
	if len(s.names) <= fewNames {
		return
	}
	if s.slots == nil {
		s.slots = make(map[string]int, len(s.names))
	}
	for slot := len(s.slots); slot < len(s.names); slot++ {
		s.slots[string(s.names[slot].(lua.LString))] = slot
	}
}
