package engine_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// playground has a player in the cave, with whatever else a script adds.
func playground(t *testing.T, game, script string) (*viewer, []motion.Controls) {
	t.Helper()
	m := start(t, oneMod(cave+`
define.entity("m:hero", { hitbox = { box = { 30, 41 } }, body = { gravity = 2400, max_fall = 900 }, sight = 3000 })
define.entity("m:ball", { hitbox = { circle = 5 }, body = { gravity = 900, bounce = 1 } })
define.game("m:game", { `+game+` run = function()
  local cave, player = spawn("m:cave", { x = 0.1, y = 200.3 }), world.players()[1]
  local hero = spawn("m:hero", { x = 200, y = 300, team = "us" })
  player.team = "us"
  player:control(hero, { speed = 360, accel = 5000.3,
    jump = { action = "m:jump", height = 40, air_jumps = 1 }, dash = { action = "m:dash", speed = 900 } })
  `+script+` wait(1e6)
end })`), engine.Setup{Game: "m:game"})
	_, err := m.Join("Ann", "ann")
	must(t, err)
	m.run(1)

	random, inputs := rand.New(rand.NewPCG(1, 0)), make([]motion.Controls, 3000)
	choices := []uint64{
		1 << motion.Left, 1 << motion.Right, 1 << motion.Down, m.actionBit("m:jump"), m.actionBit("m:dash"),
	}
	for tick := 1; tick < len(inputs); tick++ {
		inputs[tick] = inputs[tick-1]
		if random.IntN(5) == 0 {
			inputs[tick].Held ^= choices[random.IntN(len(choices))]
		}
	}
	line := delayedBy(4, 7)
	line.Loss = 0.1
	v := m.watch(1, line, 1)
	v.lead = 6
	v.view.SetPlayers(scene.LocalPlayer{Seat: 1, Controls: func(tick int) motion.Controls { return inputs[tick] }})
	return v, inputs
}

// truth returns a view of the present scene, as the wire has it.
func (v *viewer) truth() *scene.View {
	feed := scene.NewFeed(v.SceneFor(1), 1)
	defer feed.Close()
	replica, err := scene.NewReplica(feed.AppendKeyframe(nil))
	must(v.t, err)
	return &scene.View{Scene: replica.Scene(), Catalog: v.Catalog()}
}

// play runs the match, and after each tick, gives a function what the viewer had shown for it, and the truth.
func (v *viewer) play(inputs []motion.Controls, check func(id scene.ID, shown, actual motion.Vec)) {
	shown := map[int]map[scene.ID]motion.Vec{}
	for v.Tick() < len(inputs)-60 {
		v.Control(1, inputs[v.Tick()])
		v.Step()
		v.exchange()
		ahead := v.Tick() + v.lead
		shown[ahead] = map[scene.ID]motion.Vec{}
		for id, body := range v.view.Scene.Bodies.All() {
			if pose, found := v.view.Pose(id, float64(ahead)); found && body.IsFree() {
				shown[ahead][id] = pose.Position
			}
		}
		truth := v.truth()
		for id, at := range shown[v.Tick()] {
			if pose, found := truth.Pose(id, float64(v.Tick())); found && v.Tick() > 120 {
				check(id, at, pose.Position)
			}
		}
		delete(shown, v.Tick())
	}
	v.wantFaults()
}

func TestAViewerPredictsBodiesJustAsTheServerMovesThem(t *testing.T) {
	const balls = `for i = 1, 9 do spawn("m:ball", { x = 80 * i, y = 300 }):push(70 * i - 300, 0) end `
	const lifts = `
		spawn("m:lift", { x = 300.7, y = 380 }):move{ orbit = { radius = 13.3, period = 2.1 } }
		spawn("m:wall", { x = 600, y = 400 }):move{ wave = { amplitude = 21.7, period = 1.3 } } `
	for _, c := range []struct{ name, game, script string }{
		{"still", "", balls},
		{"edited", "", `cave:set_tile(500, 420, "/") cave:set_tile(548, 420, "#") cave:set_tile(60, 360, ".")` + balls},
		{"moving", "", lifts + balls},
		{"all moving", "", `cave:move{ wave = { amplitude = 40.1 } }` + balls},
		{"crates", "", `for i = 1, 3 do spawn("m:crate", { x = 200 * i + 50, y = 400 }) end`},
		{"fog", "fog = { cell = 48 },", `spawn("m:lift", { x = 300, y = 380 }):move{ wave = { amplitude = 9 } }` +
			strings.Replace(balls, "y = 300", `y = 300, team = "us"`, 1)},
	} {
		t.Run(c.name, func(t *testing.T) {
			v, inputs := playground(t, c.game, c.script)
			own, checked := v.SceneFor(1).Seats.Get(1).Entity, 0
			v.play(inputs, func(id scene.ID, shown, actual motion.Vec) {
				checked++
				// The scene says where others are only to within an eighth of a pixel.
				out := motion.ToPoint(shown).Sub(motion.ToPoint(actual)).Longest()
				if id == own && out > 0 || out > motion.Units/4 {
					t.Fatalf("at tick %d, body %d (own: %d) was shown at %v, and is at %v", v.Tick(), id, own, shown, actual)
				}
			})
			if checked < 10_000 {
				t.Errorf("only %d places were checked", checked)
			}
		})
	}
}

func TestPushesAreSmoothedAndNeverThroughAWall(t *testing.T) {
	v, inputs := playground(t, "", `while true do wait(0.7) hero:push(math.random(-700, 700), math.random(-200, 0)) end`)
	own, tiles := v.Scene().Seats.Get(1).Entity, &v.Catalog().Terrains[0]
	var last motion.Vec
	corrected := 0
	v.play(inputs, func(_ scene.ID, shown, actual motion.Vec) {
		if last != (motion.Vec{}) && shown.Sub(last).Len() > 50 {
			t.Fatalf("at tick %d it jumped from %v to %v", v.Tick(), last, shown)
		}
		last = shown
		if shown != actual {
			corrected++
		}
		for _, share := range []float64{0, 0.3, 0.7} {
			pose, _ := v.view.Pose(own, float64(v.Tick()+v.lead)+share)
			inner := motion.Hitbox{Half: motion.Vec{X: 14.99, Y: 20.49}}
			if tiles.Touches(pose.Position.Sub(motion.Vec{X: 0.1, Y: 200.3}), inner) {
				t.Fatalf("at tick %d it is drawn in a wall, at %v", v.Tick(), pose.Position)
			}
		}
	})
	if corrected < 300 {
		t.Errorf("only %d ticks needed correcting", corrected)
	}
}
