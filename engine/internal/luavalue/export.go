package luavalue

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
)

// exportedRepeats bounds, in about the bytes that they take as JSON, the strings and tables that are written
// more than once. Beyond it they are only described: what shares its parts can unfold to any size.
const exportedRepeats = 16 << 20

// Export returns a copy of a value in the types that encoding/json writes, for people to read.
func Export(value lua.LValue) any {
	e := exporter{
		seen:    map[*sandbox.Table]bool{},
		open:    map[*sandbox.Table]bool{},
		repeats: newRepeatBudget(exportedRepeats),
	}
	return e.export(value)
}

type exporter struct {
	seen    map[*sandbox.Table]bool
	open    map[*sandbox.Table]bool // those that are being written, one within the next
	repeats repeatBudget
}

// take counts a writing of a table, and tells whether that may be in full.
func (e *exporter) take(table *sandbox.Table) (whole bool) {
	const maxDepth = 100
	const bytesPerStep = 16
	if e.open[table] || len(e.open) >= maxDepth {
		return false
	}
	if !e.seen[table] {
		e.seen[table] = true
		return true
	}
	return e.repeats.spend(bytesPerStep * (1 + schema.Span(table)))
}

func (e *exporter) export(value lua.LValue) any {
	switch v := value.(type) {
	case *lua.LNilType:
		return nil
	case lua.LBool:
		return bool(v)
	case lua.LString:
		if e.repeats.take(v) {
			return string(v)
		}
	case lua.LNumber:
		if x := float64(v); !math.IsNaN(x) && !math.IsInf(x, 0) {
			return x
		}
		return Text(v)
	case sandbox.Vec:
		return map[string]any{"x": e.export(lua.LNumber(v.X)), "y": e.export(lua.LNumber(v.Y))}
	case *sandbox.Table:
		if e.take(v) {
			return e.exportTable(v)
		}
	}
	return schema.Describe(value)
}

func (e *exporter) exportTable(table *sandbox.Table) any {
	e.open[table] = true
	defer delete(e.open, table)
	var list []any
	fields := map[string]any{}
	for key, value := range table.All {
		exported := e.export(value)
		if key == lua.LNumber(len(list)+1) {
			list = append(list, exported)
		}
		fields[e.exportKey(key)] = exported
	}
	if len(list) > 0 && len(list) == len(fields) {
		return list
	}
	return fields
}

func (e *exporter) exportKey(key lua.LValue) string {
	switch k := key.(type) {
	case lua.LNumber:
		return Text(k)
	case lua.LString:
		if e.repeats.take(k) {
			return string(k)
		}
	}
	return schema.Describe(key)
}
