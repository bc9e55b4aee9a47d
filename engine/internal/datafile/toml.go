package datafile

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/perilune-engine/perilune/internal/tomlfile"
)

// TOML reads a file. A date or a time becomes a string.
func TOML(data []byte) (any, error) {
	text, err := Text(data)
	if err != nil {
		return nil, err
	}
	if tomlfile.Depth(text) > maxDepth {
		return nil, errTooDeep
	}
	file, mistake := tomlfile.Parse(text)
	if mistake != nil {
		return nil, mistake
	}
	order := &keyOrder{}
	for _, key := range file.Keys() {
		order.add(key)
	}
	return order.convert(file.Values), nil
}

// TOMLWork returns the steps, of about 10 ns, that TOML may take for a file. For each key, the parser copies the
// names of all the tables that it lies in, so a short file can take long.
func TOMLWork(data []byte) int {
	const byteSteps, bytesPerStep = 8, 32
	longest := 0 // of what may be names, on a line
	for line := range bytes.FieldsFuncSeq(data, func(char rune) bool { return char == '\n' || char == '\r' }) {
		line = bytes.TrimSpace(line)
		if bytes.HasPrefix(line, []byte("[")) {
			longest = max(longest, len(line))
		}
		longest = max(longest, bytes.LastIndexByte(line, '='))
	}
	depth := min(1+tomlfile.Depth(data), maxDepth)
	keys := bytes.Count(data, []byte("=")) + bytes.Count(data, []byte("["))
	return byteSteps*len(data) + keys*depth*(longest/bytesPerStep+depth)/2
}

// keyOrder is the order in which a file first names the keys of a table, and of those within it.
type keyOrder struct {
	place  int
	within map[string]*keyOrder
}

func (o *keyOrder) add(key []string) {
	for _, name := range key {
		o = o.of(name)
	}
}

func (o *keyOrder) of(name string) *keyOrder {
	if o.within == nil {
		o.within = map[string]*keyOrder{}
	}
	if o.within[name] == nil {
		o.within[name] = &keyOrder{place: len(o.within)}
	}
	return o.within[name]
}

func (o *keyOrder) convert(value any) any {
	switch v := value.(type) {
	case int64:
		return float64(v)
	case time.Time:
		return formatTime(v)
	case []any:
		return convertList(o, v)
	case []map[string]any:
		return convertList(o, v)
	case map[string]any:
		return o.convertTable(v)
	}
	return value
}

func convertList[T any](o *keyOrder, items []T) []any {
	list := make([]any, len(items))
	for i, item := range items {
		list[i] = o.convert(item)
	}
	return list
}

func (o *keyOrder) convertTable(table map[string]any) Record {
	record := Record{}
	for _, name := range slices.Sorted(maps.Keys(table)) {
		record = append(record, Field{name, o.of(name).convert(table[name])})
	}
	slices.SortFunc(record, func(a, b Field) int { return cmp.Compare(o.of(a.Name).place, o.of(b.Name).place) })
	return record
}

// formatTime leaves out the zone that the library gives a local time, which is this machine's.
func formatTime(t time.Time) string {
	const clock = "15:04:05.999999999"
	switch t.Location().String() {
	case "date-local":
		return t.Format(time.DateOnly)
	case "time-local":
		return t.Format(clock)
	case "datetime-local":
		return fmt.Sprintf("%sT%s", t.Format(time.DateOnly), t.Format(clock))
	}
	return t.Format(time.RFC3339Nano)
}
