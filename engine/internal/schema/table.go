package schema

import (
	"fmt"
	"iter"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/peek"
	"github.com/perilune-engine/perilune/internal/suggest"
)

// entryCost is the instructions billed for visiting one entry of a table.
const entryCost = 8

// Entries yields a table's entries in the order of pairs. LTable.ForEach would not
// do: it ranges over Go maps. LTable.Next takes three look-ups for each entry.
func Entries(table *lua.LTable) iter.Seq2[lua.LValue, lua.LValue] {
	return func(yield func(lua.LValue, lua.LValue) bool) {
		t := peek.TableOf(table)
		for slot := 0; slot < len(t.Array); slot++ {
			if value := t.Array[slot]; value != lua.LNil && value != nil && !yield(lua.LNumber(slot+1), value) {
				return
			}
		}
		for place := 0; place < len(t.Keys); place++ {
			if value := t.Hashed(t.Keys[place]); value != nil && !yield(t.Keys[place], value) {
				return
			}
		}
	}
}

// Walk is Entries for a table that a script has made, which pays for what Entries passes over: the gaps of
// its array, the keys that it has deleted, and the bytes of long keys. An ordinary table has too few to count.
func Walk(scope Scope, table *lua.LTable) iter.Seq2[lua.LValue, lua.LValue] {
	// In this form it is inlined, and so allocates nothing.
	return func(yield func(lua.LValue, lua.LValue) bool) {
		chargeHidden(scope, table)
		Entries(table)(yield)
	}
}

func chargeHidden(scope Scope, table *lua.LTable) {
	const gapsPerInstruction, deletedCost, forgiven = 4, 4, 64
	t := peek.TableOf(table)
	gaps, keyBytes := 0, 0
	for _, value := range t.Array {
		if value == lua.LNil {
			gaps++
		}
	}
	for _, key := range t.Keys {
		if text, _ := key.(lua.LString); len(text) > longString {
			keyBytes += len(text)
		}
	}
	deleted := len(t.Keys) - len(t.Strdict) - len(t.Dict)
	// This pass is itself work, even if the caller stops at the first entry.
	passed := (len(t.Array) + len(t.Keys)) / 8
	if cost := passed + gaps/gapsPerInstruction + deleted*deletedCost + keyBytes/bytesPerInstruction; cost > forgiven {
		scope.Charge(cost)
	}
}

// Span returns about how many instructions a whole pass of Entries is worth, without making one.
func Span(table *lua.LTable) int {
	t := peek.TableOf(table)
	return len(t.Array) + entryCost*len(t.Keys)
}

// Items yields the values of a list, which may be nil.
func Items(list lua.LValue) iter.Seq[lua.LValue] {
	return func(yield func(lua.LValue) bool) {
		if table, is := list.(*lua.LTable); is {
			for i := 1; table.RawGetInt(i) != lua.LNil && yield(table.RawGetInt(i)); {
				i++
			}
		}
	}
}

// Field is a field of a record, or a parameter.
type Field struct {
	Name     string
	Type     *Type
	Doc      string
	Required bool
	Default  lua.LValue // or nil
}

// Need returns a field that must be given.
func Need(name string, t *Type, doc string) Field {
	return Field{Name: name, Type: t, Doc: doc, Required: true}
}

// May returns a field that can be left out.
func May(name string, t *Type, doc string) Field { return Field{Name: name, Type: t, Doc: doc} }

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
	var names []string
	var required []*Field
	for i, field := range fields {
		t.index[field.Name] = i
		names, t.Parts = append(names, field.Name), append(t.Parts, field.Type)
		if field.Required {
			required = append(required, &fields[i])
		}
	}
	t.check = func(scope Scope, value lua.LValue) *Problem {
		table := value.(*lua.LTable)
		scope.Charge(entryCost * len(peek.TableOf(table).Strdict))
		for key, value := range Walk(scope, table) {
			name, named := key.(lua.LString)
			if !named {
				ChargeHint(scope, "", names)
				return Problemf("expected named fields (%s), but got a list", strings.Join(names, ", "))
			}
			i, known := t.Index(string(name))
			if !known {
				ChargeHint(scope, string(name), names)
				hint := suggest.Hint(string(name), names)
				if !strings.HasSuffix(hint, "?") && len(names) > 1 && len(names) <= 8 {
					hint += ", of " + strings.Join(names, ", ")
				}
				return Problemf("unknown field %.60q%s", string(name), hint)
			}
			if problem := fields[i].Check(scope, value); problem != nil {
				return problem
			}
		}
		for _, field := range required {
			if table.RawGetString(field.Name) == lua.LNil {
				return field.Check(scope, lua.LNil)
			}
		}
		return nil
	}
	return t
}

// List is a table of values from 1 on.
func List(item *Type) *Type {
	name := item.Name
	if strings.ContainsAny(name, "| ") {
		name = "(" + name + ")"
	}
	return &Type{Name: name + "[]", Parts: []*Type{item}, base: lua.LTTable, check: func(scope Scope, value lua.LValue) *Problem {
		position := 0
		for key, value := range Walk(scope, value.(*lua.LTable)) {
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
	}}
}

// AtMost refines a list to those of no more than a length.
func (t *Type) AtMost(length int) *Type {
	return t.Refine(t.Name, func(value lua.LValue) *Problem {
		if count := value.(*lua.LTable).Len(); count > length {
			return Problemf("it has %d items, and the limit is %d", count, length)
		}
		return nil
	})
}

// Pair is a list of two values.
func Pair(item *Type) *Type {
	return List(item).Refine(fmt.Sprintf("[%s, %s]", item.Name, item.Name), func(value lua.LValue) *Problem {
		if count := value.(*lua.LTable).Len(); count != 2 {
			return Problemf("expected two values, but got %d", count)
		}
		return nil
	})
}

// Map is a table whose keys are of one type, and its values of another.
func Map(key, item *Type) *Type {
	name := fmt.Sprintf("table<%s, %s>", key.Name, item.Name)
	return &Type{Name: name, Parts: []*Type{key, item}, base: lua.LTTable, check: func(scope Scope, value lua.LValue) *Problem {
		for k, v := range Walk(scope, value.(*lua.LTable)) {
			scope.Charge(entryCost)
			if problem := key.Check(scope, k); problem != nil {
				return problem
			}
			if problem := item.Check(scope, v); problem != nil {
				return problem.Under(fmt.Sprintf("%.100s", k.String()))
			}
		}
		return nil
	}}
}

// Plain is data that can outlast a reload: anything but a function, however deep.
var Plain = &Type{Name: "any", check: func(scope Scope, value lua.LValue) *Problem {
	var seen map[lua.LValue]bool
	for queue := []lua.LValue{value}; len(queue) > 0; queue = queue[1:] {
		switch v := queue[0].(type) {
		case *lua.LFunction:
			return Problemf("it holds a function, but may hold only plain values, tables and handles")
		case *lua.LTable:
			for _, item := range Walk(scope, v) {
				scope.Charge(entryCost)
				if kind := item.Type(); (kind == lua.LTTable || kind == lua.LTFunction) && !seen[item] {
					if seen == nil {
						seen = map[lua.LValue]bool{}
					}
					seen[item], queue = true, append(queue, item)
				}
			}
		}
	}
	return nil
}}

// Copy returns a value with each table in it copied. Metatables are shared.
func Copy(L *lua.LState, scope Scope, value lua.LValue) lua.LValue {
	const tableCost = 100
	if value.Type() != lua.LTTable {
		return value
	}
	copies := map[*lua.LTable]*lua.LTable{}
	var queue []*lua.LTable
	copyOf := func(value lua.LValue) lua.LValue {
		table, is := value.(*lua.LTable)
		if !is {
			return value
		}
		if copies[table] == nil {
			scope.Charge(tableCost)
			copies[table], queue = L.CreateTable(table.Len(), 1), append(queue, table)
			copies[table].Metatable = table.Metatable
		}
		return copies[table]
	}
	result := copyOf(value)
	for ; len(queue) > 0; queue = queue[1:] {
		for key, item := range Walk(scope, queue[0]) {
			scope.Charge(3 * entryCost)
			if index, is := key.(lua.LNumber); is && index > lua.LNumber(copies[queue[0]].Len()+1) {
				scope.Charge(min(int(index), lua.MaxArrayIndex)) // the array is padded up to it
			}
			copies[queue[0]].RawSet(key, copyOf(item))
		}
	}
	return result
}
