package engine_test

import (
	"fmt"
	"testing"

	"github.com/perilune-engine/perilune/engine"
)

func TestAMistakeInLoadingNamesItsLineAndLeavesTheModOut(t *testing.T) {
	for _, c := range []struct{ script, want string }{
		{`define.entity("m:a", { hitbx = {} })`, `unknown field "hitbx"…"hitbox"`},
		{`define.entity("m:a", { hitbox = { circle = "big" } })`, "hitbox.circle: expected number"},
		{`define.entity("m:a", { hitbox = { circle = 1, box = { 1, 1 } } })`, "exactly one"},
		{`define.entity("m:a", { sprite = "sprites/a.png" })`, `define.sprite(ID, { file = "sprites/a.png" })`},
		{`define.entity("m:a", { hitbox = { radius = 1 } })`, "of circle, box"},
		{
			`define.kind("m:k", { fields = { a = "entity|k" } }) define.k("m:one", { a = "m:on" })`,
			`no entity or k…mean "m:one"`,
		},
		{`require("base.lib.sums")`, `written as "base:lib.sums"`},
		{`require("sums")`, `written as "base:lib.sums"`},
		{`define.entity("a", {})`, `ids are written whole: "m:a"`},
		{`define.entity("base:a", {})`, "use patch.entity"},
		{`define.entity("m:a", {}) define.entity("m:a", {})`, "already defined"},
		{`define.entiy("m:a", {})`, `"entity"`},
		{`define.bullet("m:a", { sprite = "m:gone" })`, `no sprite "m:gone"`},
		{`define.sprite("m:a", { file = "../base/a.png" })`, "outside the mod"},
		{`define.system("m:a", { after = "m:a", run = print })`, "cycle: m:a -> m:a"},
		{`define.component("m:a", { act = print })`, "act: a default is"},
		{`define.path("m:a", { keys = { { time = 1 }, { time = 0 } } })`, "keys[2].time"},
		{`define.terrain("m:a", { tiles = {}, map = { "..x" } })`, "column 3"},
		{`define.kind("m:k", { fields = { n = "number" } }) define.k("m:a", { m = 1 })`, `unknown field "m"`},
		{`define.kind("m:k", { build = function() error("no") end }) define.k("m:a", {})`, `k "m:a"…no`},
		{`patch.entity("base:shp", print)`, `"base:ship"`},
		{`patch.entity("base:ship", function(ship) ship.scale = -1 end)`, "scale: expected a number from 0"},
		{`spawn("base:ship")`, "while mods load"},
		{`state.n = 1`, "while mods load"},
		{`math.random()`, "while mods load"},
		{`require("absent")`, `no file "absent.lua"`},
		{`require("other:init")`, "[depends]"},
		{`require("init")`, "requires itself"},
		{`while true do end`, "instructions"},
		{`local x = = 1`, ""},
	} {
		t.Run(c.script, func(t *testing.T) {
			mods := oneMod("on('mod_started', function() print('loaded') end)\n" + c.script)
			r := start(t, mods, engine.Setup{Limits: engine.Limits{LoadInstructions: 1e6}})
			r.run(1).wantFaults("mod m: init.lua:2: …" + c.want)
			r.wantPrinted("")
		})
	}
}

func TestModsLoadByDependencyThenByIDAndOnlyForTheirGames(t *testing.T) {
	mods := files{}
	for id, manifest := range map[string]string{
		"a": "[depends]\nz = '>= 0.0'", "b": "[optional]\nc = '*'\nabsent = '*'", "c": "", "z": "extends = []",
		"every": "extends = ['*']", "aside": "extends = []",
	} {
		mods[id+"/mod.toml"] = "id = '" + id + "'\n" + manifest
		mods[id+"/init.lua"] = "print('" + id + "')"
	}
	start(t, mods, engine.Setup{}).wantPrinted("c b every z a")
}

func TestModsShareFilesButNotGlobals(t *testing.T) {
	r := start(t, files{
		"lib/mod.toml": "id = 'lib'", "lib/init.lua": "secret = 'of lib' string.upper = nil",
		"lib/tools/init.lua": "print('once') return function() return require('name') .. ' ' .. secret end",
		"lib/name.lua":       "return 'tool'",
		"user/mod.toml":      "id = 'user'\n[depends]\nlib = '*'", "user/name.lua": "return 'wrong'",
		"user/init.lua": "require('lib:tools') print(require('lib:tools')()) print(secret) print(('a'):upper())",
	}, engine.Setup{})
	r.wantPrinted("once tool of lib nil A")
}

func TestAFailedModLeavesNoPatchBehind(t *testing.T) {
	mods := oneMod("patch.entity('base:ship', function(ship) ship.scale = 9 end) error('late')")
	mods["z/mod.toml"] = "id = 'z'\n[depends]\nbase = '*'"
	mods["z/init.lua"] = "print(lookup.entity('base:ship').scale)"
	r := start(t, mods, engine.Setup{})
	r.wantFaults("late")
	r.wantPrinted("nil")
}

func TestAWrongGameOrOptionIsExplained(t *testing.T) {
	for want, setup := range map[string]engine.Setup{
		"written mod:name":            {Game: "campaign"},
		`"base:campaign"`:             {Game: "base:campaigns"},
		`mod "bass" is not installed`: {Game: "bass:campaign"},
		`no option "live"…"lives"`:    {Game: "base:campaign", Options: map[string]string{"live": "1"}},
		"lives must be a number":      {Game: "base:campaign", Options: map[string]string{"lives": "NaN"}},
		"one of calm, wild":           {Game: "base:campaign", Options: map[string]string{"mode": "odd"}},
	} {
		_, err := engine.NewMatch(open(t, ""), setup)
		wantParts(t, err, want)
	}
}

func TestAPatchThatLeavesAnIDDanglingIsBlamed(t *testing.T) {
	const lib = `define.bullet("lib:shot", {})
define.component("lib:gun", { bullet = "lib:shot" })
define.entity("lib:tank", { components = { ["lib:gun"] = {} } })
define.game("lib:war", { options = { first = "lib:tank" } })`
	for _, c := range []struct{ patch, want string }{{
		`patch.entity("lib:tank", function(e) e.components["lib:gun"].bullet = "lib:shoot" end)`,
		`there is no bullet "lib:shoot"…"lib:shot"`,
	}, {
		`patch.game("lib:war", function(g) g.options.first = "lib:tnak" end)`,
		`options.first: there is no entity "lib:tnak"`,
	}} {
		mods := files{
			"lib/mod.toml": "id = 'lib'",
			"lib/init.lua": lib,
			"m/mod.toml":   "id = 'm'\n[depends]\nlib = '*'",
			"m/init.lua":   c.patch,
		}
		start(t, mods, engine.Setup{}).wantFaults("mod m: init.lua:1: …" + c.want)
	}
}

func TestAKindsFieldsMayBeDefaultsOrNames(t *testing.T) {
	start(t, oneMod(`define.kind("m:gem", { fields = { "label", size = 1, shiny = true },
  build = function(_, d) print(d.size, d.shiny, d.label) end })
define.gem("m:ruby", { shiny = false, label = "red" })`), engine.Setup{}).wantPrinted("1\tfalse\tred")
}

func TestGamesAreListedWithTheirMenus(t *testing.T) {
	mods := oneMod(`define.game("m:race", {
  title = "Race",
  options = { track = "", laps = 3, no_brakes = false },
  menu = function()
    return {
      { option = "track", values = { { value = lookup.all("entity")[1], label = "Ship", locked = true } } },
      { option = "laps", values = { 1, 3 } },
      { option = "no_brakes" },
    }
  end,
})`)
	mods["bad/mod.toml"] = "id = 'bad'\nextends = []"
	mods["bad/init.lua"] = `define.game("bad:game", { menu = { { option = "absent" } } })`
	infos, faults := open(t, mods.write(t, t.TempDir())).Games(engine.Limits{})
	for i := range infos {
		if actions := infos[i].Actions; len(actions) != 5 || actions[4].ID != "base:fire" {
			t.Errorf("%s has the actions %v", infos[i].ID, actions)
		}
		infos[i].Actions = nil
	}
	want := "[{base:campaign base:campaign  1 4 [{mode Mode calm [{calm Calm false} {wild Wild false}]}] []} " +
		"{m:race Race  1 4 [{track Track  [{  false} {base:ship Ship true}]} {laps Laps 3 [{1 1 false} {3 3 false}]} " +
		"{no_brakes No brakes false [{false Off false} {true On false}]}] []}]"
	if got := fmt.Sprint(infos); got != want || len(faults) != 1 {
		t.Fatalf("the games are %s, and the faults %v", got, faults)
	}
	wantParts(t, faults[0], `mod bad: init.lua:1: …no option "absent"`)
}

func TestAGameIsListedOnlyIfItLoadsWithinTheLimits(t *testing.T) {
	library := open(t, oneMod(`for _ = 1, 100000 do end define.game("m:slow", {})`).write(t, t.TempDir()))
	for _, c := range []struct{ instructions, games, faults int }{{50_000, 1, 1}, {5_000_000, 2, 0}} {
		infos, faults := library.Games(engine.Limits{LoadInstructions: c.instructions})
		if len(infos) != c.games || len(faults) != c.faults {
			t.Errorf("with %d instructions, the games are %v, and the faults %v", c.instructions, infos, faults)
		}
	}
}
