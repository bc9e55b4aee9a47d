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

	base        lua.LValueType // or LTNil, for more than one
	check       func(Scope, lua.LValue) *Problem
	index       map[string]int
	holds       func(lua.LValue) bool // of a handle or a vec: whether some userdata is of the type
	least, most float64               // of a Range
	onlyRange   bool                  // it takes every number in that range, or with onlyWhole, every whole one
	onlyWhole   bool
	vecFields   []*Field // of a record
	record      *Type    // if it was made by OrVec
	bytes       int      // of Text: the most that it may have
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
	name = name[:min(len(name), longString)]
	if p.Path != "" && p.Path[0] != '[' {
		name += "."
	}
	return &Problem{name + p.Path, p.Message}
}

// Check returns nil if a value is of the type.
func (t *Type) Check(scope Scope, value lua.LValue) *Problem {
	if x, isNumber := value.(lua.LNumber); isNumber && t.surelyTakes(float64(x)) {
		return nil
	}
	if t.base != lua.LTNil && value.Type() != t.base {
		return t.mismatch(value)
	}
	if t.check == nil {
		return nil
	}
	return t.check(scope, value)
}

// A string over longString bytes is paid for by whoever checks it, since it will be hashed, compared or scanned.
const (
	longString          = 256
	bytesPerInstruction = 16
)

func checkString(scope Scope, value lua.LValue) *Problem {
	if length := len(value.(lua.LString)); length > longString {
		scope.Charge(length / bytesPerInstruction)
	}
	return nil
}

// ChargeHint pays for suggest.Hint or HintID, which hold a word against each candidate letter by letter.
func ChargeHint(scope Scope, word string, candidates []string) {
	const longestWord = 128
	const candidateCost = 30
	for _, candidate := range candidates {
		scope.Charge(candidateCost + (2+min(len(word), longestWord))*len(candidate)/2)
	}
}

func (t *Type) mismatch(value lua.LValue) *Problem {
	const longestName = 400 // a mod's own type can have any
	name := t.Name[:min(len(t.Name), longestName)]
	if t.base == lua.LTTable || t.base == lua.LTFunction {
		name = "a " + t.base.String()
	}
	if t.record != nil {
		name = "a table or a vec"
	}
	name = idClass.ReplaceAllStringFunc(name, func(class string) string {
		return strings.ToLower(strings.TrimSuffix(class, "Id")) + " id"
	})
	return Problemf("expected %s, but got %s", name, Describe(value))
}

// Describe names a value in a message.
func Describe(value lua.LValue) string {
	switch v := value.(type) {
	case lua.LString:
		return fmt.Sprintf("the string %.60q", string(v))
	case lua.LNumber:
		return "the number " + sandbox.FormatNumber(float64(v))
	case lua.LBool, *lua.LNilType, sandbox.Vec:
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
	String   = &Type{Name: "string", base: lua.LTString, check: checkString}
)

// Callback is a function, with its signature as LuaLS writes it.
func Callback(signature string) *Type { return &Type{Name: signature, base: lua.LTFunction} }

// Range is the numbers from least to most.
func Range(least, most float64) *Type {
	t := &Type{Name: "number", base: lua.LTNumber, least: least, most: most, onlyRange: true}
	t.check = func(_ Scope, value lua.LValue) *Problem {
		switch x := float64(value.(lua.LNumber)); {
		case t.inRange(x):
			return nil
		case math.IsNaN(x):
			return Problemf("expected a finite number, but got NaN")
		case math.IsInf(x, 0):
			return Problemf("expected a finite number, but got infinity")
		default:
			return Problemf("expected a number from %s to %s, but got %s",
				sandbox.FormatNumber(least), sandbox.FormatNumber(most), sandbox.FormatNumber(x))
		}
	}
	return t
}

// inRange is for a type that Range has made.
func (t *Type) inRange(x float64) bool { return x >= t.least && x <= t.most }

// Integer is the whole numbers from least to most.
func Integer(least, most int) *Type {
	t := Range(float64(least), float64(most)).Refine("integer", func(value lua.LValue) *Problem {
		if x := float64(value.(lua.LNumber)); x != math.Trunc(x) {
			return Problemf("expected a whole number, but got %s", sandbox.FormatNumber(x))
		}
		return nil
	})
	t.onlyRange, t.onlyWhole = true, true
	return t
}

// surelyTakes tells whether a number is of the type, without boxing it. If not, only Check can tell.
func (t *Type) surelyTakes(x float64) bool {
	return t.onlyRange && t.inRange(x) && (!t.onlyWhole || x == math.Trunc(x))
}

// Refine returns the values of t that pass a further check, under a new name.
func (t *Type) Refine(name string, check func(lua.LValue) *Problem) *Type {
	refined := *t
	refined.Name = name
	refined.onlyRange = false
	refined.check = func(scope Scope, value lua.LValue) *Problem {
		if problem := t.Check(scope, value); problem != nil {
			return problem
		}
		return check(value)
	}
	return &refined
}

// Text is a string of at most so many bytes that people are shown. It is read with ReadString.
func Text(bytes int) *Type {
	t := String.Refine("string", func(value lua.LValue) *Problem {
		if length := len(value.(lua.LString)); length > bytes {
			return Problemf("the text has %d bytes, and the limit is %d", length, bytes)
		}
		return nil
	})
	t.bytes = bytes
	return t
}

// ValidText returns valid UTF-8 of at most so many bytes. Lua cuts strings by bytes, so a script may well cut a letter
// in two, and what is left of that becomes a replacement mark.
func ValidText(text string, bytes int) string {
	if len(text) <= bytes && utf8.ValidString(text) {
		return text
	}
	text = strings.ToValidUTF8(text[:min(len(text), bytes+utf8.UTFMax)], "\uFFFD")
	// A copy, so that the start of a long string does not keep the whole alive.
	return strings.Clone(strings.ToValidUTF8(text[:min(len(text), bytes)], ""))
}

// ReadString is ToString for a value of the type. Of Text, it returns ValidText.
func (t *Type) ReadString(value lua.LValue) string {
	if t.bytes == 0 {
		return ToString(value)
	}
	return ValidText(ToString(value), t.bytes)
}

// Enum is one of some strings.
func Enum(names ...string) *Type {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = strconv.Quote(name)
	}
	check := func(scope Scope, value lua.LValue) *Problem {
		name := string(value.(lua.LString))
		if slices.Contains(names, name) {
			return nil
		}
		ChargeHint(scope, name, names)
		return Problemf("%.60q is not one of %s%s", name, strings.Join(names, ", "), suggest.Hint(name, names))
	}
	return &Type{Name: strings.Join(quoted, "|"), base: lua.LTString, check: check}
}

var (
	idClass = regexp.MustCompile(`\w+Id\b`)
	word    = regexp.MustCompile(`[A-Za-z0-9]+`)
)

// ClassName returns a name as annotations write a class: "weak_point" is "WeakPoint".
func ClassName(name string) (class string) {
	for _, part := range word.FindAllString(name[:min(len(name), longString)], -1) {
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
		if len(kinds) > 1 || len(id) > longString {
			scope.Charge(len(kinds) * (2 + len(id)/bytesPerInstruction))
		}
		for _, kind := range kinds {
			if scope.Has(kind, id) {
				return nil
			}
		}
		for _, kind := range kinds {
			known = append(known, scope.IDs(kind)...)
		}
		ChargeHint(scope, id, known)
		return Problemf("there is no %s %.100q%s", strings.Join(kinds, " or "), id, HintID(id, known))
	}}
}

var kindOfFile = map[string]string{
	".png": "sprite", ".wav": "sound", ".ogg": "music", ".mp3": "music", ".flac": "music",
	".aseprite": "sprite", ".ase": "sprite", ".ttf": "font", ".otf": "font", ".tmx": "terrain", ".tmj": "terrain",
}

// HintID is suggest.Hint for ids, which are often written without their mod.
func HintID(id string, known []string) string {
	id = id[:min(len(id), longString)]
	if kind := kindOfFile[strings.ToLower(path.Ext(id))]; kind != "" {
		return fmt.Sprintf("; that is a file, which needs an id: define.%s(ID, { file = %.100q })", kind, id)
	}
	for _, candidate := range known {
		if strings.HasSuffix(candidate, ":"+id) {
			return fmt.Sprintf("; ids are written whole, as %q", candidate)
		}
	}
	mod, _, whole := strings.Cut(id, ":")
	inSameMod := func(other string) bool { return strings.HasPrefix(other, mod+":") }
	if whole && !slices.ContainsFunc(known, inSameMod) {
		return fmt.Sprintf("%s (if %.48s is another mod, list it under [depends] in mod.toml)", suggest.Hint(id, known), mod)
	}
	return suggest.Hint(id, known)
}

// Handle is userdata that holds a T.
func Handle[T any](name string) *Type {
	t := &Type{Name: name, base: lua.LTUserData}
	t.holds = func(value lua.LValue) bool {
		handle, is := value.(*lua.LUserData)
		if is {
			_, is = handle.Value.(T)
		}
		return is
	}
	t.check = func(_ Scope, value lua.LValue) *Problem {
		if !t.holds(value) {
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
	for _, t := range types {
		union.bytes = max(union.bytes, t.bytes)
	}
	union.check = func(scope Scope, value lua.LValue) (nearest *Problem) {
		const few = 8
		const problemCost = 200
		if len(types) > few {
			scope.Charge(len(types))
		}
		for _, t := range types {
			if t.base != lua.LTNil && t.base != value.Type() || t.holds != nil && !t.holds(value) {
				continue
			}
			problem := t.Check(scope, value)
			if problem == nil {
				return nil
			}
			scope.Charge(problemCost)
			if nearest == nil {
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
