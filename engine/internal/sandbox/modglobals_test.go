package sandbox

import (
	"strings"
	"testing"
)

func TestEnvironmentsNeverLeadOutOfTheirMod(t *testing.T) {
	m := newMod(t)
	other := m.newMod("other")
	m.env.RawSetString("theirs", other.run(`secret = "theirs" return function(f) return (f()), secret end`)[0])
	m.run(`secret = "mine"
		print(getfenv(theirs).secret, theirs(function() return getfenv(2).secret end))
		print(theirs(getfenv).secret, theirs(function() return loadstring("return secret")() end))
		print(pcall(setfenv, theirs, {}))
		print(theirs(function() return (pcall(setfenv, 3, {})) end))
		print((pcall(setfenv, 0, {})), (pcall(setfenv, pcall, {})))`)
	m.wantOutput("mine\tmine\ttheirs\nmine\tmine\ttheirs\n" +
		"false\tmod:init.lua:4: 'setfenv' cannot change environment of given object\nfalse\ttheirs\nfalse\tfalse")
}

func TestDebugShowsNoFunctionAndNoGuardedMetatable(t *testing.T) {
	m := newMod(t)
	m.run(`print(debug.getinfo(1, "f").func, debug.getmetatable(setmetatable({}, { __metatable = "guarded" })))`)
	m.wantOutput("nil\tguarded")
}

func TestALoadedChunkBelongsToTheLineThatLoadedIt(t *testing.T) {
	m := newMod(t)
	m.newMod("other").run(``)
	fn := m.run("\nreturn loadstring('return function() nothing() end', '=other:stolen.lua')()")[0].(*Function)
	if file, line := Where(fn); file != "mod:init.lua" || line != 2 {
		t.Errorf("it is from %s:%d", file, line)
	}
	_, err := m.Call(m.account, fn)
	if err.File != "mod:init.lua" || err.Line != 2 || !strings.HasPrefix(err.Message, "other:stolen.lua:1: attempt") {
		t.Errorf("got %v", err)
	}
}

func TestLoadstringTakesOnlySource(t *testing.T) {
	m := newMod(t)
	m.run(`print(loadstring("\27LuaQ", "=code"))`)
	m.wantOutput("nil\tcode:1: the file is compiled bytecode: ship the Lua source")
}

func TestTheCountOfGarbageRisesAndFallsAsInLua(t *testing.T) {
	m := newMod(t)
	m.run(`collectgarbage()
		local before, big = collectgarbage("count"), ("x"):rep(1024 * 500)
		print(math.floor(collectgarbage("count") - before))
		big = nil
		collectgarbage()
		print(math.floor(collectgarbage("count") - before + 0.5))`)
	m.wantOutput("500\n0")
}

func TestTheTimeIsTheMatchs(t *testing.T) {
	m := newMod(t)
	m.host.Clock = func() (start, elapsed float64) { return 1798761600, 61.5 }
	m.run(`print(os.time(), os.clock(), os.date("%F %T %Z"), os.date("*t").min, os.date("%c", 0 / 0))`)
	m.wantOutput("1798761661\t61.5\t2027-01-01 00:01:01 UTC\t1\tnil")
}
