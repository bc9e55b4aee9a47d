package compile

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
	"github.com/perilune-engine/perilune/engine/internal/sandbox/peek"
)

// itemsPerFlush is how many list items wait in registers, as in Lua 5.1.
const itemsPerFlush = 50

// constructor pushes a new table.
func (f *function) constructor(e *ast.TableExpr) {
	table, setField := f.code.reserve(1), bytecode.SetField
	if shape := recordShape(e); shape != nil {
		f.code.emitGuarded(bytecode.NewRecord, table, 0, 0, f.code.constant(shape))
		setField = bytecode.InitField
	} else {
		f.code.emitGuarded(bytecode.NewTable, table, 0, 0, 0)
	}

	stored := 0
	flush := func(count int) {
		f.code.emitGuarded(bytecode.SetList, table, count, 0, stored)
		stored += count
		f.code.free = table + 1
	}
	for i, field := range e.Fields {
		f.mentions.addSetting(field.Key, field.Value)
		scratch := f.code.free
		switch key := field.Key.(type) {
		case *ast.StringExpr:
			f.code.emitGuarded(setField, table, 0, f.operand(field.Value), f.code.constant(lua.LString(key.Value)))
			f.code.free = scratch
		default:
			f.code.emitGuarded(bytecode.SetIndex, table, f.operand(key), f.operand(field.Value), 0)
			f.code.free = scratch
		case nil:
			if i == len(e.Fields)-1 && expands(field.Value) {
				f.expand(field.Value, all)
				flush(0)
			} else if f.push(field.Value)-table == itemsPerFlush {
				flush(itemsPerFlush)
			}
		}
	}
	if pending := f.code.free - table - 1; pending > 0 {
		flush(pending)
	}
}

// recordShape returns a table that lists the keys of e, if all are written-out
// strings, or else nil. Copying that list is much faster than building it anew.
func recordShape(e *ast.TableExpr) *lua.LTable {
	var keys []lua.LValue
	positions := map[lua.LValue]int{}
	for _, field := range e.Fields {
		if field.Key == nil {
			continue
		}
		key, ok := literal(field.Key).(lua.LString)
		if !ok {
			return nil
		}
		if _, repeated := positions[key]; !repeated {
			positions[key] = len(keys)
			keys = append(keys, key)
		}
	}
	if keys == nil {
		return nil
	}
	shape := &lua.LTable{Metatable: lua.LNil}
	// Clipped, so that the tables that share the list each append to a copy.
	peek.TableOf(shape).Keys, peek.TableOf(shape).K2i = slices.Clip(keys), positions
	return shape
}
