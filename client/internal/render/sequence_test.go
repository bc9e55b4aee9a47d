package render

import (
	"math"
	"testing"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

func TestATurnIsPlayedOutInOrderFromWhenItArrives(t *testing.T) {
	r := newRig(t, testCatalog())
	r.Bodies.Set(1, scene.Body{Path: motion.Path{Origin: vec(200, 0)}})
	r.Events.Set(2, scene.Event{
		Kind:     scene.SlideEvent,
		Tick:     10,
		Entity:   1,
		Position: vec(-100, 0),
		Seconds:  0.1,
		Delay:    6,
	})
	r.Events.Set(1, scene.Event{Kind: scene.SlideEvent, Tick: 10, Entity: 1, Position: vec(-100, 0), Seconds: 0.1})
	r.Events.Set(3, scene.Event{Kind: scene.SoundEvent, Tick: 10, Ref: 1, Amount: 1, Delay: 12})
	for step, want := range []float64{0, 50, 100, 150, 200} {
		r.show(float64(30 + 3*step))
		if pose, _ := r.Pose(1); math.Round(pose.Position.X) != want || len(r.heard.voices) != step/4 {
			t.Errorf("after %d ticks it is at %v, and %d sounds were heard", 3*step, pose.Position, len(r.heard.voices))
		}
	}
}
