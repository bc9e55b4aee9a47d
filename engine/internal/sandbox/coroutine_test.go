package sandbox

import (
	"strings"
	"testing"
)

// Lua 5.1 itself cannot yield within any of these.
var suspendingUses = map[string]string{
	`setmetatable({}, {__index = pause}).x`:                                             "7",
	`(function() setmetatable({}, {__newindex = pause}).x = 1 return "set" end)()`:      "set",
	`setmetatable({}, {__index = function() pause() return type end}):m()`:              "table",
	`1 + setmetatable({}, {__mul = pause}) * 2`:                                         "8",
	`-setmetatable({}, {__unm = pause})`:                                                "7",
	`"a" .. "b" .. setmetatable({}, {__concat = pause}) .. "c" .. "d"`:                  "ab7",
	`(function(m) return setmetatable({}, m) == setmetatable({}, m) end){__eq = pause}`: "true",
	`(function(m) return setmetatable({}, m) <= setmetatable({}, m) end){__lt = pause}`: "false",
	`tostring(setmetatable({}, {__tostring = pause}))`:                                  "7",
	`(function() for n in pause do return n end end)()`:                                 "7",
	`select(2, pcall(pause))`:                                                           "7",
	`select(2, xpcall(error, pause))`:                                                   "7",
}

func TestWaitAndYieldWorkInIteratorsAndMetamethods(t *testing.T) {
	for use, want := range suspendingUses {
		for _, pause := range []string{`wait`, `function() return (wait()) end`} {
			m := newMod(t)
			thread := m.start(`local pause = ` + pause + ` wait() print(` + use + `)`)
			if waits := m.finish(thread, integer(7).boxed()); waits != 2 {
				t.Errorf("%s: waited %d times", use, waits)
			}
			m.wantOutput(want)
		}
		m := newMod(t)
		m.run(`local pause = coroutine.yield
			local run = coroutine.wrap(function() print(` + use + `) end)
			run() print("suspended") run(7)`)
		m.wantOutput("suspended\n" + want)
	}
}

func TestWaitingInACoroutineSuspendsItsTask(t *testing.T) {
	m := newMod(t)
	thread := m.start(`
		inner = coroutine.create(function() wait() coroutine.yield("a") wait() return "b" end)
		local outer = coroutine.wrap(function()
			print(coroutine.resume(inner))
			print(coroutine.resume(inner))
		end)
		outer()
		print(coroutine.running(), pcall(coroutine.yield))`)
	if done, err := thread.Resume(); done {
		t.Fatal(err)
	}
	m.run(`print(coroutine.resume(inner))`)
	m.wantOutput("false\tcannot resume normal coroutine")
	if file, line := thread.Where(); file != "mod:init.lua" || line != 2 {
		t.Errorf("it waits at %s:%d", file, line)
	}
	m.finish(thread)
	m.wantOutput("true\ta\ntrue\tb\nnil\tfalse\tmod:init.lua:8: " +
		"attempt to yield from outside a coroutine: a task pauses with wait")
}

func TestACoroutineMovesBetweenTasksAndEndsWithTheOneThatItWaitsIn(t *testing.T) {
	m := newMod(t)
	m.run(`co = coroutine.create(function()
		local n = 1
		function read() return n end
		coroutine.yield()
		n = 2
		wait()
		n = 3
	end)
	coroutine.resume(co)`)
	thread := m.start(`coroutine.resume(co)`)
	if done, err := thread.Resume(); done {
		t.Fatal(err)
	}
	thread.Discard()
	m.run(`print(coroutine.status(co), read(), coroutine.resume(coroutine.create(function() wait() end)))`)
	m.wantOutput("dead\t2\tfalse\tmod:init.lua:1: cannot wait here: this code is not running in a task")
}

func TestNothingCatchesOrOutlivesALimit(t *testing.T) {
	for _, body := range []string{
		`while true do end`,
		`local kept = {} while true do kept[#kept + 1] = ("x"):rep(1e5) end`,
		`local function f() f() end f()`,
		`local function f() coroutine.wrap(f)() end f()`,
		`("x"):rep(2 ^ 21)`,
		`while true do loadstring(("x=1 "):rep(1000)) end`,
	} {
		for _, catcher := range []string{
			`coroutine.resume(co)`,
			`pcall(coroutine.wrap(function() coroutine.resume(co) end))`,
			`xpcall(error, function() coroutine.resume(co) end)`,
			`loadstring("pcall(coroutine.resume, co)")()`,
			`load(function() coroutine.resume(co) end)`,
		} {
			m := newBench(t, Limits{MemoryBytes: smallMemory}).mod
			m.account.Allow(300_000)
			err := m.fail(`co = coroutine.create(function() ` + body + ` end) ` + catcher + ` print("went on")`)
			if !err.Exhausted || err.File != "mod:init.lua" {
				t.Errorf("%s in %s: got %v", body, catcher, err)
			}
			m.run(`print(coroutine.status(co))`)
			m.wantOutput("dead")
		}
	}
}

func TestATracebackOfAFailedCoroutineShowsWhereItWas(t *testing.T) {
	m := newMod(t)
	m.run(`local function aim() error("x") end
		local co = coroutine.create(function()
			coroutine.yield()
			aim()
		end)
		coroutine.resume(co)
		print(debug.traceback(co))
		print(debug.traceback(co, select(2, coroutine.resume(co))))`)
	m.wantOutput(strings.Join([]string{
		"stack traceback:", "\tmod:init.lua:3: in function <mod:init.lua:2>",
		"mod:init.lua:1: x", "stack traceback:", "\tmod:init.lua:1: in function 'aim'",
		"\tmod:init.lua:4: in function <mod:init.lua:2>",
	}, "\n"))
}
