package api

// The state that mods keep, as data for people. hash.go digests it for comparing runs.

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/schema"
)

// exportedRepeats bounds, in about the bytes that they take as JSON, the strings and tables that are written
// more than once. Beyond it they are only described: what shares its parts can unfold to any size.
const exportedRepeats = 16 << 20

// State returns each mod's state table, by id, in the types that encoding/json writes.
func (r *Runtime) State() map[string]any {
	states := map[string]any{}
	for _, m := range r.mods {
		e := exporter{met: map[*lua.LTable]bool{}, open: map[*lua.LTable]bool{}, repeats: newRepeats(exportedRepeats)}
		states[m.ID] = e.export(m.env.RawGetString("state"))
	}
	return states
}

type exporter struct {
	met, open map[*lua.LTable]bool
	repeats   repeats
}

// take counts a writing of a table, and tells whether that may be in full.
func (e *exporter) take(table *lua.LTable) (whole bool) {
	const maxDepth, bytesPerStep = 100, 16
	if e.open[table] || len(e.open) >= maxDepth {
		return false
	}
	if !e.met[table] {
		e.met[table] = true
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
		return optionText(v)
	case *lua.LTable:
		if e.take(v) {
			return e.exportTable(v)
		}
	}
	return schema.Describe(value)
}

func (e *exporter) exportTable(table *lua.LTable) any {
	e.open[table] = true
	defer delete(e.open, table)
	var list []any
	fields := map[string]any{}
	for key, value := range schema.Entries(table) {
		exported := e.export(value)
		if key == lua.LNumber(len(list)+1) {
			list = append(list, exported)
		}
		if text, named := key.(lua.LString); named && e.repeats.take(text) || key.Type() == lua.LTNumber {
			fields[optionText(key)] = exported
		} else {
			fields[schema.Describe(key)] = exported
		}
	}
	if len(list) > 0 && len(list) == len(fields) {
		return list
	}
	return fields
}
