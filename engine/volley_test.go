package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/scene"
)

// firingRange runs some statements as a task, on its line 2. show prints every bullet as x,y@angle.
const firingRange = `local function play(gun, ship, show)
%s
end
define.bullet("m:orb", { radius = 5 })
define.bullet("m:red", { radius = 20, damage = 7 })
define.bullet("m:ghost", { ghost = true })
define.terrain("m:wall", { cell = 100, tiles = { ["#"] = {} }, map = { "#", "#" } })
define.entity("m:wall", { terrain = "m:wall" })
define.terrain("m:ramp", { cell = 100, map = { "/..r" },
  tiles = { ["/"] = { slope = "up" }, r = { slope = { 0, 0.5 } } } })
define.entity("m:ramp", { terrain = "m:ramp" })
define.entity("m:gun", { team = "enemy" })
define.entity("m:ship", { team = "player", hitbox = { circle = 10 },
  on_hit = function(_, hit) print("hit", hit.bullet, hit.damage) if state.on_hit then state.on_hit() end end })
define.entity("m:grazer", { team = "player", graze = 40, on_graze = function(_, hit) print("graze", hit.bullet) end })
local function show()
  for _, b in ipairs(world.bullets()) do
    local function whole(x) return math.floor(x + 0.5) end
    print(("%%d,%%d@%%d"):format(whole(b.x), whole(b.y), whole(b.angle) %% 360))
  end
end
on("mod_started", function(reloaded)
  if reloaded then return end
  task(play, spawn("m:gun", { x = 1000, y = 500 }), spawn("m:ship", { x = 1300, y = 900 }), show)
end)`

func onRange(t *testing.T, statements string, setup engine.Setup) *testMatch {
	t.Helper()
	return start(t, oneMod(fmt.Sprintf(firingRange, statements)), setup)
}

func TestWhatAVolleyDoesInFlight(t *testing.T) {
	steps := func(list string) string { return `gun:fire("m:orb", { steps = { ` + list + ` } }) ` }
	const held = `local v = gun:fire("m:orb") wait(1) `
	for _, c := range [][2]string{
		{steps(`{ at = 1, speed = 0, over = 0.5 }`) + `wait(3) show()`, "1375,500@0"},
		{steps(`{ at = 0, speed = 60 }`) + `wait(1) show()`, "1060,500@0"},
		{steps(`{ at = 2, speed = 0 }, { at = 1, angle = 270 }`) + `wait(3) show()`, "1300,200@270"},
		{steps(`{ at = 1, turn = 180, speed = 100 * math.pi }`) + `wait(2) show()`, "1300,700@180"},
		{steps(`{ at = 1, aim = "player" }`) + `wait(2) show() wait(1)`, "1300,800@90 hit m:orb 1"},
		{steps(`{ at = 1, aim = ship, angle = 180 }`) + `wait(2) show()`, "1300,200@270"},
		{steps(`{ at = 1, aim = ship }`) + `ship:destroy() wait(2) show()`, "1600,500@0"},
		{steps(`{ at = 1, aim = "player", bullet = "m:red" }`), "hit m:red 7"},
		{steps(`{ at = 1, aim = "player", angle = 4 }`), ""},
		{steps(`{ at = 1, aim = "player", angle = 4, scale = 4 }`), "hit m:orb 1"},
		{
			steps(`{ at = 1, split = { count = 2, spread = 180 } }`) + `wait(2) show()`,
			"1300,200@270 1300,800@90 hit m:orb 1",
		},
		{steps(`{ at = 1, split = { bullet = "m:red", aim = "player", damage = 3 } }`), "hit m:red 3"},
		{steps(`{ at = 1, split = { steps = { { at = 0.5, speed = 0 } } } }`) + `wait(3) show()`, "1450,500@0"},

		{`gun:fire("m:orb", { life = 1, steps = { { at = 1, split = {} } } }) wait(2) show()`, "1600,500@0"},
		{`gun:fire("m:orb", { damage = 2, steps = { { at = 1, aim = ship, bullet = "m:red" } } })`, "hit m:red 2"},
		{`gun:fire("m:orb", { angle = 270, speed = 600, bounce = 1 }) wait(1) show() wait(2) show()`, "1000,100@90"},
		{`spawn("m:wall", { x = 1300, y = 400 }) gun:fire("m:orb", { bounce = 1 }) wait(2) show()`, "1000,500@180"},
		{`spawn("m:wall", { x = 1300, y = 400 }) gun:fire("m:ghost", { bounce = 1 }) wait(4) show()`, "1640,500@180"},
		{`spawn("m:wall", { x = 1300, y = 400 }) gun:fire("m:orb", { bounce = 0 }) wait(2) show()`, ""},
		{`spawn("m:wall", { x = 1100, y = 400 }) print(gun:fire("m:orb", { bounce = 1 }):clear())`, "1"},
		{
			`spawn("m:wall", { x = 1100, y = 400 }) local v = gun:fire("m:orb", { bounce = 1 }) wait(1) print(v:clear())`,
			"1",
		},

		{`spawn("m:ramp", { x = 1250, y = 450 }) gun:fire("m:orb", { bounce = 1 }) wait(2) show()`, "1300,200@270"},
		{
			`spawn("m:ramp", { x = 650, y = 725 }) gun:fire("m:orb", { angle = 90, bounce = 1 }) wait(2) ` +
				`print(math.floor(world.bullets()[1].angle))`,
			"-144",
		},
		{held + `v:change{ speed = 100, angle = 270 } wait(1) show()`, "1300,400@270"},
		{held + `gun:destroy() v:change{ aim = "player" }`, "hit m:orb 1"},
		{held + `v:change{ split = { count = 70, spread = 9 } } print(v.count, v:clear(), v.count)`, "70 70 0"},
		{held + `v:change{ speed = 0 } wait(4) show()`, "1300,500@0"},
		{held + `wait(3) v:change{ speed = 0 } print(v:clear(), v)`, "0 a volley"},
		{
			`local v = gun:fire("m:orb", { count = 2, spread = 180, x = 300 }) ` +
				`state.on_hit = function() v:change{ split = { count = 3, speed = 0 } } end wait(2) print(v.count)`,
			"hit m:orb 1 3",
		},

		{
			`gun:fire("m:red", { speed = -60, count = 4, spread = 360 }) ship:fire("m:orb") wait(1) ` +
				`local near = world.bullets{ team = "enemy", near = { x = 900, y = 500, radius = 50 } } ` +
				`print(#world.bullets(), #near, near[1].bullet, near[1].team, near[1].speed)`,
			"5 1 m:red enemy 60",
		},

		{
			`spawn("m:grazer", { x = 1200, y = 540 }) gun:fire("m:orb", { count = 2 }) wait(2) print(#world.bullets())`,
			"graze m:orb graze m:orb 2",
		},
		{`spawn("m:grazer", { x = 1200, y = 550 }) gun:fire("m:orb")`, ""},
		{`spawn("m:grazer", { x = 1200, y = 500, team = "enemy" }) gun:fire("m:orb")`, ""},
		{`spawn("m:grazer", { x = 1800, y = 520 }) gun:fire("m:orb", { bounce = 1 })`, "graze m:orb"},
		{
			`gun:fire("m:orb", { speed = 0 }) wait(1) spawn("m:grazer", { x = 1000, y = 200 }):move{ vy = 400 }`,
			"graze m:orb",
		},
	} {
		statements, want := c[0], c[1]
		t.Run(statements, func(t *testing.T) {
			r := onRange(t, statements, engine.Setup{}).run(330)
			for i, line := range r.printed {
				r.printed[i] = strings.ReplaceAll(line, "\t", " ")
			}
			r.wantPrinted(want)
			r.wantFaults()
		})
	}
}

func TestStepsThatCannotBeFlownFailAtTheirLine(t *testing.T) {
	const many = `local function many(n) local s = {} for i = 1, n do s[i] = { at = i, speed = i } end return s end `
	for _, c := range [][2]string{
		{many + `gun:fire("m:orb", { steps = many(17) })`, "17 items, and the limit is 16"},
		{many + `gun:fire("m:orb", { steps = { { at = 1, split = { steps = many(16) } } } })`, "too long"},
		{`local s = {} s[1] = { at = 1, split = { steps = s } } gun:fire("m:orb", { steps = s })`, "too deep"},
		{`local s = { at = 1, split = {} } gun:fire("m:orb", { steps = { s, s, s, s } })`, "too deep"},
		{`local s = { at = 1, split = { count = 50 } } gun:fire("m:orb", { steps = { s, s } })`, "at most 2047"},
		{`gun:fire("m:orb", { steps = { { speed = 1 } } })`, "steps[1].at: it is required"},
		{`gun:fire("m:orb", { steps = { { at = 1, over = 1 } } })`, "needs a speed"},
		{`gun:fire("m:orb", { steps = { { at = 1, split = { bullet = "m:rde" } } } })`, "no bullet…m:red"},
		{`gun:fire("m:orb", { count = 64 }):change{ split = { count = 40 } }`, "64 bullets into at most 31"},
		{`local v = gun:fire("m:orb") for i = 1, 200 do v:change{ speed = i } end`, "more steps and changes"},
	} {
		statements, want := c[0], c[1]
		t.Run(statements, func(t *testing.T) {
			onRange(t, statements, engine.Setup{}).run(2).wantFaults("init.lua:2…" + want)
		})
	}
}

func TestAVolleyHasRoomForTheChangesThatItPromises(t *testing.T) {
	r := onRange(t, `local v = gun:fire("m:orb", { speed = 0 }) `+
		`for i = 1, 80 do wait(0.1) v:change{ speed = i % 2 * 400 - 200 } end`, engine.Setup{})
	r.run(500).wantFaults()
}

func TestSplitsCountAgainstTheLimitWhenTheyAreFired(t *testing.T) {
	const splitting = `gun:fire("m:orb", { count = 20, steps = { { at = 1, split = { count = 30 } } } }) print("fired") `
	setup := engine.Setup{Limits: engine.Limits{Bullets: 1000}}
	for statements, printed := range map[string]string{
		splitting + splitting:                            "fired",
		splitting + `gun:fire("m:orb", { count = 500 })`: "fired",
		splitting + `gun:fire("m:orb", { count = 20 }):change{ split = { count = 30 } }`: "fired",
		splitting + `world.clear_bullets() ` + splitting + splitting:                     "fired fired",
	} {
		r := onRange(t, statements, setup).run(2)
		r.wantPrinted(printed)
		r.wantFaults("init.lua:2…limit of 1000 bullets")
	}
}

func TestAVolleyWithStepsIsOneRecord(t *testing.T) {
	r := onRange(t, `ship.x = 9000 gun:fire("m:orb", { count = 24, spread = 360, bounce = 1, tint = "#ff80c0", scale = 1.5,
	  steps = { { at = 1, speed = 0, over = 0.5 }, { at = 2, aim = "player", speed = 100, bullet = "m:red" },
	    { at = 3, split = { bullet = "m:orb", count = 6, spread = 360, speed = 20 } } } })`, engine.Setup{}).run(1)
	v := r.watch(0, delayedBy(2, 4), 1)
	for _, want := range []struct {
		tick, shots int
		bullet      string
		tint        scene.Color
		radius      float64
	}{{60, 24, "m:orb", 0xFF80C0FF, 7.5}, {150, 24, "m:red", 0xFF80C0FF, 30}, {200, 144, "m:orb", scene.White, 5}} {
		for r.Tick() < want.tick {
			r.Step()
			v.exchange()
		}
		if r.Scene().Volleys.Len() != 1 || v.view.Scene.Volleys.Len() != 1 {
			t.Fatalf("tick %d: there are %d records", want.tick, r.Scene().Volleys.Len())
		}
		for id, volley := range v.view.Scene.Volleys.All() {
			tick := float64(want.tick)
			style, shots := v.view.Style(id, volley, tick), v.view.AppendShots(nil, id, volley, tick)
			alike := style.ID == want.bullet && style.Tint == want.tint && style.HitRadius() == want.radius
			if len(shots) != want.shots || !alike {
				t.Errorf("it shows %d of %+v, want %+v", len(shots), style, want)
			}
		}
	}
}

func TestAChangeHurtsOnlyWhereAPlayerCouldHaveSeenIt(t *testing.T) {
	const (
		resting = `local v = foe:fire("m:orb", { x = -200, speed = 0, angle = 180 }) wait(1) `
		coming  = `local v = foe:fire("m:orb", { angle = 180, speed = 240 }) wait(1) `
		planned = `foe:fire("m:orb", { x = -200, speed = 0, angle = 180, steps = { { at = 1, %s } } })`
	)
	// Each gives the ticks until the player is hurt, with no grace and with 20 ticks of it.
	for action, want := range map[string][2]string{
		resting + `v:change{ speed = 660 }`:                 {"68", ""},
		resting + `v:change{ speed = 190 }`:                 {"86", "86"},
		resting + `v:change{ scale = 10 }`:                  {"61", "81"},
		resting + `v:change{ split = { speed = 660 } }`:     {"68", ""},
		coming + `v:change{ tint = "#ff0000" }`:             {"70", "70"},
		coming + `v:change{ speed = 245 }`:                  {"70", "70"},
		fmt.Sprintf(planned, `speed = 660`):                 {"68", "68"},
		fmt.Sprintf(planned, `split = { speed = 660 }`):     {"68", "68"},
		fmt.Sprintf(planned, `speed = 660, aim = "player"`): {"68", ""},
		fmt.Sprintf(planned, `speed = 190, aim = "player"`): {"86", "86"},
		`wall.y = 400 wall:set_tile(500, 420, "#") wait(0.5) ` +
			`foe:fire("m:orb", { x = -300, y = -30, angle = 270, speed = 60, bounce = 1 })`: {"100", "100"},
		`wall.y = 400 wall:set_tile(500, 420, "#") wait(0.5) ` +
			`foe:fire("m:orb", { x = -300, y = -55, angle = 270, speed = 660, bounce = 1 })`: {"35", ""},
	} {
		for i, grace := range []int{0, 20} {
			t.Run(fmt.Sprint(action, grace), func(t *testing.T) {
				r := start(t, oneMod(fmt.Sprintf(dodging, action)), engine.Setup{})
				r.SetGrace(r.join("Ann"), grace)
				r.run(200).wantPrinted(want[i])
			})
		}
	}
}

func TestAReloadEndsAVolleyThatWouldBecomeABulletThatIsGone(t *testing.T) {
	const statements = `gun:fire("m:orb", { speed = 0, steps = { { at = 2, bullet = "m:red" } } }) ` +
		`state.kept = gun:fire("m:orb", { speed = 0, steps = { { at = 2, speed = 60 } } })`
	r := onRange(t, statements, engine.Setup{}).run(30)
	r.edit(strings.Replace(fmt.Sprintf(firingRange, statements), `define.bullet("m:red"`, `define.bullet("m:blue"`, 1))
	got := r.run(150).eval(`print(#world.bullets() .. " " .. world.bullets()[1].x .. " " .. state.kept:clear())`)
	if got != "1 1060 1" {
		t.Errorf("the bullets, the place of the first, and those cleared are %q", got)
	}
}

func TestUnderFogAVolleyThatIsSeenIsSeenToChange(t *testing.T) {
	r := startFogGame(t, "false").run(30)
	r.eval(`world.clear_bullets()`)
	r.eval(`state.v = state.other:fire("m:pip", { speed = 0, steps = { { at = 0.1, aim = "t1" } } })`)
	r.run(10).eval(`state.v:change{ speed = 30 }`)
	whole, team := r.Scene(), r.run(2).SceneFor(1)
	for id, volley := range team.Volleys.All() {
		for original, want := range whole.Volleys.All() {
			if *volley != *want || team.Spent.Get(id) == nil || *team.Spent.Get(id) != *whole.Spent.Get(original) {
				t.Errorf("the team has %+v, want %+v with its aim", volley, want)
			}
		}
	}
	seen := team.Volleys.Len()
	r.eval(`state.v:clear()`)
	r.run(2)
	if seen != 1 || team.Volleys.Len()+team.Spent.Len() != 0 {
		t.Errorf("the team saw %d volleys, and keeps %d records", seen, team.Volleys.Len()+team.Spent.Len())
	}
}
