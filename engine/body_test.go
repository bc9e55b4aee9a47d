package engine_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// cave has a floor at y = 240, between walls at x = 48 and 912, and a one-way shelf at y = 144.
const cave = `
define.action("m:jump", {})
define.action("m:dash", {})
define.terrain("m:cave", {
  tiles = { ["#"] = {}, ["-"] = { one_way = true }, ["/"] = { slope = "up" } },
  map = {
    "#..................#", "#..................#", "#..................#", "#--................#",
    "#................./#", "####################",
  },
})
define.terrain("m:lift", { tiles = { ["#"] = {} }, map = { "###" } })
define.entity("m:cave", { terrain = "m:cave" })
define.entity("m:lift", { terrain = "m:lift" })
define.entity("m:box", { hitbox = { box = { 32, 32 } }, body = { gravity = 2400 } })
define.entity("m:crate", {
  hitbox = { box = { 32, 32 } }, body = { gravity = 2400, solid = true, mass = 1, friction = 1 },
})
define.entity("m:wall", { hitbox = { box = { 32, 32 } }, body = { solid = true } })
function round(x) return math.floor(x + 0.5) end
`

// playBodies runs a game in the cave.
func playBodies(t *testing.T, definitions, run string) *testMatch {
	t.Helper()
	game := `define.game("m:game", { run = function() local cave = spawn("m:cave") ` + run + ` wait(1e6) end })`
	return start(t, oneMod(cave+definitions+game), engine.Setup{Game: "m:game"})
}

func TestWhatScriptsCanDoWithBodies(t *testing.T) {
	for _, c := range []struct{ name, definitions, run, want string }{
		{"fall, land, bump and hear of it", `define.entity("m:e", { hitbox = { circle = 16 }, body = { gravity = 1800 },
			on_land = function(self, speed, ground) print(round(speed), ground.kind, self.grounded, self.y) end,
			on_bump = function(self, side, speed) print(side, speed, self.x) end })`,
			`local e = spawn("m:e", { x = 300, y = 124 }) wait(1) e:push(-400, 0) wait(1) print(e.vx, e.ground == cave)`,
			"600\tm:cave\ttrue\t224 left\t400\t64 0\ttrue"},
		{"wake when the floor goes", "",
			`local e = spawn("m:box", { x = 312, y = 200 }) wait(2) cave:set_tile(312, 250, ".") wait(1) print(e.y > 999)`,
			"true"},
		{"wake when the terrain goes", "",
			`local e = spawn("m:box", { x = 312, y = 200 }) wait(2) cave:destroy() wait(1) print(e.y > 999)`, "true"},
		{"climb out of a new tile", "",
			`local e = spawn("m:box", { x = 312, y = 200 }) wait(2) cave:set_tile(312, 200, "#") wait(1) print(e.x, e.y)`,
			"272\t224"},
		{"ride a lift from sleep, in a stack", "",
			`local lift = spawn("m:lift", { x = 300, y = 100 })
			local a, b = spawn("m:crate", { x = 350, y = 80 }), spawn("m:crate", { x = 350, y = 40 })
			local c = spawn("m:box", { x = 350, y = 0 })
			wait(2) lift:move{ to = { x = 500, y = -200, time = 1 } } wait(2) print(a.x, a.y, b.x, b.y, c.x, c.y)`,
			"550\t-216\t550\t-248\t550\t-280"},
		{"ride a solid that a script moves", "",
			`local w, e = spawn("m:wall", { x = 300, y = 100 }), spawn("m:box", { x = 300, y = 50 })
			wait(1) for _ = 1, 30 do w.x = w.x + 2 wait() end wait(1) print(e.x, e.y)`, "360\t68"},
		{"be blocked by a solid without mass, and pushed by it", "",
			`local w, e = spawn("m:wall", { x = 400, y = 224 }), spawn("m:box", { x = 300, y = 224 })
			e:push(300, 0) wait(1) print(e.x, w.x) w:move{ vx = -100 } wait(1) print(round(e.x), round(w.x))`,
			"368\t400 268\t300"},
		{"shove a solid with mass", "",
			`local w, e = spawn("m:crate", { x = 400, y = 224 }), spawn("m:box", { x = 300, y = 224 })
			wait(1) e:push(600, 0) wait(2) print(w.x > 420, w.x - e.x)`, "true\t32"},
		{"drop through a shelf", "",
			`local e = spawn("m:box", { x = 96, y = 0 }) wait(1) print(e.y) e:drop() wait(1) print(e.y)`, "128 224"},
		{"keep falling through move", "",
			`local e = spawn("m:box", { x = 300, y = 0 }) for _ = 1, 30 do e:move{ vx = 60 } wait() end print(e.x, e.y)`,
			"330\t224"},
		{"follow a path through walls until pushed", "",
			`local e = spawn("m:box", { x = 300, y = 400 }) e:move{ to = { y = 0, time = 0.5 } } wait(1) print(e.y)
			e:push(0, 0) wait(1) print(e.y)`, "0 224"},
		{"chase along a wall", "",
			`local e, goal = spawn("m:box", { x = 300, y = 100 }), spawn("m:wall", { x = 600, y = 600 })
			e.body = {} e:move{ chase = { target = goal, speed = 400 } } wait(6) print(e.x > 595, e.y)`, "true\t224"},
		{"crouch, turn gravity over, and lose the body", "",
			`local e = spawn("m:box", { x = 300, y = 200 }) wait(1) e.hitbox = { box = { 32, 16 } } wait(0.1) print(e.y)
			e.body = { gravity = -600 } wait(0.5) print(e.body.gravity, e.vy) e.body = nil wait(1) print(e.vy, e.body)`,
			"232 -600\t-300 -300\tnil"},
		{"touch what it rests against", `define.entity("m:e", { hitbox = { circle = 16 }, body = {},
			on_terrain = function(self) self.data.touches = (self.data.touches or 0) + 1 end })`,
			`local e = spawn("m:e", { x = 64, y = 60 }) wait(1) print(e.data.touches)`, "60"},
		{"be crushed once", `define.entity("m:e", { hitbox = { box = { 32, 32 } }, body = { gravity = 900 },
			on_crush = function(self) print("crushed", self.y) end })`,
			`spawn("m:e", { x = 372, y = 224 }) spawn("m:lift", { x = 300 }):move{ to = { y = 190, time = 1 } }`,
			"crushed\t224"},
		{"shoot through a shelf, and into a slope", `define.bullet("m:b", { radius = 1 })
			patch.entity("m:cave", function(e) e.on_hit = function(_, hit) print(round(hit.x), round(hit.y)) end end)`,
			`spawn("m:wall", { x = 96 }):fire("m:b", { angle = 90, speed = 600 }) wait(1)
			spawn("m:wall", { x = 700, y = 210 }):fire("m:b", { angle = 0, speed = 600 })`, "96\t240 894\t210"},
	} {
		t.Run(c.name, func(t *testing.T) { playBodies(t, c.definitions, c.run).run(480).wantPrinted(c.want) })
	}
}

func TestMisusedBodiesFailAtTheirLine(t *testing.T) {
	for run, want := range map[string]string{
		`cave:push(1, 0)`:                        "init.lua:…push: …has no body",
		`cave.vx = 1`:                            "init.lua:…read-only, as it has no body",
		`cave.body = {}`:                         "init.lua:…an entity with terrain cannot have one",
		`cave:attach(spawn("m:box")):push(0, 1)`: "init.lua:…detach it first",
		`spawn("m:box").body = { bounce = 2 }`:   "init.lua:…bounce",
	} {
		playBodies(t, "", run).run(1).wantFaults(want)
	}
}

func TestBodiesAtRestOrInFlightSendNothing(t *testing.T) {
	m := playBodies(t, "", `for i = 1, 10 do spawn("m:crate", { x = 200 + 40 * i }) spawn("m:box", { x = 96, y = -i }) end
		spawn("m:box", { x = 2000 }):push(50, -900)
		local lift = spawn("m:lift", { x = 1200, y = 100 })
		lift:move{ wave = { amplitude = 50 } }
		spawn("m:box", { x = 1250 })`).run(120)
	before := m.Scene().Bodies.Version()
	if allocations := testing.AllocsPerRun(300, func() { m.Step() }); allocations > 0 {
		t.Errorf("a tick allocates %v times", allocations)
	}
	if changes := m.Scene().Bodies.Version() - before; changes != 0 {
		t.Errorf("their records changed %d times", changes)
	}
}

func TestAPlayerJumpsAndDashesAsControlSays(t *testing.T) {
	m := playBodies(t, `define.entity("m:hero", { hitbox = { box = { 32, 32 } }, body = { gravity = 2400 },
		on_jump = function(_, air) print("jump", air) end, on_dash = function(self) print("dash", self.dashing) end,
		on_land = function(self) print("land", self.x, self.y) end })`,
		`local player = world.players()[1]
		print(pcall(player.control, player, spawn("m:wall"), { jump = { action = "m:jump", height = 9 } }))
		player:control(spawn("m:hero", { x = 300, y = 224 }), {
			jump = { action = "m:jump", height = 50, air_jumps = 1 }, dash = { action = "m:dash", speed = 600, time = 0.2 } })`)
	_, err := m.Join("Ann", "ann")
	must(t, err)
	m.run(1)
	wantParts(t, errors.New(m.printed[0]), "false…cannot jump, as its body has no gravity")
	m.printed = nil
	for _, id := range []string{"m:jump", "m:jump", "m:jump", "m:dash"} {
		m.Control(1, motion.Controls{Held: m.actionBit(id) | 1<<motion.Up})
		m.run(3).Control(1, motion.Controls{})
		m.run(1)
	}
	m.run(60).wantPrinted("jump\t0 jump\t1 dash\ttrue land\t420\t224")
}

func (r *testMatch) actionBit(id string) uint64 {
	return 1 << slices.IndexFunc(r.Catalog().Actions, func(a scene.Action) bool { return a.ID == id })
}

func TestABodyIsInTheHashAndTakesUpAReloadedDefinition(t *testing.T) {
	const run = `local e = spawn("m:box", { x = 300, y = 224 }) wait(1) %s wait(2) print(e.y < 0)`
	plain, slippery := playBodies(t, "", fmt.Sprintf(run, "")).run(90),
		playBodies(t, "", fmt.Sprintf(run, "e.body = { gravity = 2400, friction = 1 }")).run(90)
	if plain.StateHash() == slippery.StateHash() {
		t.Error("friction is not in the hash")
	}
	script, err := os.ReadFile(filepath.Join(plain.folder, "m/init.lua"))
	must(t, err)
	plain.edit(strings.Replace(string(script), "gravity = 2400 }", "gravity = -2400 }", 1))
	plain.run(120).wantPrinted("true")
}

func TestAnotherTeamsBodyIsSentAsItIsWhenFirstSeen(t *testing.T) {
	m := start(t, oneMod(cave+`define.entity("m:eye", { sight = 150, team = "us" })
		define.game("m:game", { fog = { cell = 48 }, run = function()
			world.players()[1].team = "us"
			spawn("m:eye", { x = 900, y = 500 })
			local e = spawn("m:box", { x = 100, y = 500, team = "them" })
			e.body = {} e:push(400, 0) wait(99)
		end })`), engine.Setup{Game: "m:game"})
	_, err := m.Join("Ann", "ann")
	must(t, err)
	var origins []float64
	for _, body := range m.run(120).SceneFor(1).Bodies.All() {
		if body.IsFree() {
			origins = append(origins, body.Path.Origin.X)
		}
	}
	if len(origins) != 1 || origins[0] < 650 {
		t.Errorf("the bodies in sight set out from %v", origins)
	}
}
