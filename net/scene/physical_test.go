package scene

import (
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/perilune-engine/perilune/net/motion"
)

// randomBody is any that the wire can hold. Its numbers are as often small as near their limits.
func randomBody(random *rand.Rand) Body {
	size := func(limit int64) int64 { return random.Int64N(limit+1) >> (random.IntN(2) * random.IntN(32)) }
	signed := func(limit int64) int64 { return size(limit) * (random.Int64N(3) - 1) }
	point := func(limit int64) motion.Point { return motion.Point{signed(limit), signed(limit)} }
	flip := func() bool { return random.IntN(2) == 0 }
	ticks := func() int16 { return int16(size(motion.MaxMoveTicks)) }
	const half = motion.MaxBodySize / 2 * motion.Units
	p := &Physical{Free: random.IntN(4) > 0, Physics: motion.Physics{
		Half: motion.Point{size(half), size(half)}, Gravity: signed(motion.MaxBodyAccel), Thrust: point(motion.MaxBodyAccel),
		MaxFall: size(motion.MaxVelocity), Step: size(half), Bounce: float64(size(4)) / 4,
		Friction: float64(size(MaxBodyFactor)), Mass: float64(size(MaxBodyFactor)), Solid: flip(),
	}}
	body := Body{Physical: p, Steered: flip(), Anchor: ID(random.IntN(2) * random.IntN(9))}
	body.Path.Angle, body.Path.Face = float64(signed(360)), flip()
	if !p.Free {
		body.Path.Velocity.X = float64(signed(1000))
		return body
	}
	p.State = motion.BodyState{
		Position: point(2000 * motion.Units), Velocity: point(motion.MaxVelocity), Slope: signed(motion.MaxSlope),
		Blocked: [2]int8{int8(signed(1)), int8(signed(1))}, Grounded: flip(), Crushed: flip(), Dropping: flip(),
	}
	if body.Steered {
		p.Moves = motion.Moves{
			Jump: motion.Jump{Action: 5, Height: float64(size(MaxBodyFactor)), Release: 0.5, Grace: 1, Buffer: 2, AirJumps: 3},
			Dash: motion.Dash{Action: 64, Speed: float64(size(motion.MaxBodySpeed)), Ticks: int(ticks()), Cooldown: 4},
			Drop: random.IntN(3),
		}
		p.State.Piloting = motion.PilotState{
			Drift: point(motion.MaxVelocity), Facing: [2]int8{int8(signed(127)), int8(signed(127))}, AirJumps: 2,
			Grace: ticks(), Buffer: ticks(), DashLeft: ticks(), DashWait: ticks(),
			JumpHeld: flip(), DashHeld: flip(), Rising: flip(),
		}
	}
	body.SetArc(random.IntN(50))
	return body
}

func TestAPhysicalBodyCrossesTheWireExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	s := New()
	for id := range ID(2000) {
		s.Bodies.Set(1+id, randomBody(random))
	}
	replica, err := NewReplica(NewFeed(s, 1).AppendKeyframe(nil))
	if err != nil {
		t.Fatal(err)
	}
	for id, body := range s.Bodies.All() {
		if got := replica.Scene().Bodies.Get(id); got.Path != body.Path || *got.Physical != *body.Physical {
			t.Fatal(cmp.Diff(body, got))
		}
	}
}

// Bodies here stand on each other in loops, carry their own terrain, and change in the middle of an update.
func TestAViewBoundsItsWorkOnAnyBodies(t *testing.T) {
	tiles := TileMap{Size: 4, Columns: 40, Cells: make([]uint16, 1600), Tiles: []Tile{
		{Solid: true}, {OneWay: true}, {Solid: true, Shape: []motion.Piece{{Right: 1, Top: [2]float64{1, 0}}, {Left: 9}}},
	}}
	random := rand.New(rand.NewPCG(2, 0))
	for i := range tiles.Cells {
		tiles.Cells[i] = uint16(random.IntN(5))
	}
	s := New()
	s.Seats.Set(1, Seat{Entity: 1, Steering: motion.Steering{Speed: 1e9}})
	v := View{Scene: s, Catalog: &Catalog{Terrains: List[TileMap]{tiles}}}
	controls := func(tick int) motion.Controls { return motion.Controls{Held: uint64(tick) * 0x9E3779B97F4A7C15} }
	v.SetPlayers(LocalPlayer{Seat: 1, Controls: controls})
	for tick := range 150 {
		v.Absorb(float64(tick)+3.5, func() {
			s.Advance(tick)
			for range 4 {
				id := ID(1 + random.IntN(8))
				s.Bodies.Set(id, randomBody(random))
				s.Looks.Set(id, Look{Terrain: Ref(random.IntN(2))})
			}
		})
		for id := range s.Bodies.All() {
			pose, _ := v.Pose(id, float64(tick)+3.5)
			if work := v.simulation.work; !(pose.Position.Len() < 1e13) || work > 2*maxBodyWork {
				t.Fatalf("tick %d: body %d is at %v, after %d steps of work", tick, id, pose.Position, work)
			}
		}
	}
}
