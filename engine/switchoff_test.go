package engine_test

import (
	"os"
	"testing"

	"github.com/perilune-engine/perilune/engine"
)

// selfDestruct makes a mod go in the second tick.
const selfDestruct = ` on("mod_started", function() task(function()
  wait()
  for _ = 1, 3 do task(function() local function deeper() deeper() end deeper() end) end
end) end) `

// threeMods returns the mods a, m and z, which load in that order. The last two depend on a.
func threeMods(a, m, z string) files {
	return files{
		"a/mod.toml": "id = 'a'\n[depends]\nbase = '*'", "a/init.lua": a,
		"m/mod.toml": "id = 'm'\n[depends]\nbase = '*'\na = '*'", "m/init.lua": m + selfDestruct,
		"z/mod.toml": "id = 'z'\n[depends]\nbase = '*'\na = '*'", "z/init.lua": z,
	}
}

func startAndSwitchOff(t *testing.T, mods files) *testMatch {
	t.Helper()
	r := start(t, mods, engine.Setup{Record: true}).run(4)
	r.wantFaults("stack overflow", "mod m: …switched off")
	if hash, err := playAgain(r.library, r.Log()); err != nil || hash != r.StateHash() {
		t.Errorf("the match does not follow from its log: %v", err)
	}
	return r
}

func TestSwitchingAModOffLeavesTheOthersRunningAsTheyWere(t *testing.T) {
	r := startAndSwitchOff(t, threeMods("", `define.entity("m:e", {})`, `print("loaded")
local ticks = 0
define.system("z:count", { run = function() ticks = ticks + 1 if ticks == 4 then print("fourth") end end })
define.entity("z:e", { run = function() print("ran") end })
on("mod_started", function() print("started") spawn("z:e") end)
on("mod_stopped", function(id) print(id, mods.m, lookup.entity("m:e"), #lookup.all("entity")) end)`))
	r.wantPrinted("loaded started ran m\tnil\tnil\t2 fourth")
	if r.Died() {
		t.Error("the game has died of a mod that it does not need")
	}
}

func TestAPatchGoesWithItsModAndThoseAroundItStay(t *testing.T) {
	scale := func(formula string) string {
		return `patch.entity("base:ship", function(ship) local x = ship.scale or 1 ship.scale = ` + formula + ` end) `
	}
	startAndSwitchOff(t, threeMods(scale("x + 1"), scale("x * 100"), `
patch.entity("base:ship", function(ship)
  ship.scale = ship.scale * 3
  define.entity("z:made_in_a_patch", {})
  on("mod_stopped", function() print(state.ship.scale, lookup.entity("z:made_in_a_patch") ~= nil) end)
end)
on("mod_started", function() state.ship = spawn("base:ship") print(state.ship.scale) end)`)).wantPrinted("600 6\ttrue")
}

func TestOnlyWhatWasBuiltFromAModsWorkIsBuiltAgain(t *testing.T) {
	startAndSwitchOff(t, threeMods(`
define.kind("a:size", { build = function(id, def)
  if def.like then def.scale = lookup.size(def.like).scale end
  print(id)
  define.entity(id, { scale = def.scale })
  on("mod_stopped", function() print(id .. "=" .. lookup.entity(id).scale) end)
end })
define.size("a:patched", { scale = 1 })
define.size("a:plain", { scale = 2 })
define.size("a:copy", { like = "a:patched" })`,
		`patch.size("a:patched", function(def) def.scale = 9 end) define.size("m:own", { scale = 3 })`,
		`on("mod_stopped", function() print(table.concat(lookup.all("entity"), ",")) end)`,
	)).wantPrinted("a:patched a:plain a:copy m:own a:patched a:copy " +
		"a:plain=2 a:patched=1 a:copy=1 base:ship,a:patched,a:plain,a:copy")
}

func TestAModThatHoldsTheCodeOfOneThatIsSwitchedOffLoadsAgain(t *testing.T) {
	mods := threeMods(`local lib = require("lib") on("mod_started", function() print(lib.name()) end)`,
		`require("a:lib").name = function() return "replaced" end`, "")
	mods["a/lib.lua"] = `return { name = function() return "original" end }`
	startAndSwitchOff(t, mods).wantPrinted("replaced original")
}

func TestAModThatNamesADefinitionOfOneThatIsSwitchedOffLoadsAgain(t *testing.T) {
	startAndSwitchOff(t, threeMods("", `define.component("m:c", {})`, `print(mods.m ~= nil)
define.entity("z:e", { components = mods.m and { ["m:c"] = {} } })`)).wantPrinted("true false")
}

func TestOnlyTheCuesThatNeedAModGoWithIt(t *testing.T) {
	r := start(t, threeMods("", `define.bullet("m:b", {})`, `define.bullet("z:b", {})
on("player_joined", function(player)
  for _, id in ipairs{ "m:b", "z:b" } do player:cue(id, { action = "base:fire", volleys = { { bullet = id } } }) end
end)`), engine.Setup{})
	_, err := r.Join("Ada", "key")
	must(t, err)
	before := r.run(1).Scene().Cues.Len()
	if after := r.run(3).Scene().Cues.Len(); before != 2 || after != 1 {
		t.Errorf("there were %d cues, and then %d", before, after)
	}
}

func TestAGameHasDiedOnceItsRunFailsOrItsModIsSwitchedOff(t *testing.T) {
	for script, died := range map[string]bool{
		`define.game("m:game", { run = function() wait() end })`:                   false,
		`define.game("m:game", { run = function() task(error, "another's") end })`: false,
		`define.game("m:game", { run = function() wait() error("its own") end })`:  true,
		`define.game("m:game", { run = function() wait(9) end })` + selfDestruct:   true,
	} {
		if r := start(t, oneMod(script), engine.Setup{Game: "m:game"}).run(4); r.Died() != died {
			t.Errorf("Died is %v, for %s", r.Died(), script)
		}
	}
}

func TestAReleasedLogInWhichAModWasSwitchedOffStillVerifies(t *testing.T) {
	data, err := os.ReadFile("testdata/switched-off.plog")
	must(t, err)
	log, err := engine.DecodeLog(data)
	must(t, err)
	replay, err := engine.NewReplay(open(t, "testdata/switched-off"), log, engine.Setup{})
	must(t, err)
	defer replay.Match().Close()
	for !replay.Done() {
		must(t, replay.Step())
	}
	hash, why := replay.Match().StateHash(), replay.Match().Standing().Unranked
	if hash != "a753da5d3d21235f" || why != "" {
		t.Errorf("the hash is %s, and it is unranked because %q", hash, why)
	}
}
