package crowd

import (
	"math"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// lateSeconds is how long after the earliest possible a volley may be heard of.
const lateSeconds = 0.1

// volleyTimer times the arrival of volleys. The earliest possible is as quickly as any tick's datagram has come.
type volleyTimer struct {
	volleys, late int // of earlier scenes

	scene    *scene.Scene
	began    int                  // the tick of its keyframe
	quickest float64              // the least time of arrival, less the time of the tick
	delays   map[scene.ID]float64 // the same difference for each volley
}

func (t *volleyTimer) watch(s *scene.Scene, seconds float64) {
	if t.scene != s {
		t.volleys, t.late = t.count()
		t.scene = s
		t.began = s.Tick()
		t.quickest = math.Inf(1)
		t.delays = map[scene.ID]float64{}
	}
	t.quickest = min(t.quickest, seconds-float64(s.Tick())/motion.TickRate)
	for id, volley := range s.Volleys.All() {
		// The first second is the keyframe's, and a volley is in the scene from the tick after its start.
		if _, known := t.delays[id]; !known && id < scene.FirstLocalID && volley.Start > t.began+motion.TickRate {
			t.delays[id] = seconds - float64(volley.Start+1)/motion.TickRate
		}
	}
}

// count takes a gap in the ids for a volley that never came, and so was late.
func (t *volleyTimer) count() (volleys, late int) {
	first, last, prompt := scene.FirstLocalID, scene.ID(0), 0
	for id, delay := range t.delays {
		first, last = min(first, id), max(last, id)
		if delay-t.quickest <= lateSeconds {
			prompt++
		}
	}
	volleys = max(0, int(last)-int(first)+1)
	return t.volleys + volleys, t.late + volleys - prompt
}
