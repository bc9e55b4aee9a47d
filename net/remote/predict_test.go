package remote

import (
	"testing"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

func TestAnotherPlayerIsShownOnTheirLiftThoughTheyAreShownInThePast(t *testing.T) {
	const lift, rider = 5, 6
	l := newLoop(t, 5)
	offset := motion.Vec{X: 10, Y: -40}
	body := scene.Body{Anchor: lift, Steered: true, Physical: &scene.Physical{
		Free:    true,
		Physics: motion.Physics{Half: motion.ToPoint(motion.Vec{X: 8, Y: 8}), Gravity: 900},
		State:   motion.BodyState{Position: motion.ToPoint(offset), Grounded: true},
	}}
	body.SetArc(0)
	l.scene.Bodies.Set(rider, body)
	l.scene.Bodies.Set(lift, scene.Body{Path: motion.Path{Wave: motion.Cycle{Size: 200, Period: 2}}})
	l.scene.Seats.Set(3, scene.Seat{Entity: rider})
	for tick := range 400 {
		l.step(motion.Controls{}, tick%20 == 0)
		ground, _ := l.view.Pose(lift, l.clock.tick)
		pose, _ := l.view.Pose(rider, l.clock.tick)
		if out := pose.Position.Sub(ground.Position).Sub(offset); tick > 120 && out.Len() > 0.01 {
			t.Fatalf("in tick %d they are %v from their place on it", tick, out)
		}
	}
}
