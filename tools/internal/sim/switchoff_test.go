package sim

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/scripts"
)

const armoury = `
define.weapon("armoury:club", { fire = function() print("swung") end })
patch.entity("base:ship", function(ship) ship.components["base:weapon"] = { id = "armoury:club" } end)
patch.enemy("base:drone", function(drone) drone.health = 999 end)
define.system("armoury:break", { run = function() if world.tick > 200 then error("again") end end })`

func TestTheCampaignGoesOnWithoutAModThatIsSwitchedOff(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "armoury")
	must(0, os.Mkdir(folder, 0o755))
	must(0, os.WriteFile(filepath.Join(folder, "mod.toml"), []byte("id = 'armoury'\n[depends]\nbase = '*'"), 0o644))
	must(0, os.WriteFile(filepath.Join(folder, "init.lua"), []byte(armoury), 0o644))
	var printed, blamed []string
	match := must(engine.NewMatch(must(engine.OpenLibrary(scripts.Base, filepath.Dir(folder), nil)), engine.Setup{
		Game:   "base:campaign",
		Print:  func(_, line string) { printed = append(printed, line) },
		Report: func(fault engine.Fault) { blamed = append(blamed, fault.Mod) },
	}))
	defer match.Close()
	seat := must(match.Join("Ada", "key"))
	must(0, match.Eval(0, "base", `loaded_once = true`))
	fire := slices.IndexFunc(match.Catalog().Actions, func(action scene.Action) bool { return action.ID == "base:fire" })
	for tick := range 300 {
		match.Control(seat, motion.Controls{Held: uint64(tick/5%2) << fire})
		match.Step()
	}
	must(0, match.Eval(seat, "base", `print(loaded_once, mods.armoury, me.entity:get("base:weapon").id,
		lookup.entity("base:drone").components["base:health"].max ~= 999, world.count_bullets{ team = "player" } > 0)`))
	match.Step()
	want := []string{"swung", "true\tnil\tbase:blaster\ttrue\ttrue"}
	printed = slices.Compact(printed)
	if !slices.Equal(printed, want) {
		t.Errorf("the mods printed %q, want %q", printed, want)
	}
	if !slices.Equal(blamed, []string{"armoury", "armoury"}) {
		t.Errorf("the faults were those of %q", blamed)
	}
}
