package sandbox

import (
	"runtime"
	"strings"
	"testing"
	"time"

	lua "github.com/yuin/gopher-lua"
)

const smallMemory = 4 << 20

func newSmallMod(t *testing.T) *mod {
	m := newBench(t, Limits{MemoryBytes: smallMemory}).mod
	m.account.Allow(100_000_000)
	return m
}

func liveHeap() int {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return int(memory.HeapAlloc)
}

func wantOutOfMemory(t *testing.T, what string, err *Error) {
	t.Helper()
	if err == nil || !err.Exhausted || !strings.HasPrefix(err.Message, "out of memory") {
		t.Errorf("%s: got %v", what, err)
	}
}

func TestEveryWayToHoardMeetsTheLimit(t *testing.T) {
	for _, step := range []string{
		`kept = {kept}`,
		`kept = {next = kept}`,
		`kept = {[kept] = 1, a = 1}`,
		`kept = setmetatable({}, kept)`,
		`kept[{}] = true`,
		`kept[-i] = i`,
		`kept[i] = i + 0.5 for _ = 1, 40 do local _ = i * 1.5 end`,
		`kept[i] = ("x"):rep(1000) .. i`,
		`kept[i] = (("x"):rep(4000) .. i):sub(-80)`,
		`kept[i] = ("x"):rep(1000):gmatch(".")`,
		`kept[i] = {[500] = 1} kept[i][500] = nil`,
		`kept[i] = {unpack({}, 1, 50)}`,
		`kept[i] = coroutine.create(function() end)`,
		`kept[i] = coroutine.wrap(function(text) coroutine.yield() end) kept[i](("x"):rep(1e4))`,
		`coroutine.wrap(function(big, n) kept[i] = function() return n end coroutine.yield() end)(("x"):rep(1e5))`,
		`kept[i] = loadstring(("x = y.z "):rep(100)) pcall(kept[i])`,
		`kept[i] = setfenv(function() end, {("x"):rep(1000)})`,
		`kept[vec(i, 0)] = vec(0, i)`,
		`local last = kept kept = function() return last end`,
		`local keep, big = i, ("x"):rep(4000) local _ = function() return big end kept[i] = function() return keep end`,
		`local function f() local text = ("x"):rep(5000) f() end f()`,
		`local long, f = ("x"):rep(1e5) .. "ab" f = function(c) if c == "b" then long:gsub("[ab]", f) end end f("b")`,
	} {
		before := liveHeap()
		m := newSmallMod(t)
		wantOutOfMemory(t, step, m.fail(`kept = {} for i = 1, 1e9 do `+step+` end`))
		if held := liveHeap() - before; held > smallMemory*5/2 {
			t.Errorf("%s: really holds %d bytes", step, held)
		}
		m.run(`kept = nil local _ = {}`)
	}
}

func TestGarbageNeverMeetsTheLimit(t *testing.T) {
	for _, step := range []string{
		`local _ = {x = i, y = {i}}`,
		`local _ = "wasp " .. i`,
		`kept["k" .. i], kept["k" .. i - 5] = i, nil`,
		`kept[i % 1000 + 1] = long`,
	} {
		m := newSmallMod(t)
		m.run(`local kept, long = {}, ("x"):rep(1e5) for i = 1, 1e5 do ` + step + ` end`)
		if spent := m.account.Spent(); spent > 150*1e5 {
			t.Errorf("%s: spent %d", step, spent)
		}
	}
}

func TestMemoryRunsOutAtTheSamePointEveryTime(t *testing.T) {
	var counts []string
	for range 3 {
		m := newSmallMod(t)
		const records = `kept = {} for i = 1, 1e9 do count, kept[tostring({})] = i, {i, name = "n" .. i} end`
		wantOutOfMemory(t, "records", m.fail(records))
		counts = append(counts, m.env.RawGetString("count").String()+" "+FormatNumber(float64(m.account.Spent())))
		runtime.GC()
	}
	if counts[0] != counts[1] || counts[0] != counts[2] {
		t.Errorf("stopped at %q", counts)
	}
}

func TestWhatGoHoldsForAModCounts(t *testing.T) {
	m := newSmallMod(t)
	var held []lua.LValue
	m.account.Roots(func(census *Census) {
		for _, value := range held {
			census.Visit(value)
		}
	})
	m.define("hold", func(c Args) int { held = append(held, c.Get(1)); return 0 })
	wantOutOfMemory(t, "roots", m.fail(`for _ = 1, 100 do hold(("x"):rep(1e5)) end`))

	held = nil
	var err *Error
	for i := 0; i < 100 && err == nil; i++ {
		_, err = m.start(`local text = ("x"):rep(1e5) wait()`).Resume()
	}
	wantOutOfMemory(t, "suspended threads", err)
}

func TestAModIsNotBilledForAnothersMemory(t *testing.T) {
	m := newSmallMod(t)
	other := m.newMod("other")
	const hoard = `kept = {} for i = 1, 30 do kept[i] = ("x"):rep(1e5) end `
	m.env.RawSetString("keep", other.run(hoard + `return function(value) kept[#kept + 1] = value end`)[0])
	m.run(hoard + `for _ = 1, 100 do local _ = ("x"):rep(1e5) end`)
	wantOutOfMemory(t, "handing memory over", m.fail(`for _ = 1, 1000 do keep(("x"):rep(1e5)) end`))
}

func TestWorkThatMakesNoValueIsBilledWithoutMeasuringMemory(t *testing.T) {
	m := newSmallMod(t)
	measurements := 0
	m.account.Roots(func(*Census) { measurements++ })
	m.define("work", func(Args) int { m.ChargeTime(1000); return 0 })
	m.run(`local _ = {}`)
	before, spent := measurements, m.account.Spent()
	m.run(`for _ = 1, 1000 do work() end`)
	if measurements != before || m.account.Spent()-spent < 1e6 {
		t.Errorf("%d measurements, for %d instructions", measurements-before, m.account.Spent()-spent)
	}
}

func TestALongMeasurementIsBilledWithoutEndingTheCall(t *testing.T) {
	m := newSmallMod(t)
	m.run(`kept = {} for i = 1, 20000 do kept[i] = {} end`)
	m.account.Allow(80_000)
	before := m.account.Spent()
	m.account.Allocated(smallMemory)
	m.run(``)
	if m.account.Spent()-before < 20000*visitCost {
		t.Errorf("it was billed %d", m.account.Spent()-before)
	}
}

func TestTheTimeOfAnAlarmIsNotTheScripts(t *testing.T) {
	m := newBench(t, Limits{Watchdog: time.Hour}).mod
	var deadline time.Time
	m.SetAlarm(1<<20, func() {
		deadline = m.deadline
		time.Sleep(time.Millisecond)
	})
	m.run(`for _ = 1, 30 do local _ = ("x"):rep(1e5) end`)
	if deadline.IsZero() || m.deadline.Sub(deadline) < time.Millisecond {
		t.Errorf("the deadline went from %v to %v", deadline, m.deadline)
	}
}
