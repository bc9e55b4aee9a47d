package engine_test

import (
	"fmt"
	"testing"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/scene"
)

const dodging = `
local function hurt() if not state.hurt then state.hurt = true print(world.tick - 60) end end
define.bullet("m:orb", { radius = 10 })
define.terrain("m:wall", { cell = 40, tiles = { ["#"] = {} }, map = { "." } })
define.entity("m:wall", { terrain = "m:wall" })
define.entity("m:ship", { team = "player", hitbox = { circle = 10 }, on_hit = hurt, on_terrain = hurt })
define.entity("m:foe", { team = "enemy", hitbox = { circle = 20 }, on_touch = hurt, touches = { "player" } })
define.entity("m:gem", { role = "prize", hitbox = { circle = 20 }, on_touch = hurt })
on("player_joined", function(p) p:control(spawn("m:ship", { x = 500, y = 500 })) end)
on("mod_started", function() task(function()
  local foe, wall = spawn("m:foe", { x = 800, y = 500 }), spawn("m:wall", { x = 480, y = 480 })
  wait(1)
  %s
end) end)`

func TestAHazardHurtsOnlyWhereAPlayerCouldHaveSeenIt(t *testing.T) {
	// Each gives the ticks until the player is hurt, with no grace and with 20 ticks of it.
	for action, want := range map[string][2]string{
		`foe:fire("m:orb", { angle = 180, speed = 600 })`:  {"28", "28"},
		`foe:fire("m:orb", { angle = 180, speed = 1800 })`: {"10", ""},
		`foe:fire("m:orb", { x = -300, speed = 0 })`:       {"1", "21"},
		`foe:move{ vx = -600 }`:                            {"27", "27"},
		`foe:move{ to = { x = 500, time = 0.1 } }`:         {"6", "21"},
		`foe.x = 500`:                                                                {"1", "21"},
		`foe.hitbox = { circle = 400 }`:                                              {"1", "21"},
		`spawn("m:foe", { x = 500, y = 500 })`:                                       {"1", "21"},
		`foe:attach(spawn("m:foe"), { x = -100 }) wait(1) foe.x = 600`:               {"61", "81"},
		`wall:set_tile(500, 500, "#")`:                                               {"1", "21"},
		`spawn("m:gem", { x = 500, y = 500 })`:                                       {"1", "1"},
		`while true do foe.x = foe.x - 10 wait() end`:                                {"27", "27"},
		`foe:move{ vx = -600 } wait(0.4) foe.tint = "#ff0000" foe:move{ vx = -600 }`: {"27", "27"},
	} {
		for i, grace := range []int{0, 20} {
			t.Run(fmt.Sprint(action, grace), func(t *testing.T) {
				r := start(t, oneMod(fmt.Sprintf(dodging, action)), engine.Setup{})
				seat, err := r.Join("Ann", "key")
				must(t, err)
				r.SetGrace(seat, grace)
				r.run(150).wantPrinted(want[i])
			})
		}
	}
}

func TestGraceIsCappedAndAHitIsToldOnce(t *testing.T) {
	r := start(t, oneMod(fmt.Sprintf(dodging, `foe.x = 500`)), engine.Setup{})
	seat, err := r.Join("Ann", "key")
	must(t, err)
	r.SetGrace(seat, 9999)
	r.run(120).wantPrinted(fmt.Sprint(scene.MaxGrace + 1))
	if told := r.Scene().Events.Len(); told != 1 {
		t.Errorf("the hit was told %d times", told)
	}
}
