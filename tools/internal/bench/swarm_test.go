package bench

import (
	"regexp"
	"strings"
	"testing"
)

func TestTheSwarmMeetsItsTargetsOnlyIfItIsFastAndDoesTheWork(t *testing.T) {
	baseline := swarmResult{Tick: 100, Bullets: 1000, swarmHits: swarmHits{100, 100}}
	for _, c := range []struct {
		ticks   []float64
		bullets float64
		hits    swarmHits
		missed  string
	}{
		{[]float64{14, 900, 10}, 1040, swarmHits{80, 120}, ""},
		{[]float64{15, 900, 10}, 1000, swarmHits{100, 100}, "median ratio"},
		{[]float64{10, 10, 10}, 940, swarmHits{100, 100}, "bullets"},
		{[]float64{10, 10, 10}, 1000, swarmHits{0, 100}, "hits on ships"},
		{[]float64{10, 10, 10}, 1000, swarmHits{100, 126}, "hits on enemies"},
	} {
		var engine []swarmResult
		for _, tick := range c.ticks {
			result := swarmResult{Tick: tick, Bullets: c.bullets}
			result.State.Swarm = c.hits
			engine = append(engine, result)
		}
		var out strings.Builder
		met := reportSwarm(&out, engine, []swarmResult{baseline, baseline, baseline})
		marked := regexp.MustCompile(`(?m)^` + c.missed + `.* MISSED$`).MatchString(out.String())
		if met != (c.missed == "") || marked == met {
			t.Errorf("met is %v, want a miss of %q:\n%s", met, c.missed, &out)
		}
	}
}
