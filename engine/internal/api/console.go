package api

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/task"
)

// CompileLine compiles an expression, or else statements, for Eval.
func (r *Runtime) CompileLine(mod, line string) (*sandbox.Chunk, error) {
	if r.byID[mod] == nil {
		return nil, fmt.Errorf("the match has no mod %.64q", mod)
	}
	var failure *sandbox.Error
	for _, prefix := range [...]string{"return ", ""} {
		// Alone first, so that the line cannot close the function that it is put in.
		_, failure = sandbox.Compile(mod+":console", []byte(prefix+line))
		if failure == nil {
			var chunk *sandbox.Chunk
			chunk, failure = sandbox.Compile(mod+":console", []byte("local answer, me = ... answer(pcall(function(...) local answer "+prefix+line+"\nend))"))
			if failure == nil {
				return chunk, nil
			}
		}
	}
	return nil, fmt.Errorf("%s", failure.Message)
}

// Eval runs a line as a task of a mod, in which `me` is the player in a seat. It prints what that returns, or its error.
func (r *Runtime) Eval(seat int, mod, line string) {
	chunk, err := r.CompileLine(mod, line)
	if err != nil {
		return // a reload has taken the mod away
	}
	r.Unrank("the console was used")
	answer := r.lua.NewFunction(func(L *lua.LState) int {
		var values []string
		speller := newSpeller()
		for i := 2; i <= min(L.GetTop(), 16); i++ {
			values = append(values, speller.spell(L.Get(i), 2))
		}
		if L.Get(1) == lua.LFalse {
			values = []string{"error: " + strings.TrimPrefix(L.Get(2).String(), mod+":console:1: ")}
		}
		if text := strings.Join(values, ", "); text != "" {
			r.Print(mod, schema.Mend(text, 2000))
		}
		return 0
	})
	m := r.byID[mod]
	r.tasks.Start(task.Script{Fn: r.vm.Bind(chunk, m.env), Mod: &m.payer}, &r.tasks.Match, answer, r.seats[seat].value())
}
