package engine_test

import (
	"slices"
	"testing"

	"github.com/perilune-engine/perilune/engine"
)

func TestAFileIsToldTheNameThatItWasRequiredBy(t *testing.T) {
	mods := oneMod(`require("lib.ecs") require("lib/other")`)
	mods["m/lib/ecs/init.lua"] = `print(..., require((...) .. ".core"))`
	mods["m/lib/ecs/core.lua"] = `return ...`
	mods["m/lib/other.lua"] = `print(...)`
	start(t, mods, engine.Setup{}).wantPrinted("lib.ecs\tlib.ecs.core lib/other")
}

func TestALibraryInASubfolderIsToldWhereToGo(t *testing.T) {
	mods := oneMod(`require("vendor.pl.list")`)
	mods["m/vendor/pl/list.lua"] = `local utils = require("pl.utils")`
	mods["m/vendor/pl/utils.lua"] = ``
	start(t, mods, engine.Setup{}).wantFaults(`vendor/pl/list.lua:1…"vendor.pl.utils"…move vendor/pl up beside mod.toml`)

	mods = oneMod(`require("vendor.json")`)
	mods["m/vendor/json.lua"] = `require("decoder")`
	mods["m/vendor/decoder.lua"] = ``
	start(t, mods, engine.Setup{}).wantFaults(`"vendor.decoder"…move vendor/decoder.lua up beside mod.toml`)
}

func TestPackageLoadedIsWhatRequireReturns(t *testing.T) {
	mods := oneMod(`print(require("bit") == bit, require("debug"), require("counted") == package.loaded.counted)
package.loaded.made_up = "made up" print(require("made_up"))
package.loaded.counted = nil print(require("counted"), require("counted"))
print(require("cycle").other.cycle == require("cycle"))`)
	mods["m/debug.lua"] = `return "mine"`
	mods["m/counted.lua"] = `runs = (runs or 0) + 1 return runs`
	mods["m/cycle.lua"] = `local M = {} package.loaded[...] = M M.other = require("other")`
	mods["m/other.lua"] = `return { cycle = require("cycle") }`
	start(t, mods, engine.Setup{}).wantPrinted("true\tmine\ttrue made up 2\t2 true")
}

func TestPackagePreloadStandsForFiles(t *testing.T) {
	start(t, oneMod(`package.path = package.path .. ";lib/?.lua"
package.preload["one.file"] = function(...) print(...) return {} end
package.preload.broken = function() error("no", 0) end
print(require("one.file") == require("one.file"), package.config:sub(1, 1), (pcall(require, "broken")))`),
		engine.Setup{}).wantPrinted("one.file true\t/\tfalse")
}

func TestAWeakTableKeepsWhatOnlyTheEngineHolds(t *testing.T) {
	start(t, oneMod(`local weak = setmetatable({}, { __mode = "v" })
local function note(name, object) weak[name] = object return object end
define.entity("m:box", { on_hit = note("defined", function() end) })
define.component("m:holder", { held = {} })
on("player_joined", note("handler", function() end))`+onStart(`task(function()
  weak.handle = spawn("base:ship", {})
  weak.handle.data.kept = note("data", {})
  weak.handle:add("m:holder", { held = note("component", {}) })
  task(note("task", function() wait(9) end))
  note("garbage", {})
  wait()
  collectgarbage()
  for name in pairs(weak) do print(name) end
end)`, "")), engine.Setup{}).run(3).wantPrinted("defined handler handle data component task")
}

func TestTheClockIsTheLoggedStartAndTheTimePlayed(t *testing.T) {
	const noon = 1_798_718_400
	script := onStart(`task(function() wait(2.5) state.at = os.time() print(os.date("%F %T"), os.clock()) end)`, "")
	r := start(t, oneMod(script), engine.Setup{Start: noon, Record: true}).run(601)
	r.wantPrinted("2026-12-31 12:00:02\t2.5")

	log, err := engine.DecodeLog(r.Log().Encode())
	must(t, err)
	replay, err := engine.NewReplay(r.library, log, engine.Setup{})
	must(t, err)
	defer replay.Match().Close()
	for !replay.Done() {
		must(t, replay.Step())
	}
	if replay.Match().StateHash() != r.StateHash() {
		t.Error("the replay has another hash")
	}
}

func TestEscapesOfLaterLuaAreWarnedOf(t *testing.T) {
	library := open(t, oneMod(`local a, b = "\\x41 \65", [[\x41]] -- "\x41"
print("\x41\x42", '\u{e9}', a, b)`).write(t, t.TempDir()))
	var got []string
	for _, warning := range library.Warnings("m") {
		got = append(got, warning.Error())
	}
	want := []string{
		`mod m: init.lua:2: Lua 5.1 reads \x41 as "x41": write \065`,
		`mod m: init.lua:2: Lua 5.1 reads \u{e9} as "u{e9}": write the letter itself, or use utf8.char`,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestACoroutineWaitsWithItsTaskAndIsItsModsMemory(t *testing.T) {
	r := start(t, oneMod(onStart(`task(function()
  for tick in coroutine.wrap(function() for _ = 1, 2 do wait(1) coroutine.yield(world.tick) end end) do print(tick) end
  state.held = {}
  while true do
    local co = coroutine.create(function(text) coroutine.yield() end)
    pcall(coroutine.resume, co, ("x"):rep(500000) .. #state.held)
    table.insert(state.held, co)
    wait()
  end
end)`, "")), engine.Setup{}).run(300)
	r.wantPrinted("60 120")
	r.wantFaults("memory")
}
