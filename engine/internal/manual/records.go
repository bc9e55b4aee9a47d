// Package manual prints the Lua API from the schema that checks it: as a reference for
// people, and as annotations for lua-language-server.
package manual

import (
	"fmt"
	"slices"
	"strconv"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/bindings"
	"github.com/perilune-engine/perilune/engine/internal/modtest"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/sim"
)

// sections returns the whole API, but for the functions that each kind of definition gets.
func sections() []*bindings.Section { return append(bindings.Sections(), modtest.Sections()...) }

// callbackRecords is the tables that callbacks are given.
func callbackRecords() *schema.Type { return schema.OneOf(sim.HitRecord, sim.RequestRecord) }

// records remembers which record types have been printed.
type records map[string]bool

// fresh returns the records within a type that it has not returned before, outermost first.
func (seen records) fresh(t *schema.Type) (found []*schema.Type) {
	if t.Fields != nil {
		if seen[t.Name] {
			return nil
		}
		seen[t.Name] = true
		found = append(found, t)
	}
	for _, part := range t.Parts {
		found = append(found, seen.fresh(part)...)
	}
	return found
}

// defaultOf returns a field's default as Lua writes it, or "".
func defaultOf(field schema.Field) string {
	switch value := field.Default.(type) {
	case nil:
		return ""
	case lua.LString:
		return strconv.Quote(string(value))
	case lua.LNumber:
		return sandbox.FormatNumber(float64(value))
	default:
		return fmt.Sprint(value)
	}
}

// optional returns a field's name, marked if it can be left out.
func optional(field schema.Field) string {
	if field.Required {
		return field.Name
	}
	return field.Name + "?"
}

// optionalIn is optional for a field of a record, which need not have x and y if it takes a vec in their place.
func optionalIn(record *schema.Type, field schema.Field) string {
	takesVec := slices.ContainsFunc(record.Fields, func(f schema.Field) bool { return f.Name == schema.At.Name })
	if takesVec && (field.Name == "x" || field.Name == "y") {
		field.Required = false
	}
	return optional(field)
}

// pointParams returns the pairs of parameters that a vec can stand for, each as "`x, y`".
func pointParams(fn bindings.Function) (pairs []string) {
	for i, p := range fn.Params {
		if p.StartsVec {
			pairs = append(pairs, code(p.Name+", "+fn.Params[i+1].Name))
		}
	}
	return pairs
}
