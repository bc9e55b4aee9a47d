package sandbox

import (
	lua "github.com/yuin/gopher-lua"
)

// event is something that a metatable can have a field for.
type event uint8

const (
	indexEvent event = iota
	newIndexEvent
	callEvent
	addEvent
	subtractEvent
	multiplyEvent
	divideEvent
	moduloEvent
	powerEvent
	negateEvent
	lengthEvent
	concatEvent
	equalEvent
	lessEvent
	lessEqualEvent
	tostringEvent
	metatableEvent
	eventCount
)

var eventNames = [eventCount]string{
	"__index", "__newindex", "__call", "__add", "__sub", "__mul", "__div", "__mod", "__pow", "__unm",
	"__len", "__concat", "__eq", "__lt", "__le", "__tostring", "__metatable",
}

func metatableOf(object value) (metatable *Table) {
	switch o := object.ref.(type) {
	case *Table:
		return o.metatable
	case *lua.LUserData:
		metatable, _ = o.Metatable.(*Table)
	}
	return metatable
}

// handler returns a metatable's field for an event. The metatable may be nil.
func handler(metatable *Table, e event) value {
	switch {
	case metatable == nil:
		return value{}
	case metatable.dictionary != nil:
		return metatable.field(eventNames[e])
	case metatable.shape.events[e] == 0:
		return value{}
	}
	return metatable.slots[metatable.shape.events[e]-1]
}

// metamethod returns an object's handler of an event, or nil.
func metamethod(object value, e event) value { return handler(metatableOf(object), e) }

func eitherMetamethod(left, right value, e event) value {
	if found := metamethod(left, e); !found.isNil() {
		return found
	}
	return metamethod(right, e)
}

// sharedMetamethod returns the handler of a comparison, if both sides have the same one.
func sharedMetamethod(left, right value, e event) value {
	found := metamethod(left, e)
	if found.isNil() || left.kind() != right.kind() || !rawEqual(found, metamethod(right, e)) {
		return value{}
	}
	return found
}
