package datafile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/perilune-engine/perilune/internal/textfile"
)

// maxJSONValues bounds the time and memory that a file takes.
const maxJSONValues = 2 << 20

type jsonReader struct {
	*json.Decoder
	isRaw  func(path []string) bool
	path   []string // the names of the fields that are open
	values int
}

// JSON reads a file. The fields that isRaw accepts, if it is not nil, are left as a json.RawMessage.
func JSON(data []byte, isRaw func(path []string) bool) (any, error) {
	text, err := Text(data)
	if err != nil {
		return nil, err
	}
	r := jsonReader{Decoder: json.NewDecoder(bytes.NewReader(text)), isRaw: isRaw}
	value, err := r.value(0)
	if _, end := r.Token(); err == nil && errors.Is(end, io.EOF) {
		return value, nil
	}
	// Only this way of reading tells where a mistake is.
	if syntax, is := errors.AsType[*json.SyntaxError](json.Unmarshal(text, new(json.RawMessage))); is {
		return nil, explainJSON(text, syntax)
	}
	return nil, err
}

func explainJSON(text []byte, syntax *json.SyntaxError) error {
	at := max(0, int(syntax.Offset)-1)
	char, _ := utf8.DecodeRune(text[at:])
	cause := textfile.Explain(char)
	isAfterComma := bytes.HasSuffix(bytes.TrimSpace(text[:at]), []byte(","))
	switch {
	case cause != "":
	case char == '/':
		cause = "JSON has no comments: remove this one"
	case isAfterComma && (char == ']' || char == '}'):
		cause = fmt.Sprintf("JSON allows no comma before %c: remove it", char)
	default:
		cause = syntax.Error()
	}
	return fmt.Errorf("line %d: %s", textfile.LineAt(text, at), cause)
}

func (r *jsonReader) value(depth int) (any, error) {
	r.values++
	if r.values > maxJSONValues {
		return nil, fmt.Errorf("it has over %d values", maxJSONValues)
	}
	if depth > maxDepth {
		return nil, errTooDeep
	}
	token, err := r.Token()
	switch token {
	case json.Delim('['):
		return r.list(depth)
	case json.Delim('{'):
		return r.record(depth)
	}
	return token, err
}

func (r *jsonReader) list(depth int) ([]any, error) {
	list := []any{}
	for r.More() {
		item, err := r.value(depth + 1)
		if err != nil {
			return nil, err
		}
		list = append(list, item)
	}
	_, err := r.Token()
	return list, err
}

func (r *jsonReader) record(depth int) (Record, error) {
	record := Record{}
	for r.More() {
		key, err := r.Token()
		if err != nil {
			return nil, err
		}
		name, _ := key.(string) // the decoder allows nothing else here
		value, err := r.field(name, depth)
		if err != nil {
			return nil, err
		}
		record = append(record, Field{name, value})
	}
	_, err := r.Token()
	return record, err
}

func (r *jsonReader) field(name string, depth int) (any, error) {
	r.path = append(r.path, name)
	defer func() { r.path = r.path[:len(r.path)-1] }()
	if r.isRaw == nil || !r.isRaw(r.path) {
		return r.value(depth + 1)
	}
	r.values++
	var raw json.RawMessage
	err := r.Decode(&raw)
	return raw, err
}
