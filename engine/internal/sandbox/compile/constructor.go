package compile

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
)

// itemsPerFlush is how many list items wait in registers, as in Lua 5.1.
const itemsPerFlush = 50

// constructor pushes a new table.
func (f *function) constructor(e *ast.TableExpr) {
	table, setField := f.code.reserve(1), bytecode.SetField
	if keys := f.recordKeys(e); keys != nil {
		f.code.emitN(bytecode.NewRecord, table, 0, 0, len(f.code.proto.Records))
		f.code.proto.Records = append(f.code.proto.Records, keys)
		setField = bytecode.InitField
	} else {
		f.code.emit(bytecode.NewTable, table, 0, 0)
	}

	stored := 0
	flush := func(count int) {
		f.code.emitN(bytecode.SetList, table, count, 0, stored)
		stored += count
		f.code.free = table + 1
	}
	for i, field := range e.Fields {
		f.mentions.addSetting(field.Key, field.Value)
		scratch := f.code.free
		switch key := field.Key.(type) {
		case *ast.StringExpr:
			f.code.emitNamed(setField, table, 0, f.operand(field.Value), key.Value)
			f.code.free = scratch
		default:
			f.code.emit(bytecode.SetIndex, table, f.operand(key), f.operand(field.Value))
			f.code.free = scratch
		case nil:
			if i == len(e.Fields)-1 && expands(field.Value) {
				f.expand(field.Value, all)
				flush(bytecode.Open)
			} else if f.push(field.Value)-table == itemsPerFlush {
				flush(itemsPerFlush)
			}
		}
	}
	if pending := f.code.free - table - 1; pending > 0 {
		flush(pending)
	}
}

// recordKeys returns the keys of e, if all are written-out strings, or else nil.
// A table that starts with them all is much faster to fill.
func (f *function) recordKeys(e *ast.TableExpr) (keys []lua.LValue) {
	listed := map[lua.LString]bool{}
	for _, field := range e.Fields {
		if field.Key == nil {
			continue
		}
		key, ok := literal(field.Key).(lua.LString)
		if !ok {
			return nil
		}
		if !listed[key] {
			listed[key] = true
			keys = append(keys, f.file.intern(string(key)))
		}
	}
	return keys
}
