// Package datafile reads a mod's text, JSON, TOML and CSV files as people save them.
//
// A value is nil, a bool, a float64, a string, a list of values as []any, or a Record.
package datafile

import (
	"bytes"
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/perilune-engine/perilune/internal/textfile"
)

// maxDepth is how far values may lie within one another.
const maxDepth = 100

var errTooDeep = fmt.Errorf("its values lie over %d deep within one another", maxDepth)

// Record is named values, in the order of the file.
type Record []Field

// Field is a value with a name.
type Field struct {
	Name  string
	Value any
}

// Get returns the last value of a name, or nil.
func (r Record) Get(name string) (value any) {
	for _, field := range r {
		if field.Name == name {
			value = field.Value
		}
	}
	return value
}

// Text returns a file's text, without a byte order mark, and with \n at the end of its lines.
func Text(data []byte) ([]byte, error) {
	if cause := textfile.WrongFormat(data); cause != "" {
		return nil, errors.New(cause)
	}
	text := bytes.TrimPrefix(data, []byte("\uFEFF"))
	if bytes.IndexByte(text, '\r') >= 0 {
		text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	if !utf8.Valid(text) {
		at := textfile.FirstInvalid(text)
		return nil, fmt.Errorf("line %d: %s", textfile.LineAt(text, at), textfile.NotUTF8(text[at]))
	}
	return text, nil
}
