package schema

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Values reads a record that has passed its check. A field that was left out reads as
// its default, or else as zero.
type Values struct {
	record *Type
	table  *sandbox.Table // nil if the whole record was left out, or is a vec
	alone  lua.LValue     // then that value
}

// Read returns the fields of a value of a record type, or of nil.
func (t *Type) Read(value lua.LValue) Values {
	table, _ := value.(*sandbox.Table)
	return Values{cmp.Or(t.record, t), table, value}
}

// Index returns the place of a record's field.
func (t *Type) Index(name string) (i int, known bool) {
	const quickerThanHashing = 16
	if len(t.Fields) > quickerThanHashing {
		i, known = t.index[name]
		return i, known
	}
	for i := range t.Fields {
		if t.Fields[i].Name == name {
			return i, true
		}
	}
	return 0, false
}

// Has tells whether a field was given.
func (v Values) Has(name string) bool {
	if v.table != nil && v.table.Has(name) {
		return true
	}
	_, given := v.fromVec(name)
	return given
}

// Get returns a field. One that can be a part of a vec is read with Number.
func (v Values) Get(name string) lua.LValue {
	if v.table != nil {
		if value := v.table.RawGetString(name); value != lua.LNil {
			return value
		}
	}
	if fallback := v.field(name).Default; fallback != nil {
		return fallback
	}
	return lua.LNil
}

func (v Values) field(name string) *Field {
	i, known := v.record.Index(name)
	if !known {
		panic(fmt.Sprintf("%s has no field %s", v.record.Name, name))
	}
	return &v.record.Fields[i]
}

// Number returns a field that is a number.
func (v Values) Number(name string) float64 {
	if v.table != nil {
		if x, given := v.table.RawGetNumber(name); given {
			return x
		}
	}
	if x, given := v.fromVec(name); given {
		return x
	}
	return ToNumber(v.field(name).Default)
}

// Int returns a field that is a whole number.
func (v Values) Int(name string) int { return int(v.Number(name)) }

// Bool returns a field that is a boolean.
func (v Values) Bool(name string) bool { return v.Get(name) == lua.LTrue }

// String returns a field that is a string.
func (v Values) String(name string) string {
	value := v.Get(name)
	if text := ToString(value); utf8.ValidString(text) {
		return text
	}
	return v.field(name).Type.ReadString(value)
}

// Strings returns a field that is a list of strings.
func (v Values) Strings(name string) (list []string) {
	for item := range Items(v.Get(name)) {
		list = append(list, ToString(item))
	}
	return list
}

// Function returns a field that is a function, or nil.
func (v Values) Function(name string) *sandbox.Function {
	fn, _ := v.Get(name).(*sandbox.Function)
	return fn
}

// Record returns a field that is a record.
func (v Values) Record(name string) Values { return v.field(name).Type.Read(v.Get(name)) }

// Vec returns two fields that are numbers.
func (v Values) Vec(x, y string) motion.Vec { return motion.Vec{X: v.Number(x), Y: v.Number(y)} }

// Pair returns a field that is a pair of numbers, a vec, or one number that stands for both.
func (v Values) Pair(name string) motion.Vec {
	switch pair := v.Get(name).(type) {
	case sandbox.Vec:
		return motion.Vec(pair)
	case *sandbox.Table:
		return motion.Vec{X: ToNumber(pair.RawGetInt(1)), Y: ToNumber(pair.RawGetInt(2))}
	}
	return v.Vec(name, name)
}

// Color returns a field that is a Color.
func (v Values) Color(name string) scene.Color { return ToColor(v.Get(name)) }

// ToNumber returns a value that is a number, or else 0.
func ToNumber(value lua.LValue) float64 {
	number, _ := value.(lua.LNumber)
	return float64(number)
}

// ToString returns a value that is a string, or else "".
func ToString(value lua.LValue) string {
	text, _ := value.(lua.LString)
	return string(text)
}

// parseHexColor reads "#rrggbb" or "#rrggbbaa".
func parseHexColor(text string) (_ scene.Color, valid bool) {
	digits, hasSign := strings.CutPrefix(text, "#")
	if !hasSign || len(digits) != 6 && len(digits) != 8 {
		return 0, false
	}
	bits, err := strconv.ParseUint(digits, 16, 32)
	if len(digits) == 6 {
		bits = bits<<8 | 0xFF
	}
	return scene.Color(bits), err == nil
}

// Color is "#rrggbb", "#rrggbbaa", or a list of three or four numbers from 0 to 1.
var Color = OneOf(String, List(Range(0, 1))).Refine("Color", func(value lua.LValue) *Problem {
	list, isList := value.(*sandbox.Table)
	_, isHex := parseHexColor(ToString(value))
	if isList && (list.Len() == 3 || list.Len() == 4) || isHex {
		return nil
	}
	return Problemf(`expected a colour such as "#ff8800", "#ff880080" or { 1, 0.5, 0 }, but got %s`, Describe(value))
})

// ToColor returns a value that is a Color, or else white.
func ToColor(value lua.LValue) scene.Color {
	if color, isHex := parseHexColor(ToString(value)); isHex {
		return color
	}
	color := scene.White
	shift := 24
	for part := range Items(value) {
		level := scene.Color(float64(ToNumber(part)*255) + 0.5)
		color = color&^(0xFF<<shift) | level<<shift
		shift -= 8
	}
	return color
}

// FromColor returns a colour as scripts read it.
func FromColor(color scene.Color) lua.LValue {
	if color&0xFF == 0xFF {
		return lua.LString(fmt.Sprintf("#%06x", uint32(color>>8)))
	}
	return lua.LString(fmt.Sprintf("#%08x", uint32(color)))
}
