package crowd

import (
	"testing"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

func TestAHitLooksLikeOneOnlyWithinFourPixels(t *testing.T) {
	for gap, want := range map[float64]bool{0: true, 3.5: true, 5: false} {
		s := scene.New()
		s.Bodies.Set(1, scene.Body{Path: motion.Path{Origin: motion.Vec{X: 500, Y: 500}}})
		s.Looks.Set(1, scene.Look{Team: 1, Hitbox: motion.Hitbox{Radius: 10}})
		// It passes the ship between ticks 10 and 11.
		s.Volleys.Set(1, scene.Volley{
			Bullet: 1,
			Volley: motion.Volley{Life: 99, Count: 1, Speed: 1200, Origin: motion.Vec{X: 290, Y: 516 + gap}},
		})
		j := hitChecker{view: &scene.View{
			Scene:   s,
			Catalog: &scene.Catalog{Field: motion.Vec{X: 999, Y: 999}, Bullets: []scene.Bullet{{Radius: 6}}},
		}}
		if j.showsHit(1, 11) != want || j.showsHit(1, 9) {
			t.Errorf("a pass at %v pixels is misjudged", gap)
		}
	}
}

func TestAVolleyIsLateIfItIsSlowOrNeverComes(t *testing.T) {
	s, n := scene.New(), volleyTimer{}
	for tick := range 300 {
		s.Advance(tick)
		for id, arrival := range map[scene.ID][2]int{1: {100, 101}, 2: {110, 116}, 3: {120, 130}, 5: {140, 141}} {
			if arrival[1] == tick {
				s.Volleys.Set(id, scene.Volley{Volley: motion.Volley{Start: arrival[0], Life: 30}})
			}
		}
		n.watch(s, 7+float64(tick)/motion.TickRate)
	}
	if volleys, late := n.count(); volleys != 5 || late != 2 {
		t.Errorf("%d of %d were late", late, volleys)
	}
}
