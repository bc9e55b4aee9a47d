package sandbox

import (
	"strings"
	"testing"
	"time"
)

// work is one statement, and the least that it must be billed.
type work struct {
	name, setup, statement string
	cost                   int64
}

func (w work) source() string {
	return w.setup + " while true do " + w.statement + " end"
}

const (
	longStrings = `local a, b = ("1"):rep(1e6), ("1"):rep(1e6)`
	longList    = `local t = {} for i = 1, 5000 do t[i] = i end`
)

// Each of these looks like a step or two, and is more.
var hiddenWork = []work{
	{"nothing", ``, ``, 0},
	{"arithmetic", `local x = 0.5`, `x = x * 1.5 - x / 2`, 3},
	{"equality", longStrings, `local _ = a == b`, 10000},
	{"order", longStrings, `local _ = a <= b`, 10000},
	{"long key", longStrings + ` local t = {x = 1, [a] = 1}`, `local _ = t[b]`, 10000},
	{"long key stored", longStrings + ` local t = {}`, `t[a] = 1 t[a] = nil`, 20000},
	{"coercion", longStrings, `local _ = a + 1`, 100000},
	{"tiny numeral", ``, `tonumber("4.9e-324")`, 1000},
	{"concat", longStrings, `local _ = a .. ""`, 10000},
	{"number to text", `local x = 1 / 3`, `local _ = x .. ""`, 20},
	{"format", ``, `("%.99f"):format(1e-300)`, 1000},
	{"upper", longStrings, `a:upper()`, 100000},
	{"plain find", longStrings + ` a, b = a:sub(1, 2e4), b:sub(1, 1e4) .. "x"`, `a:find(b, 1, true)`, 1000000},
	{"long set", longStrings + ` b = "[" .. b:sub(1, 1e4) .. "]"`, `("abcdefghij"):find(b)`, 20000},
	{"balance", `local a = ("("):rep(1000)`, `a:find("%b()")`, 400000},
	{"gsub", longStrings + ` a = a:sub(1, 1000)`, `a:gsub(".", "%0")`, 3000},
	{"gmatch", ``, `for _ in ("a b c"):gmatch("%a") do end`, 50},
	{"index chain", `local t = {} for _ = 1, 90 do t = setmetatable({}, {__index = t}) end`, `local _ = t.x`, 180},
	{"newindex chain", `local t = {} for _ = 1, 90 do t = setmetatable({}, {__newindex = t}) end`, `t.x = nil`, 180},
	{"gap", `local t = {}`, `t[60000] = 1 t[60000] = nil`, 30000},
	{"next over a gap", `local t = {[60000] = 1}`, `next(t)`, 10000},
	{"pairs", `local t = {} for i = 1, 100 do t["k" .. i] = i end`, `for _ in pairs(t) do end`, 500},
	{"insert at the front", longList, `table.insert(t, 1, 0) table.remove(t, 1)`, 1000},
	{"insert far below", longList, `table.insert(t, -1000, nil)`, 5000},
	{"sort", longList, `table.sort(t)`, 50000},
	{"unpack", longList, `unpack(t)`, 5000},
	{"varargs", longList + ` local function f(...) for _ = 1, 100 do select("#", ...) end end`, `f(unpack(t))`, 100000},
	{"fmod", ``, `math.fmod(1e308, 3e-300)`, 1000},
	{"huge angle", ``, `math.sin(1e300)`, 50},
	{"caught error", ``, `pcall(error)`, 100},
	{"deep error", `local function f(n) if n == 0 then error("x") end f(n - 1) end`, `pcall(f, 5000)`, 30000},
	{"closure", `local x`, `local _ = function() return x end`, 10},
	{"empty table", ``, `local _ = {}`, 5},
	{"record", ``, `local _ = {a = 1, b = 2}`, 25},
	{"new keys", `local t, n = {}, 0`, `n = n - 1 t[n], t[n + 1] = 1, nil`, 20},
	{"serial number", ``, `tostring({})`, 100},
	{"compile", `local text = ("x = y.z + 1 "):rep(100)`, `loadstring(text)`, 10000},
	{"compile nesting", `local text = ("f(function() "):rep(100) .. (" end)"):rep(100)`, `loadstring(text)`, 10000},
	{"new coroutine", `local f = function() end`, `coroutine.wrap(f)()`, 100},
	{"switch", `local f = coroutine.wrap(function() while true do coroutine.yield() end end)`, `f()`, 20},
	{"failed coroutine", `local f = function() error() end`, `coroutine.resume(coroutine.create(f))`, 500},
	{"collect", `local t = {} for i = 1, 1000 do t[i] = {} end`, `collectgarbage()`, 8000},
	{"traceback", ``, `debug.traceback()`, 500},
	{"getinfo", ``, `debug.getinfo(1)`, 100},
	{"date", ``, `os.date("%c %U")`, 80},
	{"utf8", longStrings, `utf8.len(a)`, 100000},
	{"vec", `local v = vec(1, 2)`, `v = v:rotate(1) + v`, 15},
}

func TestHiddenWorkIsBilled(t *testing.T) {
	for _, w := range hiddenWork {
		bare, loaded := newMod(t), newMod(t)
		bare.run(w.setup)
		loaded.run(w.setup + " do " + w.statement + " end")
		if cost := loaded.account.Spent() - bare.account.Spent(); cost < w.cost {
			t.Errorf("%s costs %d, want at least %d", w.name, cost, w.cost)
		}
	}
}

func TestEachOutermostCallGetsTheWholeAllowance(t *testing.T) {
	m := newMod(t)
	m.account.Allow(1000)
	thread := m.start(`for _ = 1, 5 do for _ = 1, 800 do end wait() end while true do end`)
	for i := range 5 {
		if done, err := thread.Resume(); done {
			t.Fatalf("resume %d: %v", i, err)
		}
	}
	if _, err := thread.Resume(); err == nil || !err.Exhausted || !strings.Contains(err.Message, "1000 instructions") {
		t.Errorf("got %v", err)
	}
}

// defineEmit lets m call a function of another mod, ignoring its errors as events do.
func (m *mod) defineEmit(other *mod, source string) {
	handler := other.load(source)
	m.define("emit", func(Args) int {
		_, _ = m.Call(other.account, handler)
		return 0
	})
}

func TestNestedCallsShareOneBudget(t *testing.T) {
	for _, c := range []struct{ name, outer, inner, culprit string }{
		{"inner spins", `emit() print("went on")`, `while true do end`, "other"},
		{"inner spins in a tail call", `return emit()`, `while true do end`, "other"},
		{"outer leaves too little", `for _ = 1, 9000 do end emit()`, `for _ = 1, 2000 do end`, "mod"},
		{"recursion branches", `emit()`, `emit() emit()`, "other"},
	} {
		m := newMod(t)
		other := m.newMod("other")
		m.account.Allow(10000)
		m.defineEmit(other, c.inner)
		other.defineEmit(other, c.inner)
		err := m.fail(c.outer)
		if !err.Exhausted || err.Account != c.culprit || err.File != c.culprit+":init.lua" {
			t.Errorf("%s: got %v of %s, want to blame %s", c.name, err, err.Account, c.culprit)
		}
		if spent := m.account.Spent() + other.account.Spent(); spent < 10000 || spent > 15000 {
			t.Errorf("%s: spent %d", c.name, spent)
		}
		m.wantOutput("")
	}
}

func TestNestedWorkIsSpentByItsOwnAccount(t *testing.T) {
	m := newMod(t)
	other := m.newMod("other")
	m.defineEmit(other, `for _ = 1, 5000 do end`)
	m.define("work", func(Args) int { m.Charge(1000); return 0 })
	m.run(`emit() work()`)
	if own, nested := m.account.Spent(), other.account.Spent(); own/100 != 10 || nested/100 != 50 {
		t.Errorf("spent %d and %d, want about 1000 and 5000", own, nested)
	}
}

func TestPcallCannotCatchALimit(t *testing.T) {
	m := newMod(t)
	m.define("work", func(Args) int { m.Charge(1 << 30); return 0 })
	m.define("flood", func(Args) int { m.Exhaust("too many %s", "wasps"); return 0 })
	for _, body := range []string{`work()`, `flood()`, `("x"):rep(2 ^ 21)`, `local function f() f() end f()`} {
		err := m.fail(`xpcall(function() pcall(function() ` + body + ` end) end, print) print("went on")`)
		if !err.Exhausted {
			t.Errorf("%s: got %v", body, err)
		}
		m.wantOutput("")
	}
}

func TestWatchdogStopsWorkThatIsNotBilled(t *testing.T) {
	m := newBench(t, Limits{Watchdog: time.Nanosecond}).mod
	m.run(`local _ = 1`)
	if m.Overran() {
		t.Error("overran on a short call")
	}
	m.account.Allow(1 << 30)
	if err := m.fail(`while true do end`); !err.Exhausted || !m.Overran() {
		t.Errorf("got %v, and Overran is %v", err, m.Overran())
	}
}

// Input logs in which a script met its limit only play again if it stops at the same point.
func TestAScriptStopsAtTheVeryInstructionThatItCannotPayFor(t *testing.T) {
	for allowance, want := range map[int]string{ // as in version 1.0
		1006: "58 58 58", 1007: "59 58 58", 1011: "59 58 58", 1012: "59 59 58", 1016: "59 59 58", 1017: "59 59 59",
	} {
		m := newMod(t)
		m.run(`t = {a = 0, b = 0, c = 0}`)
		m.account.Allow(allowance)
		_ = m.fail(`local t = t while true do t.a = t.a + 1 t.b = t.a t.c = t.b end`)
		m.run(`print(t.a .. " " .. t.b .. " " .. t.c)`)
		m.wantOutput(want)
	}
}
