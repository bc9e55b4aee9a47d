// Package console runs the lines of Lua that a modder types into the workshop, within a mod's sandbox.
package console

import (
	"errors"
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/loader"
	"github.com/perilune-engine/perilune/engine/internal/luavalue"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/task"
)

const (
	maxValues      = 15 // that are shown of one line's results
	maxAnswerBytes = 2000
)

// Line is a line that has been compiled for a mod.
type Line struct {
	mod   *loader.Mod
	chunk *sandbox.Chunk
}

// Compile takes an expression, or else statements, for one of the loaded mods.
func Compile(loaded *loader.Loaded, id, text string) (*Line, error) {
	m := loaded.Mod(id)
	if m == nil {
		return nil, fmt.Errorf("the match has no mod %.64q", id)
	}
	chunk, failure := compileBody(chunkName(m), "return "+text)
	if failure != nil {
		chunk, failure = compileBody(chunkName(m), text)
	}
	if failure != nil {
		return nil, errors.New(failure.Message)
	}
	return &Line{mod: m, chunk: chunk}, nil
}

func chunkName(m *loader.Mod) string { return m.ID + ":console" }

// compileBody returns a chunk that takes a function and a player. It calls that with what pcall makes of the body.
func compileBody(name, body string) (*sandbox.Chunk, *sandbox.Error) {
	// Alone first, so that the body cannot close the function that it is put in.
	if _, failure := sandbox.Compile(name, []byte(body)); failure != nil {
		return nil, failure
	}
	wrapped := "local answer, me = ... answer(pcall(function(...) local answer " + body + "\nend))"
	return sandbox.Compile(name, []byte(wrapped))
}

// Run starts the line as a task of its mod, in which `me` is a value. It prints what that returns, or its error.
func (l *Line) Run(vm *sandbox.VM, tasks *task.Scheduler, me lua.LValue, show func(mod, line string)) {
	answer := sandbox.NewFunction(func(args sandbox.Args) int {
		if text := l.describeResults(args); text != "" {
			show(l.mod.ID, schema.ValidText(text, maxAnswerBytes))
		}
		return 0
	})
	tasks.Start(task.Script{Fn: vm.Bind(l.chunk, l.mod.Env), Payer: &l.mod.Payer}, &tasks.Match, answer, me)
}

// describeResults reads what pcall returned.
func (l *Line) describeResults(results sandbox.Args) string {
	if results.Get(1) == lua.LFalse {
		return "error: " + strings.TrimPrefix(results.Get(2).String(), chunkName(l.mod)+":1: ")
	}
	var values []string
	formatter := luavalue.NewFormatter()
	for i := 2; i <= min(results.Count(), 1+maxValues); i++ {
		values = append(values, formatter.Format(results.Get(i), 2))
	}
	return strings.Join(values, ", ")
}
