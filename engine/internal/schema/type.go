// Package schema describes Lua values. One description checks a mod's arguments and
// definitions, supplies their defaults, and is printed as the reference.
package schema

import (
	"fmt"
	"math"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/internal/suggest"
)

// MaxNumber bounds every number, so that no sum or product in the engine overflows.
const MaxNumber = 1e9

// Type is a set of values that are not nil.
type Type struct {
	Name   string  // as LuaLS writes it
	Fields []Field // of a record
	Parts  []*Type // the types that it is made of

	base  lua.LValueType // or LTNil, for more than one
	check func(Scope, lua.LValue) *Problem
	index map[string]int
}

// Scope is what checking needs from the match.
type Scope interface {
	Has(kind, id string) bool
	IDs(kind string) []string
	// Charge bills for visiting values. It may stop the script.
	Charge(instructions int)
}

// Problem is why a value is not of a type.
type Problem struct {
	Path    string // within the value, such as "wave.period" or "keys[2]"
	Message string
}

func (p *Problem) Error() string {
	if p.Path == "" {
		return p.Message
	}
	return p.Path + ": " + p.Message
}

// Problemf returns a problem with a whole value.
func Problemf(format string, args ...any) *Problem {
	return &Problem{Message: fmt.Sprintf(format, args...)}
}

// Under returns p as a problem of the value that holds its value under a name.
func (p *Problem) Under(name string) *Problem {
	if p.Path != "" && p.Path[0] != '[' {
		name += "."
	}
	return &Problem{name + p.Path, p.Message}
}

// Check returns nil if a value is of the type.
func (t *Type) Check(scope Scope, value lua.LValue) *Problem {
	if t.base != lua.LTNil && value.Type() != t.base {
		return t.mismatch(value)
	}
	if t.check == nil {
		return nil
	}
	return t.check(scope, value)
}

func (t *Type) mismatch(value lua.LValue) *Problem {
	name := t.Name
	if t.base == lua.LTTable || t.base == lua.LTFunction {
		name = "a " + t.base.String()
	}
	name = idClass.ReplaceAllStringFunc(name, func(class string) string { return strings.ToLower(strings.TrimSuffix(class, "Id")) + " id" })
	return Problemf("expected %s, but got %s", name, Describe(value))
}

// Describe names a value in a message.
func Describe(value lua.LValue) string {
	switch v := value.(type) {
	case lua.LString:
		return fmt.Sprintf("the string %.60q", string(v))
	case lua.LNumber:
		return "the number " + sandbox.FormatNumber(float64(v))
	case lua.LBool, *lua.LNilType:
		return v.String()
	case *lua.LUserData:
		return fmt.Sprint(v.Value)
	}
	return "a " + value.Type().String()
}

// The simple types.
var (
	Any      = &Type{Name: "any"}
	Boolean  = &Type{Name: "boolean", base: lua.LTBool}
	Table    = &Type{Name: "table", base: lua.LTTable}
	Function = Callback("function")
	Number   = Range(-MaxNumber, MaxNumber)
	Size     = Range(0, MaxNumber)
	String   = &Type{Name: "string", base: lua.LTString}
)

// Callback is a function, with its signature as LuaLS writes it.
func Callback(signature string) *Type { return &Type{Name: signature, base: lua.LTFunction} }

// Range is the numbers from least to most.
func Range(least, most float64) *Type {
	return &Type{Name: "number", base: lua.LTNumber, check: func(_ Scope, value lua.LValue) *Problem {
		switch x := float64(value.(lua.LNumber)); {
		case x >= least && x <= most:
			return nil
		case math.IsNaN(x):
			return Problemf("expected a finite number, but got NaN")
		case math.IsInf(x, 0):
			return Problemf("expected a finite number, but got infinity")
		default:
			return Problemf("expected a number from %s to %s, but got %s", sandbox.FormatNumber(least), sandbox.FormatNumber(most), sandbox.FormatNumber(x))
		}
	}}
}

// Integer is the whole numbers from least to most.
func Integer(least, most int) *Type {
	return Range(float64(least), float64(most)).Refine("integer", func(value lua.LValue) *Problem {
		if x := float64(value.(lua.LNumber)); x != math.Trunc(x) {
			return Problemf("expected a whole number, but got %s", sandbox.FormatNumber(x))
		}
		return nil
	})
}

// Refine returns the values of t that pass a further check, under a new name.
func (t *Type) Refine(name string, check func(lua.LValue) *Problem) *Type {
	refined := *t
	refined.Name = name
	refined.check = func(scope Scope, value lua.LValue) *Problem {
		if problem := t.Check(scope, value); problem != nil {
			return problem
		}
		return check(value)
	}
	return &refined
}

// Text is UTF-8 of at most so many bytes.
func Text(bytes int) *Type {
	return String.Refine("string", func(value lua.LValue) *Problem {
		if text := string(value.(lua.LString)); len(text) > bytes {
			return Problemf("the text has %d bytes, and the limit is %d", len(text), bytes)
		} else if !utf8.ValidString(text) {
			return Problemf("the text is not valid UTF-8")
		}
		return nil
	})
}

// Enum is one of some strings.
func Enum(names ...string) *Type {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = strconv.Quote(name)
	}
	return String.Refine(strings.Join(quoted, "|"), func(value lua.LValue) *Problem {
		if name := string(value.(lua.LString)); !slices.Contains(names, name) {
			return Problemf("%.60q is not one of %s%s", name, strings.Join(names, ", "), suggest.Hint(name, names))
		}
		return nil
	})
}

var (
	idClass = regexp.MustCompile(`\w+Id\b`)
	word    = regexp.MustCompile(`[A-Za-z0-9]+`)
)

// ClassName returns a name as annotations write a class: "weak_point" is "WeakPoint".
func ClassName(name string) (class string) {
	for _, part := range word.FindAllString(name, -1) {
		class += strings.ToUpper(part[:1]) + part[1:]
	}
	return class
}

// ID is the id of a definition of one of some kinds.
func ID(kinds ...string) *Type {
	names := make([]string, len(kinds))
	for i, kind := range kinds {
		names[i] = ClassName(kind) + "Id"
	}
	return &Type{Name: strings.Join(names, "|"), base: lua.LTString, check: func(scope Scope, value lua.LValue) *Problem {
		id := string(value.(lua.LString))
		var known []string
		for _, kind := range kinds {
			if scope.Has(kind, id) {
				return nil
			}
		}
		for _, kind := range kinds {
			known = append(known, scope.IDs(kind)...)
		}
		scope.Charge(500 * len(known))
		return Problemf("there is no %s %.100q%s", strings.Join(kinds, " or "), id, HintID(id, known))
	}}
}

var kindOfFile = map[string]string{".png": "sprite", ".wav": "sound", ".ogg": "music"}

// HintID is suggest.Hint for ids, which are often written without their mod.
func HintID(id string, known []string) string {
	if kind := kindOfFile[strings.ToLower(path.Ext(id))]; kind != "" {
		return fmt.Sprintf("; that is a file, which needs an id: define.%s(ID, { file = %.100q })", kind, id)
	}
	for _, candidate := range known {
		if strings.HasSuffix(candidate, ":"+id) {
			return fmt.Sprintf("; ids are written whole, as %q", candidate)
		}
	}
	if mod, _, whole := strings.Cut(id, ":"); whole && !slices.ContainsFunc(known, func(other string) bool { return strings.HasPrefix(other, mod+":") }) {
		return fmt.Sprintf("%s (if %.48s is another mod, list it under [depends] in mod.toml)", suggest.Hint(id, known), mod)
	}
	return suggest.Hint(id, known)
}

// Handle is userdata that holds a T.
func Handle[T any](name string) *Type {
	t := &Type{Name: name, base: lua.LTUserData}
	t.check = func(_ Scope, value lua.LValue) *Problem {
		if _, is := value.(*lua.LUserData).Value.(T); !is {
			return t.mismatch(value)
		}
		return nil
	}
	return t
}

// OneOf is the values of any of some types.
func OneOf(types ...*Type) *Type {
	names := make([]string, len(types))
	for i, t := range types {
		names[i] = t.Name
	}
	union := &Type{Name: strings.Join(slices.Compact(names), "|"), Parts: types}
	union.check = func(scope Scope, value lua.LValue) (nearest *Problem) {
		for _, t := range types {
			if t.base != lua.LTNil && t.base != value.Type() {
				continue
			}
			problem := t.Check(scope, value)
			if problem == nil {
				return nil
			}
			if nearest == nil && t.base != lua.LTUserData {
				nearest = problem
			}
		}
		if nearest == nil {
			return union.mismatch(value)
		}
		return nearest
	}
	return union
}
