package engine_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/engine"
)

// withBystander adds a mod that spawns and fires in every tick, and prints at the end of each second.
func withBystander(mods files) files {
	mods["z/mod.toml"] = "id = 'z'\n[depends]\nbase = '*'"
	mods["z/init.lua"] = `define.bullet("z:shot", { life = 0 })
define.system("z:work", { run = function() local ship = spawn("base:ship") ship:fire("z:shot") ship:destroy() end })
define.system("z:tell", { every = 1, run = function() print("well") end })`
	return mods
}

func TestARunawayScriptEndsInAnErrorAndTheMatchGoesOn(t *testing.T) {
	cases, _ := filepath.Glob("internal/sandbox/testdata/runaway/*.lua")
	if len(cases) == 0 {
		t.Fatal("there are no cases")
	}
	for _, path := range cases {
		for when, script := range map[string]string{
			"loading": `require("case")()`,
			"task":    `local case = require("case") on("mod_started", function() task(function() wait(0.1) case() end) end)`,
		} {
			t.Run(when+"/"+filepath.Base(path), func(t *testing.T) {
				source, err := os.ReadFile(path)
				must(t, err)
				mods := withBystander(oneMod(script))
				mods["m/case.lua"] = "return function(...) " + string(source) + "\nend"
				r := start(t, mods, engine.Setup{Limits: engine.Limits{LoadInstructions: 5e6}}).run(60)
				r.wantFaults("mod m: case.lua:1: ")
				r.wantPrinted("well")
			})
		}
	}
}

func TestAModThatKeepsFailingOrTakesTooMuchIsSwitchedOff(t *testing.T) {
	each := func(body string) string { return `define.system("m:s", { run = function() ` + body + ` end })` }
	first := func(body string) string {
		return `on("mod_started", function() task(function() wait() ` + body + ` end) end)`
	}
	const solid = `define.entity("m:e", { team = "a", hitbox = { circle = 50 }, on_touch = function() end }) ` +
		`define.bullet("m:b", { pierce = true }) `
	for name, c := range map[string]struct{ script, want string }{
		"errors":  {each(`error("again")`), "keeps failing"},
		"endless": {each(`while true do end`), "keeps failing"},
		"slow":    {each(`for i = 1, 150000 do end`), "instructions a tick"},
		"many tasks": {
			each(`for i = 1, 20 do task(function() while true do wait() for j = 1, 500 do end end end) end`),
			"instructions a tick",
		},
		"events": {`on("x", function() emit("x") emit("x") end) ` + each(`emit("x")`), "keeps"},
		"entities": {
			first(`while true do for i = 1, 100 do spawn("base:ship") end wait() end`), "limit of 2000 entities",
		},
		"bullets": {
			solid + first(`local e = spawn("m:e") while true do e:fire("m:b", { count = 1000, speed = 0 }) wait() end`),
			"limit of 20000 bullets",
		},
		"hits": {
			solid + first(`for i = 1, 100 do spawn("m:e") end spawn("base:ship"):fire("m:b", { count = 1000, speed = 0 })`),
			"move and collide",
		},
		"touches": {solid + first(`for i = 1, 400 do spawn("m:e") end`), ""},
		"blind chases": {
			`define.entity("m:e", { team = "a" }) ` + first(`for i = 1, 1500 do
				spawn("m:e"):move{ chase = { target = "a", speed = 1 } }
				if i % 100 == 0 then wait() end
			end`),
			"move and collide",
		},
	} {
		t.Run(name, func(t *testing.T) {
			mods := withBystander(oneMod(`patch.entity("base:ship", function(ship) ship.scale = 2 end) ` + c.script))
			mods["user/mod.toml"] = "id = 'user'\n[depends]\nm = '*'"
			mods["user/init.lua"] = ""
			mods["z/init.lua"] += ` on("mod_stopped", function() print(mods.m, mods.user, lookup.entity("base:ship").scale) end)`
			limits := engine.Limits{Instructions: 2e5, TickInstructions: 5e4, Entities: 2000, Bullets: 20_000}
			r := start(t, mods, engine.Setup{Limits: limits, Record: true}).run(120)
			for _, fault := range r.faults {
				wantParts(t, fault, "mod m: ")
			}
			if len(r.faults) == 0 || !strings.Contains(r.notices(), "The mod m is switched off") {
				t.Fatalf("the faults are %v, and the players are shown %q", r.faults, r.notices())
			}
			wantParts(t, r.faults[len(r.faults)-1], "switched off…"+c.want)
			printed := strings.Join(r.printed, " ")
			if strings.Count(printed, "well") != 2 || !strings.Contains(printed, "nil\tnil\tnil") || r.Entities() != 0 {
				t.Errorf("the bystander printed %q, and %d entities are left", printed, r.Entities())
			}
			if hash, err := playAgain(r.library, r.Log()); err != nil || hash != r.StateHash() || r.Log().Unrepeatable {
				t.Errorf("the match does not follow from its log: %v", err)
			}
		})
	}
}

func TestAModThatFailsNowAndThenStays(t *testing.T) {
	r := start(t, oneMod(`define.system("m:s", { every = 1, run = function()
  for i = 1, 99 do task(error, "now and then") end
end })`), engine.Setup{})
	r.run(10_000).wantFaults("now and then")
}

func TestAGameWhoseOwnModIsSwitchedOffStartsAgainOnReload(t *testing.T) {
	const game = `define.game("m:game", { run = function() print("began") end }) `
	mods := oneMod(game + `define.system("m:s", { run = function() error("again") end })`)
	r := start(t, mods, engine.Setup{Game: "m:game"})
	r.run(200).wantFaults("again", "switched off")
	r.edit(game).run(200).wantPrinted("began began")
}

func TestAFloodOfLinesIsCutShort(t *testing.T) {
	r := start(t, oneMod(onStart(`for i = 1, 5000 do print(("x"):rep(9999)) end`, "")), engine.Setup{}).run(1)
	if len(r.printed) != 201 || len(r.printed[0]) != 2000 {
		t.Errorf("%d lines got out, of %d bytes", len(r.printed), len(r.printed[0]))
	}
}

func TestManyCostlyBuildsShareOneBudget(t *testing.T) {
	script := `define.kind("m:k", { build = function() for i = 1, 400000 do end end }) ` +
		`for i = 1, 1000 do define.k("m:" .. i, {}) end`
	r := start(t, oneMod(script), engine.Setup{Limits: engine.Limits{LoadInstructions: 2e6}})
	r.wantFaults("mod m: init.lua:1: …more than 2000000 instructions")
}
