package api

import (
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/schema"
)

// Section is a part of the API, as documentation needs it.
type Section struct {
	Title, Doc string
	Name       string // of its table or class; "" for globals
	Class      bool
	Functions  []Function
	Properties []Property
}

// Function is a function or a method.
type Function struct {
	Name, Doc string
	Params    []schema.Field
	Rest      string // what any further values are
	Returns   string // as LuaLS writes it
}

// Property is a field of a table or a class.
type Property struct {
	schema.Field
	Writable bool
}

// globalValues are the globals that are neither functions nor tables of them.
var globalValues = section{title: "State", properties: []property{
	{Field: schema.Need("state", schema.Table, "The mod's own data for this match: plain values, tables and handles, and no functions. "+
		"It does not exist while mods load.")},
	{Field: schema.Need("mods", schema.Map(schema.String, schema.String), "The version of each mod that is loaded, by id.")},
}}

// Describe returns the whole API, but for the functions that each kind of definition gets.
func Describe() (described []Section) {
	tests := section{title: testSection.title, functions: []function{declareTest}}
	for _, s := range slices.Concat([]*section{&lookupSection, &globalValues}, globalSections(), classSections(), []*section{&tests, &testSection}) {
		d := Section{Title: s.title, Doc: s.doc, Name: s.name, Class: s.self != nil}
		for _, fn := range s.functions {
			d.Functions = append(d.Functions, Function{fn.name, fn.doc, fn.params, fn.rest, fn.returns})
		}
		for _, p := range s.properties {
			d.Properties = append(d.Properties, Property{p.Field, p.set != nil})
		}
		described = append(described, d)
	}
	return described
}

// Kinds returns the kinds of definition, the engine's first, with all that the mods have defined.
func (r *Runtime) Kinds() []*defs.Kind { return r.registry.Kinds }

// GivenRecords is the tables that callbacks are given.
func GivenRecords() *schema.Type { return schema.OneOf(hitRecord, requestRecord) }
