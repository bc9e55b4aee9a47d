// Package luavalue converts between Go and the Lua values that scripts hold: it makes small ones, and reads
// any as a hash, as text or as plain data. No script pays for that reading, so each reader bounds its own work.
package luavalue

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/net/motion"
)

// Estimates of the memory of the tables that the engine makes for scripts, in bytes.
const (
	RecordBytes   = 800
	ListItemBytes = 40
)

// Unwrap returns what a value holds if it is a handle of a type, or else nil.
func Unwrap[T any](value lua.LValue) *T {
	if handle, is := value.(*lua.LUserData); is {
		held, _ := handle.Value.(*T)
		return held
	}
	return nil
}

// StringOrNil returns nil for "".
func StringOrNil(text string) lua.LValue {
	if text == "" {
		return lua.LNil
	}
	return lua.LString(text)
}

// Point returns a new table with an x and a y.
func Point(vm *sandbox.VM, at motion.Vec) *sandbox.Table {
	point := vm.NewTable()
	point.RawSetNumber("x", at.X)
	point.RawSetNumber("y", at.Y)
	return point
}

// Text returns a string, a number or a boolean as Lua's tostring does.
func Text(value lua.LValue) string {
	if number, is := value.(lua.LNumber); is {
		return sandbox.FormatNumber(float64(number))
	}
	return value.String()
}
