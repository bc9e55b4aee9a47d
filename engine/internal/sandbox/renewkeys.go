package sandbox

// Libraries also know an object by tables that a reload makes afresh: a weak table that lists their instances or
// holds their private fields, or a constant table that they use as a key which nobody else can write.

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// maxMarkerEntries is the size of the largest table that may be a marker.
const maxMarkerEntries = 4

// registry is a table with weak keys that a load has made, and its entries for the objects that are still in use.
type registry struct {
	old, successor *Table
	serial         int
	keys           []*Table
}

// findRegistries takes what findLive returned. The newest come first.
func (r *Renewal) findRegistries(live *Census) (found []registry) {
	for _, old := range live.weakTables {
		successor, _ := r.counterpart(old).(*Table)
		if successor == nil || !old.hasWeakKeys() || !successor.hasWeakKeys() {
			continue
		}
		path, _ := r.vm.codePaths.get(old)
		each := registry{old: old, successor: successor, serial: path.serial}
		for key := range old.All {
			if object, isTable := key.(*Table); isTable && object.metatable != nil && !live.isGarbage(object) {
				each.keys = append(each.keys, object)
			}
		}
		found = append(found, each)
	}
	slices.SortFunc(found, func(a, b registry) int { return cmp.Compare(b.serial, a.serial) })
	return found
}

func (t *Table) hasWeakKeys() bool {
	keys, _ := t.weakness()
	return keys
}

// moveEntries lists the old objects in the new table, which then replaces the old one as a class would.
func (r *Renewal) moveEntries(from registry) {
	for _, object := range from.keys {
		if r.classes[object] == nil && from.successor.RawGet(object) == lua.LNil {
			from.successor.RawSet(object, from.old.RawGet(object))
		}
	}
	r.classes[from.old] = from.successor
}

// findMarkers takes for a marker any key of a table that is a file's local or a global, and that the new load has
// made just the same. Nothing is lost by replacing that.
func (r *Renewal) findMarkers(t *Table) {
	if t.dictionary == nil {
		return
	}
	t.eachKey(func(key lua.LValue, v value) bool {
		old, isTable := key.(*Table)
		if !isTable || v.isNil() || !old.mayBeMarker() {
			return true
		}
		if path, noted := r.vm.codePaths.get(old); noted && !path.isCode {
			successor, _ := path.follow(r.roots).(*Table)
			if successor != nil && successor != old && successor.mayBeMarker() && haveSameEntries(old, successor) {
				r.classes[old] = successor
			}
		}
		return true
	})
}

func (t *Table) mayBeMarker() bool {
	return t.metatable == nil && t.Len()+t.listedKeys() <= maxMarkerEntries
}

func haveSameEntries(a, b *Table) bool { return a.isSubsetOf(b) && b.isSubsetOf(a) }

func (t *Table) isSubsetOf(other *Table) bool {
	for key, v := range t.All {
		if other.RawGet(key) != v {
			return false
		}
	}
	return true
}
