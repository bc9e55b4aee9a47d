package tomlfile

// Values are checked against the type that they are decoded into. The library's own check has only
// Go's words for types, and passes over any value where a map belongs.

import (
	"encoding"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/perilune-engine/perilune/internal/suggest"
)

func (f *File) check(key toml.Key, value any, want reflect.Type) *Error {
	for want.Kind() == reflect.Pointer {
		want = want.Elem()
	}
	var refusal error
	switch custom := reflect.New(want).Interface().(type) {
	case toml.Unmarshaler:
		refusal = custom.UnmarshalTOML(value)
	case encoding.TextUnmarshaler:
		refusal = custom.UnmarshalText(fmt.Append(nil, value))
	default:
		return f.checkKind(key, value, want)
	}
	if refusal != nil {
		return f.Errorf(key, "is wrong: %v", refusal)
	}
	return nil
}

func (f *File) checkKind(key toml.Key, value any, want reflect.Type) *Error {
	got := reflect.TypeOf(value).Kind()
	switch kind := want.Kind(); {
	case kind == reflect.Struct || kind == reflect.Map:
		return f.checkTable(key, value, want)
	case kind == reflect.Slice:
		return f.checkList(key, value, want)
	case kind == reflect.String && got != kind:
		return f.Errorf(key, "must be text in quotes%s", f.example(key, value, strconv.Quote))
	case kind == reflect.Bool && got != kind:
		return f.Errorf(key, "must be true or false, without quotes")
	case kind == reflect.Float64 && got != kind && got != reflect.Int64:
		return f.Errorf(key, "must be a number, without quotes")
	case kind == reflect.Int && got != reflect.Int64:
		if number, err := strconv.Atoi(fmt.Sprint(value)); err == nil {
			return f.Errorf(key, "must be a whole number, without quotes: write %s = %d", key[len(key)-1], number)
		}
		return f.Errorf(key, "must be a whole number, without quotes")
	}
	return nil
}

// example returns a clause that shows a plain value in its right form, or "" for a list or a table.
func (f *File) example(key toml.Key, value any, form func(string) string) string {
	text, isText := value.(string)
	if !isText {
		// As it was typed: the version 1.10 is not the number 1.1.
		found := unquoted.FindStringSubmatch(f.lineText(f.Line(key...)))
		if found == nil {
			return ""
		}
		text = found[2]
	}
	return fmt.Sprintf(": write %s = %s", key[len(key)-1], form(text))
}

func (f *File) checkList(key toml.Key, value any, want reflect.Type) *Error {
	items, isList := value.([]any)
	tables, isListOfTables := value.([]map[string]any) // each under [[KEY]]
	for _, table := range tables {
		items = append(items, table)
	}
	if !isList && !isListOfTables {
		listed := func(text string) string { return "[" + strconv.Quote(text) + "]" }
		return f.Errorf(key, "must be a list in square brackets%s", f.example(key, value, listed))
	}
	for _, item := range items {
		if _, isText := item.(string); !isText && want.Elem().Kind() == reflect.String {
			return f.Errorf(key, `must be a list of texts in quotes, such as ["one", "two"]`)
		}
		if mistake := f.check(key, item, want.Elem()); mistake != nil {
			return mistake
		}
	}
	return nil
}

func (f *File) checkTable(key toml.Key, value any, want reflect.Type) *Error {
	table, isTable := value.(map[string]any)
	if !isTable {
		if f.meta.Type(key...) == "ArrayHash" {
			return f.Errorf(key, "must be one table: write [%s], with single brackets", key)
		}
		return f.Errorf(key, "must be a table: write [%s], with a KEY = VALUE on each line below", key)
	}
	spelt := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(table)) {
		inner := append(slices.Clone(key), name)
		entry, mistake := f.entryType(inner, want)
		if mistake != nil {
			return mistake
		}
		if other := spelt[strings.ToLower(name)]; other != "" && want.Kind() == reflect.Struct {
			return &Error{max(f.lineOf(inner), 1), fmt.Sprintf("%s is also set as %s: remove one", inner, other)}
		}
		spelt[strings.ToLower(name)] = name
		if mistake := f.check(inner, table[name], entry); mistake != nil {
			return mistake
		}
	}
	return nil
}

// entryType returns the type of a key within a map or a struct.
func (f *File) entryType(key toml.Key, table reflect.Type) (reflect.Type, *Error) {
	if table.Kind() == reflect.Map {
		return table.Elem(), nil
	}
	var names []string
	for _, field := range reflect.VisibleFields(table) {
		name, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		if name == "" || name == "-" {
			continue
		}
		if strings.EqualFold(name, key[len(key)-1]) {
			return field.Type, nil
		}
		names = append(names, name)
	}
	if hint := suggest.Hint(key[len(key)-1], names); hint != "" {
		return nil, f.Errorf(key, "is not a setting%s", hint)
	}
	return nil, f.Errorf(key, "is not a setting: check its spelling, and the [table] that it is under (those here are %s)",
		strings.Join(names, ", "))
}
