package sandbox

import (
	"fmt"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestErrorsNameTheLineAtFault(t *testing.T) {
	m := newMod(t)
	m.define("raise", func(Args) int { m.Raise("%d%%", 5); return 0 })
	m.define("native", func(c Args) int { m.Raise("no %s", "wasp"); return 0 })
	m.define("check", func(c Args) int { c.tableArg(1); return 0 })
	m.define("crash", func(Args) int { panic("oops") })
	for source, want := range map[string]string{
		"\nerror('a: b')":            "2: a: b",
		"\nerror('bare', 0)":         "2: bare",
		"\nerror({})":                "2: error object is a table value",
		"\nlocal t\nlocal _ = t[{}]": "3: attempt to index local 't' (a nil value)",
		"\nreturn raise()":           "2: 5%",
		"\nreturn native()":          "2: no wasp",
		"\ncheck(1)":                 "2: bad argument #1 to 'check' (table expected, got number)",
		"\npcall(crash)":             "2: internal error: oops",
		"\nwait()":                   "2: cannot wait here: this code is not running in a task",

		"local function f() error('up', 2) end\nf()":                      "2: up",
		"local _, e = pcall(native)\nerror(e)":                            "1: no wasp",
		"error(setmetatable({}, {__tostring = function() return 1 end}))": "1: 1",
	} {
		err := m.fail(source)
		if got := fmt.Sprintf("%d: %s", err.Line, err.Message); got != want || err.File != "mod:init.lua" || err.Exhausted {
			t.Errorf("%q: got %v, want %s", source, err, want)
		}
	}
}

func TestTraceback(t *testing.T) {
	err := newMod(t).fail("local t = {}\nfunction t:fire() error('x') end\nlocal function aim() t:fire() end\naim()")
	want := `stack traceback:
	mod:init.lua:2: in function 'fire'
	mod:init.lua:3: in function 'aim'
	mod:init.lua:4: in function <mod:init.lua:1>`
	if err.Traceback != want {
		t.Errorf("got %s", err.Traceback)
	}
	deep := newMod(t).fail(`local function f() f() end f()`)
	if lines := strings.Count(deep.Traceback, "\n"); lines != 2*tracebackEnds+1 {
		t.Errorf("a deep traceback has %d lines", lines)
	}
}

func TestRethrowKeepsThePlaceAndTheCallersLocals(t *testing.T) {
	m := newMod(t)
	other := m.newMod("other")
	broken := other.load("\n\nerror('broken')")
	m.define("require", func(Args) int {
		_, err := m.Call(other.account, broken)
		m.Rethrow(err)
		return 0
	})
	err := m.fail(`local n = 0 local function bump() n = n + 1 end print(pcall(require)) bump() print(n) require()`)
	m.wantOutput("false\tother:init.lua:3: broken\n1")
	if err.Error() != "other:init.lua:3: broken" || err.Account != "other" {
		t.Errorf("got %v of %s", err, err.Account)
	}
}

func TestCallerSeesThroughTailCallsAndPcall(t *testing.T) {
	m := newMod(t)
	here := NewFunction(func(c Args) int {
		file, line := m.Caller()
		c.Push(lua.LString(fmt.Sprint(file, ":", line)))
		return 1
	})
	other := m.newMod("other")
	other.env.RawSetString("here", here)
	other.env.RawSetString("handle", m.newHandle(func(c Args) int { c.Push(here); return 1 }))
	m.env.RawSetString("lib", other.run(`return {
		function() return here() end,
		function() return handle:fire() end,
		function() return select(2, pcall(here)) end}`)[0])
	second := m.run(`for _, f in ipairs(lib) do print(f()) end return lib[2]`)[0].(*Function)
	m.wantOutput("other:init.lua:2\nother:init.lua:3\nother:init.lua:4")
	if file, line := Where(second); file != "other:init.lua" || line != 3 {
		t.Errorf("defined at %s:%d", file, line)
	}
}

func TestAPanicWhileACrashIsReportedDoesNotEscape(t *testing.T) {
	m := newMod(t)
	m.define("wreck", func(Args) int {
		m.running.frames[len(m.running.frames)-2].pc = 1 << 30 // which the traceback reads
		panic("the first")
	})
	_, inTask := m.start(`wreck() wait()`).Resume()
	for _, err := range []*Error{m.fail(`pcall(function() wreck() end)`), inTask} {
		if err == nil || err.Message != "internal error: the first" || !strings.Contains(err.Traceback, "in Go:") {
			t.Errorf("the error is %v", err)
		}
	}
	m.run(`print("goes on")`)
	m.wantOutput("goes on")
}
