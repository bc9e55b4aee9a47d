package sim

import (
	"testing"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/scripts"
)

// The scene runs beside base, whose systems are called and find nothing to do.
func TestASteadyTickAllocatesNothing(t *testing.T) {
	const ticks = 600
	library := must(engine.OpenLibrary(scripts.Base, "../../bench/mods", nil))
	for _, viewers := range []int{0, 2} {
		match := must(engine.NewMatch(library, engine.Setup{
			Game:   "stress:quiet",
			Report: func(fault engine.Fault) { t.Error(fault) },
		}))
		defer match.Close()
		var feeds []*scene.Feed
		for seat := range viewers {
			feeds = append(feeds, scene.NewFeed(match.Scene(), seat))
		}
		packet := make([]byte, 0, 2000)
		bullets := 0
		// It runs twice, and counts only the second.
		allocations := testing.AllocsPerRun(1, func() {
			bullets = match.Bullets()
			for range ticks {
				match.Step()
				for _, feed := range feeds {
					feed.AppendPacket(packet, 1000)
					feed.Acknowledge(scene.Ack{Latest: feed.Sequence(), Earlier: ^uint64(0)})
				}
			}
		})
		if left := match.Bullets(); left < 2000 || bullets-left < 1000 || match.Scene().Spent.Len() == 0 {
			t.Errorf("the bullets went from %d to %d, which tests too little", bullets, left)
		}
		if allocations > 0 {
			t.Errorf("with %d feeds, %d ticks allocated %v times", viewers, ticks, allocations)
		}
	}
}
