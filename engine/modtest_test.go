package engine_test

import (
	"testing"

	"github.com/perilune-engine/perilune/engine"
)

func testsOf(t *testing.T, path string) []engine.Test {
	t.Helper()
	library, id, err := engine.OpenMod(tinyBase, path)
	must(t, err)
	tests, err := library.Tests(id)
	must(t, err)
	return tests
}

// The Lua API is tested in Lua.
func TestLuaAPI(t *testing.T) { runLuaTests(t, "testdata/probe") }

func runLuaTests(t *testing.T, path string) {
	t.Helper()
	tests := testsOf(t, path)
	if len(tests) == 0 {
		t.Fatalf("%s has no tests", path)
	}
	for _, test := range tests {
		t.Run(test.Name, func(t *testing.T) {
			for _, fault := range test.Run().Faults {
				t.Errorf("%v\n%s", fault, fault.Traceback)
			}
		})
	}
}

func TestALuaTestCanFail(t *testing.T) {
	for script, want := range map[string]string{
		`test("t", function() assert(1 == 2, "arithmetic") end)`:                        "tests/t.lua:1:…arithmetic",
		`test("t", function() task(function() wait(1) error("aside") end) wait(2) end)`: "aside",
		`test("t", { timeout = 3 }, function() wait_for("never") end)`:                  "after 3 seconds",
		`test("t", { game = "base:nope" }, function() end)`:                             `no game "base:nope"`,
		`test("t", function(`: "tests/t.lua:1:",
	} {
		mods := oneMod("")
		mods["m/tests/t.lua"] = script
		faults := testsOf(t, mods.write(t, t.TempDir())+"/m")[0].Run().Faults
		if len(faults) != 1 {
			t.Fatalf("%s: the faults are %v, want one", script, faults)
		}
		wantParts(t, faults[0], want)
	}
}

func TestALuaTestSeesAPlayersHUD(t *testing.T) {
	mods := assetMod(`define.sprite("m:hero", { file = "hero.aseprite" })`)
	mods["m/mod.toml"] += "\nother = '*'"
	mods["other/mod.toml"] = "id = 'other'\nversion = '1.0.0'"
	mods["other/init.lua"] = `on("player_joined", function() hud.text("score", { text = "theirs" }) end)`
	mods["m/tests/t.lua"] = `
		local function want(got, fields)
			for name, value in pairs(fields) do assert(got[name] == value, name .. " is " .. tostring(got[name])) end
		end
		local function try(name, fn)
			test(name, { players = 2 }, function() fn(unpack(world.players())) end)
		end

		try("each kind has its own fields", function(player)
			hud.text("score", { text = 120, x = 10, y = 20, align = "right", color = "#ff000080", layer = 3 })
			hud.bar("life", { value = 0.25, width = 100, height = 8 })
			hud.sprite("ships", { sprite = "m:hero", frame = 2, count = 3 })
			hud.box("frame", { width = 50, height = 60 })
			local seen = test.hud(player)
			want(seen.score, { kind = "text", text = "120", x = 10, y = 20, align = "right", color = "#ff000080", layer = 3 })
			want(seen.life, { kind = "bar", value = 0.25, width = 100, height = 8, align = "left", color = "#ffffff" })
			want(seen.ships, { kind = "sprite", sprite = "m:hero", frame = 2, count = 3 })
			want(seen.frame, { kind = "box", width = 50, height = 60 })
			assert(seen.score.value == nil and seen.life.text == nil and seen.frame.value == nil)
		end)

		try("a player's own widget is theirs alone, and comes before everyone's", function(first, second)
			hud.text("cards", { text = "ace", player = first })
			hud.text("turn", { text = "yours", player = first })
			hud.text("turn", { text = "wait" })
			assert(test.hud(first).cards.text == "ace" and test.hud(second).cards == nil)
			assert(test.hud(first).turn.text == "yours" and test.hud(second).turn.text == "wait")
			hud.remove("turn")
			assert(test.hud(first).turn == nil)
		end)

		try("another mod's keys follow its id", function(player)
			wait(0.1)
			hud.text("score", { text = "ours" })
			assert(test.hud(player).score.text == "ours" and test.hud(player)["other:score"].text == "theirs")
		end)

		try("keys come in one order", function(player)
			wait(0.1)
			for key in ("edcba"):gmatch(".") do hud.text(key, { text = key }) end
			local keys = ""
			for key in pairs(test.hud(player)) do keys = keys .. key end
			assert(keys == "abcdeother:score", keys)
		end)

		try("one who has left sees nothing", function(player)
			hud.text("score", { text = "ours" })
			test.leave(player)
			test.join()
			wait(0.1)
			assert(next(test.hud(player)) == nil)
		end)`
	runLuaTests(t, mods.write(t, t.TempDir())+"/m")
}
