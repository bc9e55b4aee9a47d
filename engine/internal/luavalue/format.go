package luavalue

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
)

// Formatter writes values much as Lua source would. Once its work is used up, it writes each table as "{…}".
type Formatter struct {
	stepsLeft int
	cache     map[tableAtDepth]string
}

type tableAtDepth struct {
	table *sandbox.Table
	depth int
}

// NewFormatter returns one with a full allowance of work.
func NewFormatter() *Formatter {
	return &Formatter{stepsLeft: 1_000_000, cache: map[tableAtDepth]string{}}
}

// Format writes a value, down to a depth of tables.
func (f *Formatter) Format(value lua.LValue, depth int) string {
	const maxLetters = 200
	switch v := value.(type) {
	case lua.LNumber, lua.LBool, *lua.LNilType:
		return Text(v)
	case lua.LString:
		f.stepsLeft -= min(len(v), maxLetters)
		return fmt.Sprintf("%.*q", maxLetters, string(v))
	case *sandbox.Table:
		if f.stepsLeft < 0 {
			return "{…}"
		}
		key := tableAtDepth{v, depth}
		if f.cache[key] == "" {
			f.cache[key] = f.formatTable(v, depth)
		}
		f.stepsLeft -= len(f.cache[key])
		return f.cache[key]
	}
	return schema.Describe(value)
}

func (f *Formatter) formatTable(table *sandbox.Table, depth int) string {
	const maxItems = 24
	var items []string
	for key, item := range table.All {
		if depth == 0 || len(items) == maxItems {
			items = append(items, "…")
			break
		}
		text := f.Format(item, depth-1)
		if key != lua.LNumber(len(items)+1) {
			text = strings.Trim(f.Format(key, 0), `"`) + " = " + text
		}
		items = append(items, text)
	}
	return "{" + strings.Join(items, ", ") + "}"
}
