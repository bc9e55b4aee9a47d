package sandbox

// A function or a class is known from one load to the next by the path that led to it when its load ended,
// such as "the file's local Enemy, its metatable, its field __call". Later, scripts may have moved it anywhere.

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
)

// maxPathSteps is deeper than code is nested. Beyond it lies only data.
const maxPathSteps = 12

// Root is a value that a load has made, under a name that its counterpart will have in the next load.
type Root struct {
	Name  string
	Value lua.LValue
}

type stepKind uint8

const (
	toRoot stepKind = iota
	toField
	toMetatable
	toUpvalue
)

type codePath struct {
	from  *codePath  // nil for a root
	key   lua.LValue // of the field, or the name of the root or the upvalue
	kind  stepKind
	steps uint8

	// A path that NoteCode has noted has these.
	isCode bool // or else it leads to what may be a marker
	serial int  // higher for a later one
}

// follow returns what the path leads to from some roots, or nil.
func (p *codePath) follow(roots map[lua.LValue]lua.LValue) lua.LValue {
	if p.kind == toRoot {
		return roots[p.key]
	}
	switch holder := p.from.follow(roots).(type) {
	case *Table:
		if p.kind == toField {
			return holder.get(unbox(p.key)).ref
		}
		if p.kind == toMetatable && holder.metatable != nil {
			return holder.metatable
		}
	case *Function:
		if p.kind != toUpvalue || holder.proto == nil {
			return nil
		}
		isNamed := func(c bytecode.Capture) bool { return c.Name == p.key }
		if i := slices.IndexFunc(holder.proto.Captures, isNamed); i >= 0 {
			return holder.upvalues[i].value.ref
		}
	}
	return nil
}

// TakeFileLocals returns the locals of a file's top level that its functions use, in the order of their declaration.
// It takes what Bind returned, once that has run, and lets go of them.
func TakeFileLocals(file *Function) (roots []Root) {
	from := file.proto.source
	for i, local := range from.locals {
		if local != nil && mayLeadToCode(local.value.ref) {
			roots = append(roots, Root{from.name + " " + file.proto.FileLocals[i], local.value.ref})
		}
	}
	from.locals = nil
	return roots
}

func mayLeadToCode(object lua.LValue) bool {
	switch o := object.(type) {
	case *Table:
		return o != nil && o.shape.class == nil
	case *Function:
		return o.proto != nil
	}
	return false
}

// NoteCode notes the paths to the functions and classes under some roots, for Renew. The shortest path counts,
// and of equal ones, that from the earlier root. It looks at no more than so many values.
func (vm *VM) NoteCode(roots []Root, limit int) {
	search := codeSearch{seen: map[lua.LValue]struct{}{}, left: limit}
	for _, root := range roots {
		search.add(root.Value, nil, toRoot, lua.LString(root.Name))
	}
	for next := 0; next < len(search.queue); next++ {
		found := search.queue[next]
		found.path.isCode = search.expand(found)
		if found.path.isCode || found.path.kind == toRoot && found.object.(*Table).mayBeMarker() {
			vm.pathsNoted++
			found.path.serial = vm.pathsNoted
			vm.codePaths.setOnce(found.object, found.path)
		}
	}
}

// codeSearch is a search, breadth first, through tables and upvalues.
type codeSearch struct {
	seen  map[lua.LValue]struct{}
	queue []foundObject
	left  int
}

type foundObject struct {
	object lua.LValue
	path   *codePath
}

func (s *codeSearch) add(object lua.LValue, from *codePath, kind stepKind, key lua.LValue) {
	s.left--
	if !mayLeadToCode(object) || from != nil && from.steps == maxPathSteps {
		return
	}
	if _, seen := s.seen[object]; seen {
		return
	}
	s.seen[object] = struct{}{}
	path := &codePath{from: from, kind: kind, key: key}
	if from != nil {
		path.steps = from.steps + 1
	}
	s.queue = append(s.queue, foundObject{object, path})
}

// expand adds what an object holds, and tells whether it is a function or could be a class.
func (s *codeSearch) expand(found foundObject) (isCode bool) {
	if fn, isFunction := found.object.(*Function); isFunction {
		for i := 0; i < len(fn.upvalues) && s.left > 0; i++ {
			s.add(fn.upvalues[i].value.ref, found.path, toUpvalue, fn.proto.Captures[i].Name)
		}
		return true
	}
	t := found.object.(*Table)
	isCode = t.metatable != nil || t.hasIndex()
	s.add(t.metatable, found.path, toMetatable, nil)
	field := func(key lua.LValue, v value) bool {
		isCode = isCode || v.kind() == lua.LTFunction
		if kind := key.Type(); kind == lua.LTString || kind == lua.LTNumber {
			s.add(v.ref, found.path, toField, key)
		} else {
			s.left--
		}
		return s.left > 0
	}
	for index := 1; index <= t.Len() && field(integer(index).boxed(), t.item(index)); {
		index++
	}
	t.eachKey(field)
	return isCode
}

func (t *Table) hasIndex() bool { return !t.field("__index").isNil() }
