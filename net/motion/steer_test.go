package motion

import (
	"math/rand/v2"
	"testing"
)

var room = Rect{Max: Vec{400, 300}}

func TestNoControlsBeatTheSpeedOrTheBounds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for _, s := range []Steering{{Speed: 500, Bounds: room}, {Speed: 500, Accel: 3000, Damping: 4, Bounds: room}} {
		var m Mover
		var controls Controls
		for tick := range 20000 {
			if tick%20 == 0 {
				stick := random.Uint64() * random.Uint64N(2)
				controls = Controls{Held: random.Uint64(), StickX: int8(stick), StickY: int8(stick >> 8)}
			}
			next := s.Step(m, controls)
			if next.Position.Sub(m.Position).Len() > s.Speed/TickRate+1e-3 || !room.Contains(next.Position) {
				t.Fatalf("%+v took %v to %v", controls, m, next)
			}
			m = next
		}
	}
}

func TestAMoverThatIsLetGoComesToRest(t *testing.T) {
	for _, s := range []Steering{{Speed: 100}, {Speed: 100, Accel: 400}, {Speed: 100, Damping: 5}} {
		s.Bounds = room
		m := Mover{Velocity: Vec{70, 70}}
		for range 2 * TickRate {
			m = s.Step(m, Controls{})
		}
		if m.Velocity != (Vec{}) {
			t.Errorf("%+v still moves at %v", s, m.Velocity)
		}
	}
}
