// Package tomlfile reads the TOML files that people write. It checks every key, and says what is
// wrong in plain words, with the line.
package tomlfile

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/perilune-engine/perilune/internal/textfile"
)

// Error is a mistake in a file.
type Error struct {
	Line    int
	Message string
}

// Error returns the mistake on one line.
func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Message) }

// File is a file that is valid TOML.
type File struct {
	Values map[string]any

	text string
	meta toml.MetaData
	root toml.Primitive
}

// Parse checks a file's encoding and syntax.
func Parse(data []byte) (*File, *Error) {
	if cause := textfile.WrongFormat(data); cause != "" {
		return nil, &Error{1, cause}
	}
	if at := textfile.FirstInvalid(data); at >= 0 {
		return nil, &Error{textfile.LineAt(data, at), textfile.NotUTF8(data[at])}
	}
	f := &File{text: strings.TrimPrefix(string(data), "\uFEFF")}
	var err error
	f.meta, err = toml.Decode(f.text, &f.root)
	if err == nil {
		err = f.meta.PrimitiveDecode(f.root, &f.Values)
	}
	if syntax, is := errors.AsType[toml.ParseError](err); is {
		return nil, f.explainSyntax(syntax)
	}
	if err != nil {
		return nil, &Error{1, err.Error()}
	}
	return f, nil
}

// Get returns the value of a key at the top of the file, or nil. Like Decode, it ignores letter case.
func (f *File) Get(key string) any {
	for _, name := range slices.Sorted(maps.Keys(f.Values)) {
		if strings.EqualFold(name, key) {
			return f.Values[name]
		}
	}
	return nil
}

// Decode sets the fields of a struct, by their toml tags. It refuses a key that the struct lacks,
// and a value of another kind than its field's.
func (f *File) Decode(into any) *Error {
	if mistake := f.check(nil, f.Values, reflect.TypeOf(into)); mistake != nil {
		return mistake
	}
	if err := f.meta.PrimitiveDecode(f.root, into); err != nil {
		refused, _ := errors.AsType[toml.ParseError](err)
		return &Error{max(refused.Position.Line, 1), err.Error()}
	}
	return nil
}

// Errorf returns a mistake at a key, with a message that follows the key's name.
func (f *File) Errorf(key toml.Key, format string, args ...any) *Error {
	return &Error{f.Line(key...), key.String() + " " + fmt.Sprintf(format, args...)}
}

// Line returns the line that sets a key, or 1 if none does.
func (f *File) Line(key ...string) int {
	// A table that only dotted keys imply has no line of its own, so the first key within it stands for it.
	for _, written := range f.meta.Keys() {
		if len(written) >= len(key) && slices.EqualFunc(written[:len(key)], key, strings.EqualFold) {
			return max(f.lineOf(written), 1)
		}
	}
	return 1
}

// lineOf provokes an error, since the library gives positions only in those.
func (f *File) lineOf(key toml.Key) int {
	value := f.root
	for _, part := range key {
		var table map[string]toml.Primitive
		_ = f.meta.PrimitiveDecode(value, &table) // leaves it empty if this is no table
		value = table[part]
	}
	refused, _ := errors.AsType[toml.ParseError](f.meta.PrimitiveDecode(value, refusal{}))
	return refused.Position.Line
}

type refusal struct{}

func (refusal) UnmarshalTOML(any) error { return errors.ErrUnsupported }

// Keys returns those that the file sets, in its order.
func (f *File) Keys() []toml.Key { return f.meta.Keys() }

// Depth returns about how deep a text's values lie, going by its brackets and its dotted keys. Check it before Parse,
// which recurses on those, and takes time by their square.
func Depth(text []byte) (deepest int) {
	brackets, dots := 0, 0
	for _, char := range text {
		switch char {
		case '[', '{':
			brackets++
		case '.':
			dots++
		case ']', '}', '=':
			deepest = max(deepest, brackets+dots)
			dots = 0
			if char != '=' {
				brackets = max(0, brackets-1)
			}
		case '\n', ',':
			dots = 0
		}
		deepest = max(deepest, brackets)
	}
	return deepest
}
