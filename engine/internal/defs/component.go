package defs

import (
	"errors"
	"fmt"
	"math"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/schema"
)

var componentKind = Kind{
	Name: "component",
	Doc: "Fields that entities can have, given as a table of their defaults. A field keeps the type of its default; " +
		"one whose default is `false` may also hold a handle, " +
		"and one whose default is an id must be given ids by definitions.",
	Type: schema.Map(schema.String, schema.Any),
}

// Component is a component's fields, in the order of its columns.
type Component struct {
	*Def
	Type *schema.Type
}

var (
	anyHandle       = schema.Handle[any]("handle")
	finite          = schema.Range(-math.MaxFloat64, math.MaxFloat64)
	finiteVec       = schema.VecOf(finite)
	booleanOrHandle = schema.OneOf(schema.Boolean, anyHandle)
)

// fieldTypes is the type of a component's field, by that of its default.
var fieldTypes = map[lua.LValueType]*schema.Type{
	lua.LTNumber: finite,
	lua.LTString: schema.String,
	lua.LTTable:  schema.Table,
	lua.LTBool:   booleanOrHandle,
}

func (s *Set) addComponent(def *Def, _ schema.Values) error {
	const maxFields = 64
	var fields []schema.Field
	for name, value := range def.Table.All {
		t := fieldTypes[value.Type()]
		if schema.IsVec(value) {
			t = finiteVec
		}
		if t == nil {
			return errors.New(name.String() + ": a default is a number, a string, a boolean, a vec or a table")
		}
		fields = append(fields, schema.Field{Name: name.String(), Type: t, Default: value})
	}
	if len(fields) > maxFields {
		return fmt.Errorf("a component has at most %d fields", maxFields)
	}
	component := Component{def, schema.Record(def.ID, fields...)}
	setAt(&s.Components, def.Ref, component)
	if problem := component.Type.Check(s, def.Table); problem != nil {
		return problem
	}
	return nil
}
