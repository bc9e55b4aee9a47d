package sandbox

import (
	"maps"
	"reflect"
	"weak"

	lua "github.com/yuin/gopher-lua"
)

// weakMap notes something about tables, functions or userdata without keeping
// them alive. When the collector runs cannot show: only a live key can be asked for.
type weakMap[V any] struct {
	entries map[weak.Pointer[byte]]V
	pruneAt int
}

func weakKey(object lua.LValue) weak.Pointer[byte] {
	return weak.Make((*byte)(reflect.ValueOf(object).UnsafePointer()))
}

func (m *weakMap[V]) get(object lua.LValue) (V, bool) {
	value, ok := m.entries[weakKey(object)]
	return value, ok
}

func (m *weakMap[V]) set(object lua.LValue, value V) {
	if m.entries == nil {
		m.entries = map[weak.Pointer[byte]]V{}
	}
	if len(m.entries) >= m.pruneAt {
		maps.DeleteFunc(m.entries, func(key weak.Pointer[byte], _ V) bool { return key.Value() == nil })
		m.pruneAt = 2*len(m.entries) + 64
	}
	m.entries[weakKey(object)] = value
}

// setOnce leaves an object's value as it is, if it has one.
func (m *weakMap[V]) setOnce(object lua.LValue, value V) {
	if _, has := m.get(object); !has {
		m.set(object, value)
	}
}
