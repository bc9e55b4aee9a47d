package peek

import (
	"reflect"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestViewsMirrorGopherLua(t *testing.T) {
	L := lua.NewState(lua.Options{MinimizeStackMemory: true, SkipOpenLibs: true})
	defer L.Close()
	state := reflect.ValueOf(L).Elem()
	pointee := func(field string) reflect.Type { return state.FieldByName(field).Type().Elem() }
	frameStack := state.FieldByName("stack").Elem().Type().Elem()
	renamed := map[string]string{"Registers": "reg", "Frame": "currentFrame", "Loop": "mainLoop"}

	for view, original := range map[reflect.Type]reflect.Type{
		reflect.TypeFor[State]():     state.Type(),
		reflect.TypeFor[Table]():     reflect.TypeFor[lua.LTable](),
		reflect.TypeFor[upvalue]():   reflect.TypeFor[lua.Upvalue](),
		reflect.TypeFor[Frame]():     pointee("currentFrame"),
		reflect.TypeFor[Registers](): pointee("reg"),
		reflect.TypeFor[allocator](): pointee("alloc"),
		reflect.TypeFor[frames]():    frameStack,
	} {
		if view.Size() != original.Size() || view.NumField() != original.NumField() {
			t.Fatalf("%v does not have the size of %v", view, original)
		}
		for i := range view.NumField() {
			ours, theirs := view.Field(i), original.Field(i)
			named := ours.Name == "_" || strings.EqualFold(ours.Name, theirs.Name) || renamed[ours.Name] == theirs.Name
			if !named || ours.Offset != theirs.Offset || ours.Type.Size() != theirs.Type.Size() {
				t.Errorf("field %d of %v is not %v.%s", i, view, original, theirs.Name)
			}
		}
	}
	segment := frameStack.Field(0).Type.Elem().Elem()
	if segment.Size() != reflect.TypeFor[[lua.FramesPerSegment]Frame]().Size() {
		t.Errorf("%v is not an array of frames", segment)
	}
}
