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

// stage is a world, and the view of what it publishes.
type stage struct {
	*World
	*rand.Rand
	view   scene.View
	living []ecs.Entity
}

func newStage(seed uint64) *stage {
	catalog := &scene.Catalog{
		Tracks: []motion.Track{{
			Smooth: true,
			Keys:   []motion.Key{{}, {Time: 0.3, Position: motion.Vec{X: 80, Y: 40}}, {Time: 0.5, Position: motion.Vec{Y: 90}}},
		}},
		Terrains: []scene.TileMap{{Size: 100, Columns: 2, Cells: []uint8{1, 0}, Tiles: []scene.Tile{{Solid: true}}}},
	}
	s := scene.New()
	return &stage{
		World: New(s, catalog),
		Rand:  rand.New(rand.NewPCG(seed, 0)),
		view:  scene.View{Scene: s, Catalog: catalog},
	}
}

func (s *stage) vec(size float64) motion.Vec {
	return motion.Vec{X: s.NormFloat64(), Y: s.NormFloat64()}.Scale(size)
}

func (s *stage) spawn(at motion.Vec, team int) ecs.Entity {
	e := s.Spawn(motion.Pose{Position: at}, scene.Look{Team: team, Hitbox: motion.Hitbox{Radius: 10}})
	s.living = append(s.living, e)
	return e
}

func (s *stage) destroy(e ecs.Entity) {
	for _, child := range slices.Clone(s.Children(e)) {
		s.destroy(child)
	}
	s.Destroy(e)
	s.living = slices.DeleteFunc(s.living, func(other ecs.Entity) bool { return other == e })
}

func (s *stage) step() []Touch {
	s.Advance(func(int) motion.Controls { return motion.Controls{Held: uint64(s.Now() / 10 % 16)} })
	touches := s.Touches(100)
	s.Settle()
	s.Publish()
	return touches
}

func (s *stage) path(from motion.Vec) motion.Path {
	path := []motion.Path{
		{},
		{Velocity: s.vec(100), Accel: s.vec(20), Wave: motion.Cycle{Size: 30, Period: 1}},
		{Glide: motion.Glide{By: s.vec(100), Seconds: 0.4, Ease: motion.EaseInOut}},
		{Follow: motion.Follow{Track: 1, Rate: 1.5, Mirror: true}},
	}[s.IntN(4)]
	path.Origin, path.Face, path.Spin = from, s.IntN(3) == 0, float64(s.IntN(2)*70)
	return path
}

// meddle does something that a script might. It returns where e should then be.
func (s *stage) meddle(e ecs.Entity) (want motion.Vec, err error) {
	other := s.living[s.IntN(len(s.living))]
	want = s.Position(e)
	switch s.IntN(10) {
	case 0:
		err = s.Move(e, s.path(s.Offset(e)), ecs.None)
	case 1:
		if err = s.Move(e, motion.Path{Orbit: motion.Cycle{Size: 50, Period: 2}}, other); err == nil {
			want = s.Position(other).Add(motion.Vec{X: 50})
			if s.places.Get(e).turns {
				want = s.Position(other).Add(motion.Direction(s.Angle(other)).Scale(50))
			}
		}
	case 2:
		if err = s.Attach(other, e, motion.Vec{Y: 40}, true); err == nil {
			want = s.Position(other).Add(motion.Direction(s.Angle(other) + 90).Scale(40))
		}
	case 3:
		s.Detach(e)
	case 4:
		want = s.vec(300)
		s.SetPosition(e, want)
	case 5:
		s.SetAngle(e, 360*s.Float64())
	case 6:
		s.Pilot(e, 1, motion.Steering{Speed: 300, Accel: 2000, Bounds: motion.Rect{}.Grow(motion.Vec{X: 600, Y: 600})})
	case 7:
		s.Unpilot(e)
	case 8:
		err = s.Chase(e, Chase{Target: []ecs.Entity{other, ecs.None}[s.IntN(2)], Team: 1, Speed: 200, Turn: []float64{-1, 180}[s.IntN(2)]}, motion.Path{})
	case 9:
		look := s.Look(e)
		look.Team = s.IntN(2)
		s.SetLook(e, look)
	}
	return want, err
}

// leeway returns how far out a viewer may be: a chaser's course is sent only when it has strayed.
// A forecast of such jumps as these is no guide between its samples; the engine's tests hold forecasts.
func (s *stage) leeway(e ecs.Entity) (pixels, degrees float64) {
	pixels, degrees = 1e-6, 1e-6
	for ; e != ecs.None; e = s.places.Get(e).anchor {
		if s.chasers.Has(e) {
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
		s := newStage(seed)
		for range 1000 {
			for len(s.living) < 12 {
				s.spawn(s.vec(300), s.IntN(2))
			}
			if e := s.living[s.IntN(len(s.living))]; s.IntN(40) == 0 {
				s.destroy(e)
			} else if s.IntN(3) == 0 {
				want, err := s.meddle(e)
				if got := s.Position(e); got.Sub(want).Len() > 1e-6 || err != nil && !errors.Is(err, errLoop) {
					t.Fatalf("seed %d, tick %d: a change left it at %v, want %v; error %v", seed, s.Now(), got, want, err)
				}
			}
			s.step()
			if shown := s.view.Scene.Bodies.Len(); shown != len(s.living) || s.Len() != shown {
				t.Fatalf("seed %d: %d bodies are shown, want %d", seed, shown, len(s.living))
			}
			for _, e := range s.living {
				pose, _ := s.view.Pose(s.ID(e), float64(s.Now()))
				probe, _ := s.Space.ProbeOf(e)
				at := s.Position(e)
				pixels, degrees := s.leeway(e)
				isShown := pose.Position.Sub(at).Len() <= pixels && math.Abs(motion.Wrap(pose.Angle-s.Angle(e))) <= degrees
				if !isShown || probe.To != at {
					t.Fatalf("seed %d, tick %d: entity %d is at %v and %v°, collides at %v and is shown at %v",
						seed, s.Now(), s.ID(e), at, s.Angle(e), probe.To, pose)
				}
			}
		}
	}
}

func TestAnOrbitOutlivesItsCentre(t *testing.T) {
	s := newStage(1)
	centre, moon := s.spawn(motion.Vec{X: 500}, 0), s.spawn(motion.Vec{}, 0)
	if err := s.Move(moon, motion.Path{Orbit: motion.Cycle{Size: 50, Period: 1}}, centre); err != nil {
		t.Fatal(err)
	}
	s.destroy(centre)
	for range motion.TickRate / 4 {
		s.step()
	}
	if got := s.Position(moon); got != (motion.Vec{X: 500, Y: 50}) {
		t.Errorf("a quarter of a turn later it is at %v", got)
	}
}

func TestAttachmentsNestAsDeepAsAViewCanFollow(t *testing.T) {
	s := newStage(1)
	last := s.spawn(motion.Vec{}, 0)
	for range scene.MaxDepth {
		next := s.spawn(motion.Vec{}, 0)
		if err := s.Attach(last, next, motion.Vec{X: 1}, false); err != nil {
			t.Fatal(err)
		}
		last = next
	}
	if err := s.Attach(last, s.spawn(motion.Vec{}, 0), motion.Vec{}, false); !errors.Is(err, errTooDeep) {
		t.Errorf("one level too deep gave %v", err)
	}
	s.step()
	if pose, found := s.view.Pose(s.ID(last), 1); !found || pose.Position.X != scene.MaxDepth {
		t.Errorf("the deepest is shown at %v, %v", pose, found)
	}
}

func TestTouchesComeInOrderOfImpactAndThenTerrain(t *testing.T) {
	s := newStage(1)
	far, near, dart := s.spawn(motion.Vec{X: 300}, 1), s.spawn(motion.Vec{X: 200}, 1), s.spawn(motion.Vec{}, 0)
	s.spawn(motion.Vec{X: 250}, 2) // of a team that is not listened for
	wall := s.Spawn(motion.Pose{Position: motion.Vec{X: 50, Y: -50}}, scene.Look{Terrain: 1})
	s.Listen(dart, 1<<1, true)
	if err := s.Move(dart, motion.Path{Velocity: motion.Vec{X: 400 * motion.TickRate}}, ecs.None); err != nil {
		t.Fatal(err)
	}
	if got, want := s.step(), []Touch{{dart, near, false}, {dart, far, false}, {dart, wall, true}}; !slices.Equal(got, want) {
		t.Errorf("touched %v, want %v", got, want)
	}
}

func TestTileEditsAreShownAndEndWithTheirTerrain(t *testing.T) {
	s := newStage(1)
	wall := s.Spawn(motion.Pose{}, scene.Look{Terrain: 1})
	if err := errors.Join(s.SetTile(wall, 1, 1), s.SetTile(wall, 0, 0)); err != nil {
		t.Fatal(err)
	}
	s.step()
	if got := s.view.Terrain(s.ID(wall)).Cells; !slices.Equal(got, []uint8{0, 1}) {
		t.Errorf("the cells are shown as %v", got)
	}
	s.destroy(wall)
	if s.view.Scene.Tiles.Len()+s.Ground.Len() > 0 {
		t.Error("some of the terrain is left")
	}
}
