package bench

import (
	"errors"
	"fmt"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/scripts"
	"github.com/perilune-engine/perilune/tools/internal/sim"
)

// rewind times the worst case of a minute: four players, on hard, with no spare match waiting.
func rewind(s Setup) (met bool, _ error) {
	const target = time.Second
	library, err := engine.OpenLibrary(scripts.Base, "", nil)
	if err != nil {
		return false, err
	}
	var slowest time.Duration
	for stage := 1; stage <= 6; stage++ {
		match, err := engine.NewMatch(library, engine.Setup{
			Game:    "base:campaign",
			Record:  true,
			Options: map[string]string{"stage": fmt.Sprint("base:stage", stage), "difficulty": "hard", "lives": "99"},
		})
		if err != nil {
			return false, err
		}
		played, err := sim.WithBots(match, 4, 1)
		played.Ticks = 60 * motion.TickRate
		if err == nil {
			_, err = played.Play()
		}
		var took []float64
		for round := 0; round < s.Rounds && err == nil; round++ {
			var seconds float64
			seconds, err = timeRewind(library, match)
			took = append(took, seconds)
		}
		match.Close()
		if err != nil {
			return false, err
		}
		slowest = max(slowest, time.Duration(median(took)*float64(time.Second)))
	}
	fmt.Fprintf(s.Out, "rewind: a minute of the slowest stage, with loading, takes %v (target: under %v) %s\n",
		slowest.Round(time.Millisecond), target, verdict(slowest < target))
	return slowest < target, nil
}

func timeRewind(library *engine.Library, match *engine.Match) (seconds float64, _ error) {
	began := time.Now()
	rerun, err := engine.NewRerun(library, match.Log(), engine.Setup{Profile: true}) // as under --dev
	if err != nil {
		return 0, err
	}
	defer rerun.Match().Close()
	for rerun.Match().Tick() < match.Tick() {
		rerun.Step()
	}
	seconds = time.Since(began).Seconds()
	if rerun.Match().StateHash() != match.StateHash() {
		return 0, errors.New("the rewind has led to another state")
	}
	return seconds, nil
}
