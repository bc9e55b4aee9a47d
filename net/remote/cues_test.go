package remote

import (
	"testing"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

func TestAnAimedCueTurnsItsVolleysAndItsEffect(t *testing.T) {
	s := scene.New()
	s.Bodies.Set(ownShip, scene.Body{Path: motion.Path{Origin: motion.Vec{X: 100, Y: 100}}})
	s.Looks.Set(ownShip, scene.Look{})
	ahead := motion.Vec{X: 30}
	cue := scene.Cue{Action: 4, Aimed: true, Effect: 1, Offset: ahead}
	cue.Volleys[0] = scene.Volley{Bullet: 1, Volley: motion.Volley{Origin: ahead, Angle: 5, Count: 1, Life: 60}}
	s.Cues.Set(1, cue)
	var c cues
	c.play(&scene.View{Scene: s, Catalog: &scene.Catalog{}}, ownShip, 0, motion.Controls{Held: 1 << 4, AimY: 127})
	effect, volley := s.Events.Get(scene.LocalID(1, 0)), s.Volleys.Get(c.shown[0])
	below := motion.Vec{X: 100, Y: 130}
	if volley.Origin != below || volley.Angle != 95 || effect.Angle != 90 || effect.Position.Y != 30 {
		t.Errorf("it shows %+v and %+v", volley, effect)
	}
}
