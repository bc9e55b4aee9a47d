package inspect

import (
	"slices"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/bindings"
	"github.com/perilune-engine/perilune/engine/internal/loader"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
)

// maxWordBytes is the longest name that is worth showing or completing.
const maxWordBytes = 100

// Completions returns the ids of all definitions, and the names that the first mod's scripts can use.
func Completions(loaded *loader.Loaded) (words []string) {
	for _, kind := range loaded.Registry.Kinds {
		words = append(words, loaded.Registry.IDs(kind.Name)...)
	}
	for _, section := range bindings.GlobalSections() {
		for _, p := range section.Properties {
			words = append(words, section.Name+"."+p.Name)
		}
	}
	words = appendGlobals(words, loaded.Mods[0].Env)
	slices.Sort(words)
	return slices.Compact(words)
}

// appendGlobals appends their names, and the fields of as many tables as a fixed amount of work allows.
func appendGlobals(words []string, env *sandbox.Table) []string {
	stepsLeft := 100_000
	for name, value := range env.All {
		if !isWord(name) {
			continue
		}
		words = append(words, name.String())
		table, is := value.(*sandbox.Table)
		if !is || table == env || schema.Span(table) > stepsLeft {
			continue
		}
		stepsLeft -= schema.Span(table)
		for field := range table.All {
			if isWord(field) {
				words = append(words, name.String()+"."+field.String())
			}
		}
	}
	return words
}

func isWord(key lua.LValue) bool {
	text := schema.ToString(key)
	return text != "" && len(text) <= maxWordBytes && utf8.ValidString(text)
}
