package api

// The state that mods keep, as data for people. hash.go digests it for comparing runs.

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/schema"
)

// State returns each mod's state table, by id, in the types that encoding/json writes.
func (r *Runtime) State() map[string]any {
	states := map[string]any{}
	for _, m := range r.mods {
		e := exporter{open: map[*lua.LTable]bool{}, left: 1_000_000}
		states[m.ID] = e.export(m.env.RawGetString("state"))
	}
	return states
}

type exporter struct {
	open map[*lua.LTable]bool
	left int // values: tables that share their parts can unfold to any size
}

func (e *exporter) export(value lua.LValue) any {
	const maxDepth = 100
	e.left--
	switch v := value.(type) {
	case *lua.LNilType:
		return nil
	case lua.LBool:
		return bool(v)
	case lua.LString:
		return string(v)
	case lua.LNumber:
		if x := float64(v); !math.IsNaN(x) && !math.IsInf(x, 0) {
			return x
		}
		return optionText(v)
	case *lua.LTable:
		if !e.open[v] && e.left > 0 && len(e.open) < maxDepth {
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
		if key.Type() == lua.LTString || key.Type() == lua.LTNumber {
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
