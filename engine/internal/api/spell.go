package api

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
)

// speller writes values much as Lua source would. No script pays for that, so its work is bounded.
type speller struct {
	steps   int // that are left
	spelled map[spelledTable]string
}

type spelledTable struct {
	table *lua.LTable
	depth int
}

func newSpeller() *speller { return &speller{steps: 1_000_000, spelled: map[spelledTable]string{}} }

// spell goes to a depth of tables.
func (s *speller) spell(value lua.LValue, depth int) string {
	const mostLetters = 200
	switch v := value.(type) {
	case lua.LNumber:
		return sandbox.FormatNumber(float64(v))
	case lua.LString:
		s.steps -= min(len(v), mostLetters)
		return fmt.Sprintf("%.*q", mostLetters, string(v))
	case lua.LBool, *lua.LNilType:
		return v.String()
	case *lua.LTable:
		if s.steps < 0 {
			return "{…}"
		}
		key := spelledTable{v, depth}
		if s.spelled[key] == "" {
			s.spelled[key] = s.spellTable(v, depth)
		}
		s.steps -= len(s.spelled[key])
		return s.spelled[key]
	}
	return schema.Describe(value)
}

func (s *speller) spellTable(table *lua.LTable, depth int) string {
	const mostItems = 24
	var items []string
	for key, item := range schema.Entries(table) {
		if depth == 0 || len(items) == mostItems {
			items = append(items, "…")
			break
		}
		text := s.spell(item, depth-1)
		if key != lua.LNumber(len(items)+1) {
			text = strings.Trim(s.spell(key, 0), `"`) + " = " + text
		}
		items = append(items, text)
	}
	return "{" + strings.Join(items, ", ") + "}"
}
