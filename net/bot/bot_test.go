package bot_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/perilune-engine/perilune/net/bot"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	shipID             = 1
	friends, foes      = 1, 2
	fire, boost, pulse = 4, 5, 6
)

var shipBox = motion.Hitbox{Radius: 10}

// arena is a scene with one ship, which it moves as an engine would.
type arena struct {
	scene.View
	bot      *bot.Bot
	ship     motion.Mover
	steering motion.Steering
	lastID   scene.ID
}

func newArena(seed uint64) *arena {
	field := motion.Vec{X: 1920, Y: 1080}
	a := &arena{
		View: scene.View{Scene: scene.New(), Catalog: &scene.Catalog{
			Field: field, Bullets: []scene.Bullet{{Radius: 8}},
			Actions: []scene.Action{fire: {Bot: "charge"}, boost: {Bot: "hold"}, pulse: {Bot: "tap"}},
		}},
		bot: bot.New(1, seed).Attentive(), ship: motion.Mover{Position: motion.Vec{X: 300, Y: 540}},
		steering: motion.Steering{Speed: 540, Bounds: motion.Rect{Max: field}},
	}
	a.add(motion.Path{Origin: a.ship.Position}, scene.Look{Team: friends, Hitbox: shipBox})
	a.Scene.Seats.Set(1, scene.Seat{Entity: shipID, Steering: a.steering})
	return a
}

func (a *arena) add(path motion.Path, look scene.Look) scene.ID {
	a.lastID++
	a.Scene.Bodies.Set(a.lastID, scene.Body{Path: path})
	a.Scene.Looks.Set(a.lastID, look)
	return a.lastID
}

func (a *arena) fire(volley motion.Volley) {
	a.lastID++
	volley.Start, volley.Life = a.Scene.Tick(), 600
	a.Scene.Volleys.Set(a.lastID, scene.Volley{Volley: volley, Bullet: 1, Team: foes})
}

func (a *arena) step() motion.Controls {
	tick := a.Scene.Tick()
	controls := a.bot.Controls(&a.View, tick)
	a.ship = a.steering.Step(a.ship, controls)
	a.Scene.Bodies.Set(shipID, scene.Body{
		Path:    motion.Path{Start: tick + 1, Origin: a.ship.Position, Velocity: a.ship.Velocity},
		Steered: true,
	})
	a.Scene.Advance(tick + 1)
	return controls
}

// offset returns where the ship is, seen from an entity.
func (a *arena) offset(id scene.ID) motion.Vec {
	pose, _ := a.Pose(id, float64(a.Scene.Tick()))
	return a.ship.Position.Sub(pose.Position)
}

func TestDodgesAimedAndCurvingFire(t *testing.T) {
	a, random := newArena(1), rand.New(rand.NewPCG(1, 1))
	for tick := 1; tick <= 3600; tick++ {
		if tick%20 == 0 {
			origin := motion.Vec{X: 1700, Y: 1080 * random.Float64()}
			a.fire(motion.Volley{
				Origin: origin,
				Angle:  a.ship.Position.Sub(origin).Angle(),
				Count:  5,
				Spread: 30,
				Speed:  500,
				Turn:   float64(tick % 3 * 5),
			})
		}
		a.step()
		for id, volley := range a.Scene.Volleys.All() {
			for _, shot := range a.AppendShots(nil, id, volley, float64(tick)) {
				if shipBox.Gap(shot.Position.Sub(a.ship.Position)) <= 8 {
					t.Fatalf("shot at tick %d", tick)
				}
			}
		}
	}
}

func TestLeavesTheWayOfALaserAndOfARam(t *testing.T) {
	for name, hazard := range map[string]struct {
		path motion.Path
		look scene.Look
	}{
		"laser": {
			motion.Path{Origin: motion.Vec{X: 960, Y: 0}, Glide: motion.Glide{By: motion.Vec{Y: 800}, Seconds: 3}},
			scene.Look{Team: foes, Role: scene.Obstacle, Sensor: true, Hitbox: motion.Hitbox{Half: motion.Vec{X: 960, Y: 10}}},
		},
		"ram": {
			motion.Path{Origin: motion.Vec{X: 1900, Y: 540}, Velocity: motion.Vec{X: -900}},
			scene.Look{Team: foes, Hitbox: motion.Hitbox{Radius: 60}},
		},
	} {
		a := newArena(1)
		id := a.add(hazard.path, hazard.look)
		for range 400 {
			a.step()
			if hazard.look.Hitbox.Sum(shipBox).Gap(a.offset(id)) <= 0 {
				t.Fatalf("touched the %s at tick %d", name, a.Scene.Tick())
			}
		}
	}
}

func TestFindsTheWayThroughTerrain(t *testing.T) {
	tiles := scene.TileMap{Size: 120, Tiles: []scene.Tile{{Solid: true}}}
	for _, row := range []string{
		"..........#................#....",
		"..........#................#....",
		"....#.....#.....#..........#....",
		"....#.....#.....#......#####....",
		"....#.....#.....#..........#....",
		"....#.....#.....#..........#....",
		"....#.....#.....#......#####....",
		"....#...........#...............",
		"....#...........#...............",
	} {
		tiles.Columns = len(row)
		for _, cell := range row {
			tiles.Cells = append(tiles.Cells, map[rune]uint16{'#': 1}[cell])
		}
	}
	for seed := range uint64(4) {
		a := newArena(seed)
		a.Catalog.Terrains = []scene.TileMap{tiles}
		id := a.add(motion.Path{Origin: motion.Vec{X: 600}, Velocity: motion.Vec{X: -200}}, scene.Look{Terrain: 1})
		for range 1400 {
			a.step()
			if tiles.Touches(a.offset(id), shipBox) {
				t.Fatalf("seed %d crashed at %v in the map", seed, a.offset(id))
			}
		}
	}
}

func TestCollectsAPrize(t *testing.T) {
	a := newArena(1)
	drift := motion.Path{Origin: motion.Vec{X: 1200, Y: 150}, Velocity: motion.Vec{X: -120}}
	id := a.add(drift, scene.Look{Role: scene.Prize, Sensor: true})
	for a.offset(id).Len() > 30 {
		a.step()
		if a.Scene.Tick() > 240 {
			t.Fatalf("still %v from the prize", a.offset(id))
		}
	}
}

func TestLinesUpOnTheWeakPointAndStaysThere(t *testing.T) {
	a := newArena(1)
	hitbox := motion.Hitbox{Radius: 30}
	a.add(motion.Path{Origin: motion.Vec{X: 1500, Y: 540}}, scene.Look{Team: foes, Hitbox: hitbox})
	id := a.add(motion.Path{Origin: motion.Vec{X: 1500, Y: 300}}, scene.Look{
		Team:   foes,
		Hitbox: hitbox,
		Role:   scene.WeakPoint,
	})
	for tick := range 600 {
		a.step()
		if tick > 60 && (math.Abs(a.offset(id).Y) > hitbox.Radius || a.ship.Position.X > 960) {
			t.Fatalf("at %v in tick %d", a.ship.Position, tick)
		}
	}
}

func TestUsesActionsAsTheCatalogSays(t *testing.T) {
	const seconds = 60
	a := newArena(1)
	holds := map[int][]int{} // the lengths of each action's presses
	var before motion.Controls
	for range seconds * motion.TickRate {
		now := a.step()
		for _, action := range []int{fire, boost, pulse} {
			if now.Holds(action) && !before.Holds(action) {
				holds[action] = append(holds[action], 0)
			}
			if now.Holds(action) {
				holds[action][len(holds[action])-1]++
			}
		}
		before = now
	}
	if len(holds[boost]) != 1 {
		t.Errorf("pressed a held action %d times", len(holds[boost]))
	}
	if rate := len(holds[pulse]) / seconds; rate < 7 || rate > 9 {
		t.Errorf("tapped %d times a second", rate)
	}
	if longest, taps := slices.Max(holds[fire]), len(holds[fire]); longest < 60 || longest > 95 || taps < 5*seconds {
		t.Errorf("charged for at most %d ticks, in %d presses", longest, taps)
	}
}

func TestOnlyTheSeedMakesADifference(t *testing.T) {
	play := func(seed uint64) (all []motion.Controls) {
		a := newArena(seed)
		a.fire(motion.Volley{Origin: motion.Vec{X: 900, Y: 540}, Count: 64, Spread: 360, Speed: 300})
		for range 300 {
			all = append(all, a.step())
		}
		return all
	}
	if first := play(1); !slices.Equal(first, play(1)) || slices.Equal(first, play(2)) {
		t.Error("play does not follow the seed")
	}
}

func BenchmarkControls(b *testing.B) {
	for name, volleys := range map[string]int{"64 bullets": 1, "20000 bullets": 313} {
		b.Run(name, func(b *testing.B) {
			a, random := newArena(1), rand.New(rand.NewPCG(1, 1))
			for range volleys {
				a.fire(motion.Volley{
					Origin: motion.Vec{X: 300 + 1300*random.Float64(), Y: 200 + 700*random.Float64()},
					Count:  64,
					Spread: 360,
					Speed:  150,
				})
			}
			for tick := 0; b.Loop(); tick++ {
				a.bot.Controls(&a.View, 30+tick%60)
			}
		})
	}
}

func TestDodgesBulletsThatTurnAndSplit(t *testing.T) {
	a := newArena(1)
	// Each flies past the ship, and then throws a fan back across its own track.
	plan := motion.Plan{Steps: []motion.Step{{
		At: 100, Parts: motion.Splits | motion.SetsSpeed | motion.SetsAngle,
		Angle: 90, Count: 3, Spread: 60, Speed: 1500, Life: 90,
	}}}
	for tick := 1; tick <= 3600; tick++ {
		if tick%30 == 0 {
			a.fire(motion.Volley{Origin: a.ship.Position.Add(motion.Vec{X: 500, Y: 60}), Angle: 180, Count: 1, Speed: 300})
			volley := *a.Scene.Volleys.Get(a.lastID)
			volley.Plan = string(scene.AppendPlan(nil, &plan))
			a.Scene.Volleys.Set(a.lastID, volley)
			a.Scene.Volleys.Remove(max(a.lastID, 8) - 8)
		}
		a.step()
		for id, volley := range a.Scene.Volleys.All() {
			for _, shot := range a.AppendShots(nil, id, volley, float64(tick)) {
				if shipBox.Gap(shot.Position.Sub(a.ship.Position)) <= 8 {
					t.Fatalf("shot at tick %d", tick)
				}
			}
		}
	}
}

func TestLeavesTheWayOfABeamThatSweeps(t *testing.T) {
	a := newArena(1)
	beam := motion.Oriented{Hitbox: motion.Hitbox{Half: motion.Vec{X: 900}, Radius: 10}, Offset: 900}
	look := scene.Look{Team: foes, Role: scene.Obstacle, Hitbox: beam.Bound(), Oriented: beam}
	id := a.add(motion.Path{Origin: motion.Vec{X: 1700, Y: 540}, Angle: 165, Spin: 6}, look)
	for range 240 {
		a.step()
		if pose, _ := a.Pose(id, float64(a.Scene.Tick())); beam.At(pose).GapTo(a.ship.Position) <= shipBox.Radius {
			t.Fatalf("touched it at tick %d", a.Scene.Tick())
		}
	}
}

func TestAimsAtTheNearestFoeOnlyIfTheGameShowsAim(t *testing.T) {
	for aimed, want := range map[bool][2]int8{false: {}, true: {0, -motion.StickRange}} {
		a := newArena(1)
		a.Scene.Cues.Set(1, scene.Cue{Aimed: aimed})
		for _, way := range []motion.Vec{{X: 900}, {Y: -400}} {
			a.add(motion.Path{Origin: a.ship.Position.Add(way)}, scene.Look{Team: foes, Hitbox: shipBox})
		}
		if controls := a.step(); [2]int8{controls.AimX, controls.AimY} != want {
			t.Errorf("with aimed %v, its controls are %+v", aimed, controls)
		}
	}
}
