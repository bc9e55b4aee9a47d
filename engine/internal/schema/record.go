package schema

// The types of tables: records, lists and maps.

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/internal/suggest"
)

// Field is a field of a record, or a parameter.
type Field struct {
	Name      string
	Type      *Type
	Doc       string
	Required  bool
	Default   lua.LValue // or nil
	StartsVec bool       // it was made by X

	standsFor [2]string // if it was made by VecFor
}

// Required returns a field that must be given.
func Required(name string, t *Type, doc string) Field {
	return Field{Name: name, Type: t, Doc: doc, Required: true}
}

// Optional returns a field that can be left out.
func Optional(name string, t *Type, doc string) Field { return Field{Name: name, Type: t, Doc: doc} }

// Or gives a field a default: a number, a string or a boolean.
func (f Field) Or(value any) Field {
	switch v := value.(type) {
	case int:
		f.Default = lua.LNumber(v)
	case float64:
		f.Default = lua.LNumber(v)
	case string:
		f.Default = lua.LString(v)
	case bool:
		f.Default = lua.LBool(v)
	}
	return f
}

// Check is Type.Check for a value that may be nil.
func (f *Field) Check(scope Scope, value lua.LValue) *Problem {
	if value == lua.LNil {
		if f.Required {
			return &Problem{f.Name, "it is required, but is nil"}
		}
		return nil
	}
	if problem := f.Type.Check(scope, value); problem != nil {
		return problem.Under(f.Name)
	}
	return nil
}

// Record is a table with named fields, and no others. Its metatable is not consulted.
func Record(name string, fields ...Field) *Type {
	t := &Type{Name: name, Fields: fields, base: lua.LTTable, index: map[string]int{}}
	var required []*Field
	for i, field := range fields {
		t.index[field.Name] = i
		t.Parts = append(t.Parts, field.Type)
		if field.Required {
			required = append(required, &fields[i])
		}
		if field.standsFor[0] != "" {
			t.vecFields = append(t.vecFields, &fields[i])
		}
	}
	t.check = func(scope Scope, value lua.LValue) *Problem {
		table := value.(*sandbox.Table)
		if problem := t.checkEntries(scope, table); problem != nil {
			return problem
		}
		for _, field := range required {
			if !t.Read(table).Has(field.Name) {
				return field.Check(scope, lua.LNil)
			}
		}
		return t.checkVecFields(table)
	}
	return t
}

// checkEntries checks what a table has, against a record's fields.
func (t *Type) checkEntries(scope Scope, table *sandbox.Table) *Problem {
	given, deleted := table.Keys()
	scope.Charge(entryCost * given)
	if table.Slots() > 0 && deleted == 0 {
		return t.checkSlots(scope, table)
	}
	for key, value := range Walk(scope, table) {
		name, named := key.(lua.LString)
		if !named {
			ChargeHint(scope, "", t.fieldNames())
			return Problemf("expected named fields (%s), but got a list", strings.Join(t.fieldNames(), ", "))
		}
		i, known := t.Index(string(name))
		if !known {
			return t.unknownField(scope, string(name))
		}
		if problem := t.Fields[i].Check(scope, value); problem != nil {
			return problem
		}
	}
	return nil
}

// checkSlots is a short cut for a table as options are usually written. It boxes no number that is in range.
func (t *Type) checkSlots(scope Scope, table *sandbox.Table) *Problem {
	for slot := range table.Slots() {
		name, x, isNumber := table.NumberInSlot(slot)
		i, known := t.Index(name)
		if !known {
			return t.unknownField(scope, name)
		}
		if isNumber && t.Fields[i].Type.surelyTakes(x) {
			continue
		}
		if problem := t.Fields[i].Check(scope, table.InSlot(slot)); problem != nil {
			return problem
		}
	}
	return nil
}

func (t *Type) unknownField(scope Scope, name string) *Problem {
	names := t.fieldNames()
	ChargeHint(scope, name, names)
	hint := suggest.Hint(name, names)
	if !strings.HasSuffix(hint, "?") && len(names) > 1 && len(names) <= 8 {
		hint += ", of " + strings.Join(names, ", ")
	}
	return Problemf("unknown field %.60q%s", name, hint)
}

func (t *Type) fieldNames() (names []string) {
	for _, field := range t.Fields {
		names = append(names, field.Name)
	}
	return names
}

// List is a table of values from 1 on.
func List(item *Type) *Type {
	name := item.Name
	if strings.ContainsAny(name, "| ") {
		name = "(" + name + ")"
	}
	check := func(scope Scope, value lua.LValue) *Problem {
		position := 0
		for key, value := range Walk(scope, value.(*sandbox.Table)) {
			scope.Charge(entryCost)
			position++
			if key != lua.LNumber(position) {
				return Problemf("expected a list, but got a table with %s as a key", Describe(key))
			}
			if problem := item.Check(scope, value); problem != nil {
				return problem.Under(fmt.Sprintf("[%d]", position))
			}
		}
		return nil
	}
	return &Type{Name: name + "[]", Parts: []*Type{item}, base: lua.LTTable, check: check}
}

// AtMost refines a list to those of no more than a length.
func (t *Type) AtMost(length int) *Type {
	return t.Refine(t.Name, func(value lua.LValue) *Problem {
		if count := value.(*sandbox.Table).Len(); count > length {
			return Problemf("it has %d items, and the limit is %d", count, length)
		}
		return nil
	})
}

// Pair is a list of two values.
func Pair(item *Type) *Type {
	return List(item).Refine(fmt.Sprintf("[%s, %s]", item.Name, item.Name), func(value lua.LValue) *Problem {
		if count := value.(*sandbox.Table).Len(); count != 2 {
			return Problemf("expected two values, but got %d", count)
		}
		return nil
	})
}

// Map is a table whose keys are of one type, and its values of another.
func Map(key, item *Type) *Type {
	name := fmt.Sprintf("table<%s, %s>", key.Name, item.Name)
	check := func(scope Scope, value lua.LValue) *Problem {
		for k, v := range Walk(scope, value.(*sandbox.Table)) {
			scope.Charge(entryCost)
			if problem := key.Check(scope, k); problem != nil {
				return problem
			}
			if problem := item.Check(scope, v); problem != nil {
				return problem.Under(fmt.Sprintf("%.100s", k.String()))
			}
		}
		return nil
	}
	return &Type{Name: name, Parts: []*Type{key, item}, base: lua.LTTable, check: check}
}
