package sandbox

import (
	lua "github.com/yuin/gopher-lua"
)

// Renewal puts the code of a new load in place of that of earlier ones.
type Renewal struct {
	vm      *VM
	roots   map[lua.LValue]lua.LValue // of the new load, by name
	classes map[*Table]*Table         // the new one for each old one; also for markers and registries
	seen    map[*Table]bool           // by Data
}

// Renew replaces the classes that NoteCode has noted with their counterparts under some new roots, in all that
// scripts can reach: an old task would otherwise go on making old objects. Then it calls data, to have the
// functions replaced too in what is only data. It returns how many objects it has looked at.
//
// Markers and registries are replaced likewise. Any other table stays, even one that a load made,
// since scripts may have changed it since.
func (vm *VM) Renew(roots []Root, data func(*Renewal)) (objects int) {
	r := &Renewal{vm: vm, roots: map[lua.LValue]lua.LValue{}, classes: map[*Table]*Table{}, seen: map[*Table]bool{}}
	for _, root := range roots {
		r.roots[lua.LString(root.Name)] = root.Value
	}
	heap := vm.findLive()
	registries := r.findRegistries(heap)
	heap.addWeaklyHeld()

	// Neither pass depends on the order of the map.
	for object := range heap.seen {
		if t, isTable := object.(*Table); isTable {
			r.findClasses(t)
			r.findMarkers(t)
		}
	}
	for _, each := range registries {
		r.moveEntries(each)
	}
	if len(r.classes) > 0 {
		r.copyIndexes()
		for object := range heap.seen {
			r.replaceClassesIn(object)
		}
		for _, s := range heap.stacks {
			r.replaceClassesAmong(s.values[:s.top])
		}
	}
	for _, each := range registries {
		r.Data(each.successor)
	}
	data(r)
	return len(heap.seen)
}

// counterpart returns what the new load has in place of a function or a table, or nil.
func (r *Renewal) counterpart(old lua.LValue) lua.LValue {
	path, noted := r.vm.codePaths.get(old)
	if !noted || !path.isCode {
		return nil
	}
	if found := path.follow(r.roots); found != nil && found != old && found.Type() == old.Type() {
		return found
	}
	return nil
}

// findClasses takes for a class whatever is a metatable, has an __index, is one, or is a factory.
func (r *Renewal) findClasses(t *Table) {
	r.addClass(t.metatable)
	index := t.field("__index")
	if prototype, isTable := index.ref.(*Table); isTable {
		r.addClass(prototype)
	}
	if !index.isNil() || t.isFactory() {
		r.addClass(t)
	}
}

// isFactory tells whether a table is a class as middleclass makes one: it can be called,
// by a metatable that is no class itself, and it holds the metatable of its instances.
func (t *Table) isFactory() (holdsMetatable bool) {
	meta := t.metatable
	if meta == nil || meta.field("__call").isNil() || meta.field("__index").ref == lua.LValue(meta) {
		return false
	}
	t.eachKey(func(_ lua.LValue, v value) bool {
		held, isTable := v.ref.(*Table)
		holdsMetatable = isTable && held != meta && held.hasIndex()
		return !holdsMetatable
	})
	return holdsMetatable
}

func (r *Renewal) addClass(old *Table) {
	if old == nil || r.classes[old] != nil {
		return
	}
	if successor, found := r.counterpart(old).(*Table); found {
		r.classes[old] = successor
	}
}

// copyIndexes is for the constructors that say self.__index = self, which the new classes have yet to run.
func (r *Renewal) copyIndexes() {
	var needIndex []*Table
	for old, successor := range r.classes {
		if old.field("__index").ref == lua.LValue(old) && !successor.hasIndex() {
			needIndex = append(needIndex, successor)
		}
	}
	for _, class := range needIndex {
		class.setField("__index", reference(class))
	}
}

func (r *Renewal) class(object lua.LValue) lua.LValue {
	if t, isTable := object.(*Table); isTable && r.classes[t] != nil {
		return r.classes[t]
	}
	return object
}

func (r *Renewal) replaceClassesIn(object any) {
	switch o := object.(type) {
	case *Table:
		if successor := r.classes[o.metatable]; successor != nil {
			o.metatable = successor
		}
		o.replaceAll(r.class)
	case *Function:
		for _, u := range o.upvalues {
			u.value.ref = r.class(u.value.ref)
		}
	}
}

func (r *Renewal) replaceClassesAmong(values []value) {
	for i := range values {
		values[i].ref = r.class(values[i].ref)
	}
}

// Data returns what is to stand for a value, which may be nil. It replaces the functions in every table under that.
func (r *Renewal) Data(root lua.LValue) lua.LValue {
	var pending []*Table
	renew := func(object lua.LValue) lua.LValue {
		if fn, isFunction := object.(*Function); isFunction {
			if successor := r.counterpart(fn); successor != nil {
				return successor
			}
		} else if t, _ := object.(*Table); t != nil && !r.seen[t] {
			r.seen[t] = true
			pending = append(pending, t)
		}
		return object
	}
	renewed := renew(r.class(root))
	for len(pending) > 0 {
		last := len(pending) - 1
		t := pending[last]
		pending = pending[:last]
		renew(t.metatable)
		t.replaceAll(renew)
	}
	return renewed
}

// replaceAll passes each key and value through a function, which changes only tables and functions.
func (t *Table) replaceAll(replace func(lua.LValue) lua.LValue) {
	for index := 1; index <= t.Len(); index++ {
		t.list.RawSetInt(index, replace(t.list.RawGetInt(index)))
	}
	for i := range t.slots {
		t.slots[i].ref = replace(t.slots[i].ref)
	}
	if t.dictionary == nil {
		return
	}
	for e := t.dictionary.first; e != nil; e = e.next {
		e.value.ref = replace(e.value.ref)
		if key := replace(e.key); key != e.key {
			t.dictionary.rekey(e, key)
		}
	}
}
