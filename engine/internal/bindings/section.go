// Package bindings is the Lua API. It checks a call's arguments, bills its work, and passes it on to the
// parts of a sim.Sim. It holds no state of its own.
//
// Each function is declared once, with its parameters and its documentation, in the file named for its section
// of the reference; a long section goes on in files that start with that name. To add one, write a Function
// in its Section, and run go test ./engine/internal/manual -update. Install puts them all in a mod's globals.
// The functions of test are in package modtest.
package bindings

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/sim"
)

// Section is a table of the API, the globals if it has no Name, or a class of handles.
type Section struct {
	Title, Name, Doc string
	Self             *schema.Type // of a class
	Functions        []Function
	Properties       []Property
}

// Function is a function or a method of the API.
type Function struct {
	Name    string
	Doc     string
	Phase   Phase
	Params  []schema.Field
	Rest    string       // if set, it takes any number of further values, which this describes
	Returns string       // as LuaLS writes it
	Result  *schema.Type // that Returns names, if it is a record
	Borrows bool         // it neither changes nor keeps the table that is its last parameter
	// Run returns how many results it has pushed, as Call.Return does.
	Run func(c Call) int
}

// Property is a field of a handle or of a table of the API. It is read-only without Set.
// Each function is given what the handle holds, or nil for a table.
type Property struct {
	schema.Field
	Get    func(c Call, self any) lua.LValue
	Number func(s *sim.Sim, self any) float64 // in place of Get, for a number that is read often
	Set    func(c Call, self any, value lua.LValue)
}

// Phase is when a function may be called.
type Phase int

// The phases.
const (
	WhileRunning Phase = iota
	WhileLoading
	Always
)

// Params lists a function's parameters.
func Params(fields ...schema.Field) []schema.Field { return fields }

// GlobalSections returns the tables and functions that every mod has, but for define, patch and lookup.
func GlobalSections() []*Section {
	return []*Section{
		&filesSection, &tasksSection, &spawningSection, &worldSection, &hudSection, &panelsSection, &effectsSection,
		&soundSection, &turnsSection, &fogSection, &storeSection, &assetSection,
	}
}

// Sections returns the whole API in the order of the reference, but for the functions that each kind of
// definition gets.
func Sections() []*Section {
	return slices.Concat(
		[]*Section{&lookupSection, &stateSection},
		GlobalSections(),
		[]*Section{&entitySection, &volleySection, &playerSection, &taskSection},
	)
}
