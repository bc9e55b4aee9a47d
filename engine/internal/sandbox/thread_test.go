package sandbox

import (
	"testing"

	lua "github.com/yuin/gopher-lua"
)

// finish resumes a thread to its end with the same values, and counts its yields.
func (m *mod) finish(thread *Thread, args ...lua.LValue) (yields int) {
	m.Helper()
	for ; ; yields++ {
		done, err := thread.Resume(args...)
		if err != nil {
			m.Fatalf("%v\n%s", err, err.Traceback)
		}
		if done {
			return yields
		}
	}
}

func TestYield(t *testing.T) {
	for _, c := range []struct {
		source, want string
		yields       int
	}{
		{`print(...) print(wait())`, "1\t2\n1\t2", 1},
		{`local a, b, c = wait() local d = wait() wait() print(a, b, c, d)`, "1\t2\tnil\t1", 3},
		{`return wait()`, "", 1},
		{`local function f() return wait() end local a, b, c = f() print(a, b, c, f())`, "1\t2\tnil\t1\t2", 2},
		{`print(pcall(pcall, wait))`, "true\ttrue\t1\t2", 1},
		{`local n = 0 print(pcall(function() n = wait() error("late", 0) end)) print(n, wait())`, "false\tlate\n1\t1\t2", 2},
		{`print(xpcall(function() wait() error() end, function() return wait() end))`, "false\t1", 2},
		{
			`local function f(n) if n == 0 then return wait() end return (select(2, pcall(f, n - 1))) end print(f(500))`,
			"1", 1,
		},
		{`for _, v in ipairs{7, 8} do wait() print(v) end`, "7\n8", 2},
		{`print(setmetatable({}, {__call = function() return wait() end})())`, "1\t2", 1},
		{`pcall(table.sort, {1, 2}, error) print(wait())`, "1\t2", 1},
	} {
		m := newMod(t)
		if yields := m.finish(m.start(c.source), lua.LNumber(1), lua.LNumber(2)); yields != c.yields {
			t.Errorf("%s: yielded %d times, want %d", c.source, yields, c.yields)
		}
		m.wantOutput(c.want)
	}
}

func TestYieldIsRefusedUnderGoFrames(t *testing.T) {
	for _, use := range []string{
		`table.sort({1, 2}, coroutine.wrap(f))`,
		`table.sort({1, 2}, f)`,
		`string.gsub("a", "a", f)`,
		`call(f)`,
	} {
		m := newMod(t)
		m.define("call", func(c Args) int {
			_, err := m.Call(m.account, c.Get(1).(*Function))
			m.Rethrow(err)
			return 0
		})
		thread := m.start(`local function f() wait() end
			local _, message = pcall(function() ` + use + ` end)
			wait() print(message:match("cannot wait"))`)
		if yields := m.finish(thread); yields != 1 {
			t.Errorf("%s: yielded %d times", use, yields)
		}
		m.wantOutput("cannot wait")
	}
}

func TestThreadsNest(t *testing.T) {
	m := newMod(t)
	var child *Thread
	m.define("task", func(c Args) int {
		child = m.NewThread(m.account, c.Get(1).(*Function))
		if _, err := child.Resume(); err != nil {
			m.Rethrow(err)
		}
		return 0
	})
	m.finish(m.start(`local n = 0
		table.sort({1, 2}, function() task(function() n = 1
			wait() n = n + 1 print(n) end) end)
		wait() n = n * 10`))
	if file, line := child.Where(); file != "mod:init.lua" || line != 3 {
		t.Errorf("suspended at %s:%d", file, line)
	}
	m.finish(child)
	m.wantOutput("11")

	if err := m.fail(`local function f() task(f) end f()`); !err.Exhausted {
		t.Errorf("endless nesting ends with %v", err)
	}
	if left := len(m.account.threads); left != 0 {
		t.Errorf("%d threads are left", left)
	}
}

func TestClosuresOutliveTheirThread(t *testing.T) {
	for _, ending := range []string{`wait()`, `error("x")`, `while true do end`} {
		m := newMod(t)
		m.account.Allow(10000)
		thread := m.start(`local n = 40 function bump() n = n + 1 end function read() return n end ` + ending)
		_, _ = thread.Resume()
		thread.Discard()
		m.run(`local a, b = "reuses", "the stack" bump() bump() print(read())`)
		m.wantOutput("42")
	}
}

func TestThreadMayDiscardItself(t *testing.T) {
	m := newMod(t)
	var thread *Thread
	m.define("cancel", func(Args) int {
		if _, err := thread.Resume(); err == nil {
			t.Error("resumed a running thread")
		}
		thread.Discard()
		return 0
	})
	thread = m.start(`cancel() print("to the next wait") wait() print("past it")`)
	m.finish(thread)
	thread.Discard()
	m.finish(thread)
	m.wantOutput("to the next wait")
}
