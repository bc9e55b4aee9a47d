package world

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// fixture is a world, and the view of what it publishes.
type fixture struct {
	*World
	*rand.Rand
	view   scene.View
	living []ecs.Entity
}

func newFixture(seed uint64) *fixture {
	catalog := &scene.Catalog{
		Tracks: []motion.Track{{
			Smooth: true,
			Keys:   []motion.Key{{}, {Time: 0.3, Position: motion.Vec{X: 80, Y: 40}}, {Time: 0.5, Position: motion.Vec{Y: 90}}},
		}},
		Terrains: []scene.TileMap{{Size: 100, Columns: 2, Cells: []uint16{1, 0}, Tiles: []scene.Tile{{Solid: true}}}},
	}
	s := scene.New()
	return &fixture{
		World: New(s, catalog),
		Rand:  rand.New(rand.NewPCG(seed, 0)),
		view:  scene.View{Scene: s, Catalog: catalog},
	}
}

func (s *fixture) vec(size float64) motion.Vec {
	return motion.Vec{X: s.NormFloat64(), Y: s.NormFloat64()}.Scale(size)
}

func (s *fixture) spawn(at motion.Vec, team int) ecs.Entity {
	e := s.Spawn(motion.Pose{Position: at}, scene.Look{Team: team, Hitbox: motion.Hitbox{Radius: 10}})
	s.living = append(s.living, e)
	return e
}

func (s *fixture) destroy(e ecs.Entity) {
	for _, child := range slices.Clone(s.Parents.Children(e)) {
		s.destroy(child)
	}
	s.Destroy(e)
	s.living = slices.DeleteFunc(s.living, func(other ecs.Entity) bool { return other == e })
}

func (s *fixture) step() []Touch {
	s.Advance(func(int) motion.Controls { return motion.Controls{Held: uint64(s.Now() / 10 % 16)} })
	touches := s.Contacts.Touches(100)
	s.Contacts.EndTick()
	s.Publish()
	return touches
}

func (s *fixture) path(from motion.Vec) motion.Path {
	path := []motion.Path{
		{},
		{Velocity: s.vec(100), Accel: s.vec(20), Wave: motion.Cycle{Size: 30, Period: 1}},
		{Glide: motion.Glide{By: s.vec(100), Seconds: 0.4, Ease: motion.EaseInOut}},
		{Follow: motion.Follow{Track: 1, Rate: 1.5, Mirror: true}},
	}[s.IntN(4)]
	path.Origin = from
	path.Face = s.IntN(3) == 0
	path.Spin = float64(s.IntN(2) * 70)
	return path
}

// mutate does something that a script might. It returns where e should then be.
func (s *fixture) mutate(e ecs.Entity) (want motion.Vec, err error) {
	other := s.living[s.IntN(len(s.living))]
	want = s.Transforms.Position(e)
	switch s.IntN(10) {
	case 0:
		err = s.Transforms.Move(e, s.path(s.Transforms.Offset(e)), ecs.None)
	case 1:
		err = s.Transforms.Move(e, motion.Path{Orbit: motion.Cycle{Size: 50, Period: 2}}, other)
		if err == nil {
			want = s.Transforms.Position(other).Add(motion.Vec{X: 50})
			if s.Transforms.of(e).turns {
				want = s.Transforms.Position(other).Add(motion.Direction(s.Transforms.Angle(other)).Scale(50))
			}
		}
	case 2:
		err = s.Transforms.Attach(other, e, motion.Vec{Y: 40}, true)
		if err == nil {
			want = s.Transforms.Position(other).Add(motion.Direction(s.Transforms.Angle(other) + 90).Scale(40))
		}
	case 3:
		s.Transforms.Detach(e)
	case 4:
		want = s.vec(300)
		s.Transforms.SetPosition(e, want)
	case 5:
		s.Transforms.SetAngle(e, 360*s.Float64())
	case 6:
		bounds := motion.Rect{}.Grow(motion.Vec{X: 600, Y: 600})
		s.Steering.Pilot(e, 1, motion.Pilot{Steering: motion.Steering{Speed: 300, Accel: 2000, Bounds: bounds}})
	case 7:
		s.Steering.Unpilot(e)
	case 8:
		target := []ecs.Entity{other, ecs.None}[s.IntN(2)]
		turn := []float64{-1, 180}[s.IntN(2)]
		err = s.Steering.Chase(e, Chase{Target: target, Team: 1, Speed: 200, Turn: turn}, motion.Path{})
	case 9:
		look := s.Looks.Get(e)
		look.Team = s.IntN(2)
		s.Looks.Set(e, look)
	}
	return want, err
}

// tolerance returns how far out a viewer may be: a chaser's course is sent only when it has strayed.
// A forecast of such jumps as these is no guide between its samples; the engine's tests hold forecasts.
func (s *fixture) tolerance(e ecs.Entity) (pixels, degrees float64) {
	pixels, degrees = 1e-6, 1e-6
	for ; e != ecs.None; e = s.Transforms.of(e).anchor {
		if s.Steering.chasers.Has(e) {
			pixels += 1.5
		}
		if s.scene.Bodies.Get(s.ID(e)).Scripted {
			return math.Inf(1), 180
		}
	}
	return pixels, degrees
}

func TestTheSceneShowsEveryEntityWhereItIs(t *testing.T) {
	for seed := range uint64(40) {
		s := newFixture(seed)
		for range 1000 {
			for len(s.living) < 12 {
				s.spawn(s.vec(300), s.IntN(2))
			}
			e := s.living[s.IntN(len(s.living))]
			if s.IntN(40) == 0 {
				s.destroy(e)
			} else if s.IntN(3) == 0 {
				want, err := s.mutate(e)
				if got := s.Transforms.Position(e); got.Sub(want).Len() > 1e-6 || err != nil && !errors.Is(err, errLoop) {
					t.Fatalf("seed %d, tick %d: a change left it at %v, want %v; error %v",
						seed, s.Now(), got, want, err)
				}
			}
			s.step()
			if shown := s.view.Scene.Bodies.Len(); shown != len(s.living) || s.Len() != shown {
				t.Fatalf("seed %d: %d bodies are shown, want %d", seed, shown, len(s.living))
			}
			for _, e := range s.living {
				pose, _ := s.view.Pose(s.ID(e), float64(s.Now()))
				probe, _ := s.Space.ProbeOf(e)
				at := s.Transforms.Position(e)
				pixels, degrees := s.tolerance(e)
				angleError := math.Abs(motion.Wrap(pose.Angle - s.Transforms.Angle(e)))
				isShown := pose.Position.Sub(at).Len() <= pixels && angleError <= degrees
				if !isShown || probe.To != at {
					t.Fatalf("seed %d, tick %d: entity %d is at %v and %v°, collides at %v and is shown at %v",
						seed, s.Now(), s.ID(e), at, s.Transforms.Angle(e), probe.To, pose)
				}
			}
		}
	}
}

func TestAnOrbitOutlivesItsCentre(t *testing.T) {
	s := newFixture(1)
	centre, moon := s.spawn(motion.Vec{X: 500}, 0), s.spawn(motion.Vec{}, 0)
	if err := s.Transforms.Move(moon, motion.Path{Orbit: motion.Cycle{Size: 50, Period: 1}}, centre); err != nil {
		t.Fatal(err)
	}
	s.destroy(centre)
	for range motion.TickRate / 4 {
		s.step()
	}
	if got := s.Transforms.Position(moon); got != (motion.Vec{X: 500, Y: 50}) {
		t.Errorf("a quarter of a turn later it is at %v", got)
	}
}

func TestAttachmentsNestAsDeepAsAViewCanFollow(t *testing.T) {
	s := newFixture(1)
	last := s.spawn(motion.Vec{}, 0)
	for range scene.MaxDepth {
		next := s.spawn(motion.Vec{}, 0)
		if err := s.Transforms.Attach(last, next, motion.Vec{X: 1}, false); err != nil {
			t.Fatal(err)
		}
		last = next
	}
	if err := s.Transforms.Attach(last, s.spawn(motion.Vec{}, 0), motion.Vec{}, false); !errors.Is(err, errTooDeep) {
		t.Errorf("one level too deep gave %v", err)
	}
	s.step()
	if pose, found := s.view.Pose(s.ID(last), 1); !found || pose.Position.X != scene.MaxDepth {
		t.Errorf("the deepest is shown at %v, %v", pose, found)
	}
}

func TestTouchesComeInOrderOfImpactAndThenTerrain(t *testing.T) {
	s := newFixture(1)
	far := s.spawn(motion.Vec{X: 300}, 1)
	near := s.spawn(motion.Vec{X: 200}, 1)
	dart := s.spawn(motion.Vec{}, 0)
	s.spawn(motion.Vec{X: 250}, 2) // of a team that is not listened for
	wall := s.Spawn(motion.Pose{Position: motion.Vec{X: 50, Y: -50}}, scene.Look{Terrain: 1})
	s.Contacts.Listen(dart, 1<<1, true)
	if err := s.Transforms.Move(dart, motion.Path{Velocity: motion.Vec{X: 400 * motion.TickRate}}, ecs.None); err != nil {
		t.Fatal(err)
	}
	want := []Touch{{dart, near, false}, {dart, far, false}, {dart, wall, true}}
	if got := s.step(); !slices.Equal(got, want) {
		t.Errorf("touched %v, want %v", got, want)
	}
}

func TestTileEditsAreShownAndEndWithTheirTerrain(t *testing.T) {
	s := newFixture(1)
	wall := s.Spawn(motion.Pose{}, scene.Look{Terrain: 1})
	if err := errors.Join(s.Terrain.SetTile(wall, 1, 1), s.Terrain.SetTile(wall, 0, 0)); err != nil {
		t.Fatal(err)
	}
	s.step()
	if got := s.view.Terrain(s.ID(wall)).Cells; !slices.Equal(got, []uint16{0, 1}) {
		t.Errorf("the cells are shown as %v", got)
	}
	s.destroy(wall)
	if s.view.Scene.Tiles.Len()+s.Ground.Len() > 0 {
		t.Error("some of the terrain is left")
	}
}
