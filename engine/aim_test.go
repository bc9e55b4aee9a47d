package engine_test

import (
	"fmt"
	"testing"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
)

const aiming = `
define.entity("m:thing", {})
on("player_joined", function(p)
  p:control(spawn("m:thing", { x = 500, y = 500 }), { speed = 600 })
  state.gun = spawn("m:thing")
  p.entity:attach(state.gun)
  state.gun.faces = p
end)
on("action_pressed", function(p) print(string.format("%.0f %.0f", p:aim(), state.gun.angle)) end)`

func TestAimComesFromTheStickOrElseThePointerAndIsLogged(t *testing.T) {
	const fire = 1 << 4
	r := start(t, oneMod(aiming), engine.Setup{Record: true})
	seat, err := r.Join("Ann", "key")
	must(t, err)
	for want, controls := range map[string]motion.Controls{
		"90 90":     {PointerX: 500, PointerY: 900},
		"-135 -135": {PointerX: 500, PointerY: 900, AimX: -90, AimY: -90},
		"180 180":   {PointerX: 0, PointerY: 500},
	} {
		r.Control(seat, motion.Controls{})
		r.run(1)
		controls.Held = fire
		r.Control(seat, controls)
		r.run(1).wantPrinted(want)
	}
	r.Control(seat, motion.Controls{AimX: 3, AimY: 120})
	r.run(1)
	log, err := engine.DecodeLog(r.Log().Encode())
	must(t, err)
	replay, err := engine.NewReplay(r.library, log, engine.Setup{})
	must(t, err)
	defer replay.Match().Close()
	for !replay.Done() {
		must(t, replay.Step())
	}
}

func TestAStickKeepsItsMagnitudeAndAnEntityStopsFacingWhoeverHasLeft(t *testing.T) {
	r := start(t, oneMod(aiming+`
on("mod_started", function() task(function()
  wait(0.1)
  local p = state.gun.faces
  print(string.format("%.2f %.0f", p:steering():length(), p.entity.vx))
  wait(0.2)
  print(state.gun.faces)
end) end)`), engine.Setup{})
	seat, err := r.Join("Ann", "key")
	must(t, err)
	r.Control(seat, motion.Controls{StickX: 32})
	r.run(10).wantPrinted("0.25 151")
	r.Leave(seat)
	r.run(10).wantPrinted("nil")
}

func TestAHitboxThatTurnsTouchesOnlyWhereItLies(t *testing.T) {
	const beam = `foe.hitbox = { capsule = { 600, 5 }, offset = 300 } `
	// Each gives the ticks until the player, 300 pixels to the left, is hurt: with no grace, and with 20 ticks of it.
	for action, want := range map[string][2]string{
		beam:                            {"", ""},
		beam + `foe.angle = 180`:        {"1", "21"},
		beam + `foe.angle = 176`:        {"", ""},
		beam + `foe:move{ spin = 180 }`: {"60", "60"},
		// It crosses the ship between two ticks, and the first time, before the news of it has come.
		beam + `foe.angle = 5 foe:move{ spin = 600 }`:                                      {"18", "54"},
		`foe.hitbox = { box = { 20, 700 } } foe.angle = 90`:                                {"", ""},
		`foe.hitbox = { box = { 20, 700 }, turns = true } foe.angle = 90`:                  {"1", "21"},
		beam + `foe.angle = 90 wait(1) while true do foe.angle = foe.angle + 2 wait() end`: {"104", "104"},
	} {
		for i, grace := range []int{0, 20} {
			t.Run(fmt.Sprint(action, grace), func(t *testing.T) {
				r := start(t, oneMod(fmt.Sprintf(dodging, action)), engine.Setup{})
				seat, err := r.Join("Ann", "key")
				must(t, err)
				r.SetGrace(seat, grace)
				r.run(170).wantPrinted(want[i])
			})
		}
	}
}

func TestBulletsAndTerrainMeetATurnedHitboxWhereItLies(t *testing.T) {
	r := start(t, oneMod(`
define.bullet("m:dot", { radius = 0 })
define.terrain("m:wall", { cell = 40, tiles = { ["#"] = {} }, map = { "#" } })
define.entity("m:wall", { terrain = "m:wall", team = "a" })
define.entity("m:plank", { team = "b", hitbox = { box = { 400, 10 }, turns = true },
  on_hit = function(_, hit) print(string.format("%.0f,%.0f", hit.x, hit.y)) end,
  on_terrain = function(self) print("wall", self.angle) self:destroy() end })
on("mod_started", function() task(function()
  local plank, wall = spawn("m:plank", { x = 500, y = 500, angle = 45 }), spawn("m:wall", { x = 480, y = 660 })
  wall:fire("m:dot", { x = -400, y = -60, speed = 6000, angle = 0 })
  wait(0.5)
  local copy = plank.hitbox
  plank.hitbox = copy
  print(copy.box[1], copy.turns)
  plank.angle = 90
end) end)`), engine.Setup{})
	r.run(40).wantPrinted("593,600 400\ttrue wall\t90")
}
