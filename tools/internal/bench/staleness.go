package bench

import (
	"math"
	"slices"
	"sort"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/scripts"
)

// joiningSeconds are left out of every measure, as they are the keyframe's.
const joiningSeconds = 2

// arrivals times updates against the earliest possible, which is as quickly as any tick's datagram has come.
type arrivals struct {
	quickest float64   // the least time of arrival, less the time of the tick
	delays   []float64 // the same difference for each thing that was timed
}

func newArrivals() arrivals { return arrivals{quickest: math.Inf(1)} }

func (a *arrivals) see(s *scene.Scene, seconds float64) {
	a.quickest = min(a.quickest, seconds-float64(s.Tick())/motion.TickRate)
}

func (a *arrivals) add(tick int, seconds float64) {
	a.delays = append(a.delays, seconds-float64(tick)/motion.TickRate)
}

// milliseconds returns the delay that a share of them did not pass, beyond the line's own.
func (a *arrivals) milliseconds(share float64) float64 {
	slices.Sort(a.delays)
	return 1000 * max(0, a.delays[int(share*float64(len(a.delays)-1))]-a.quickest)
}

// renewals returns the ticks at which each body changes, in a game that takes no input.
// A match is a pure function of that, so these are the server's too.
func renewals(mods, game string, options map[string]string, ticks int) (map[scene.ID][]int, error) {
	library, err := engine.OpenLibrary(scripts.Base, mods, nil)
	if err != nil {
		return nil, err
	}
	match, err := engine.NewMatch(library, engine.Setup{Game: game, Options: options})
	if err != nil {
		return nil, err
	}
	defer match.Close()
	all := map[scene.ID][]int{}
	for match.Tick() < ticks {
		match.Step()
		for id, body := range match.Scene().Bodies.All() {
			if body.Scripted && body.Path.Start == match.Tick() {
				all[id] = append(all[id], match.Tick())
			}
		}
	}
	return all, nil
}

// staleness samples, in each frame, the age of the oldest change that a replica lacks.
type staleness struct {
	arrivals
	renewals  map[scene.ID][]int
	held      map[scene.ID]int // the start of each body that the replica has
	refreshes map[scene.ID]int
}

func (w *staleness) watch(s *scene.Scene, seconds float64) {
	w.see(s, seconds)
	if seconds < joiningSeconds {
		return
	}
	oldest := math.MaxInt32
	for id, ticks := range w.renewals {
		start := -1
		if body := s.Bodies.Get(id); body != nil && body.Scripted {
			start = body.Path.Start
		}
		if next := sort.SearchInts(ticks, start+1); next < len(ticks) {
			oldest = min(oldest, ticks[next])
		}
		if start != w.held[id] {
			w.held[id] = start
			w.refreshes[id]++
		}
	}
	w.add(oldest, seconds)
}

// spread returns how often the least and the most refreshed entity were.
func (w *staleness) spread() (least, most int) {
	least = math.MaxInt
	for id := range w.renewals {
		least, most = min(least, w.refreshes[id]), max(most, w.refreshes[id])
	}
	return least, most
}
