package bench

// How mods that are unlike the campaign fare on a line.

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strconv"
	"time"

	"github.com/perilune-engine/perilune/net/badnet"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/tools/internal/crowd"
)

// runBotsIn sends bots to one of the benchmarks' games.
func (s Setup) runBotsIn(plan crowd.Plan, game string, options map[string]string) (crowd.Report, error) {
	mods, err := filepath.Abs(benchMods)
	if err != nil {
		return crowd.Report{}, err
	}
	flags := []string{"--mods", mods, "--game", game}
	for name, value := range options {
		flags = append(flags, "--set", name+"="+value)
	}
	return s.runBots(plan, flags...)
}

const benchMods = "tools/bench/mods"

// watchFlock has one bot watch so many entities that a script moves every tick.
func (s Setup) watchFlock(
	count int, scatter bool, line badnet.Conditions, span time.Duration,
) (*staleness, crowd.Report, error) {
	const game, spareTicks = "lines:crowd", 10 * motion.TickRate
	options := map[string]string{"count": strconv.Itoa(count), "scatter": strconv.FormatBool(scatter)}
	changes, err := renewals(benchMods, game, options, int(span.Seconds())*motion.TickRate+spareTicks)
	if err != nil {
		return nil, crowd.Report{}, err
	}
	w := &staleness{arrivals: newArrivals(), renewals: changes, held: map[scene.ID]int{}, refreshes: map[scene.ID]int{}}
	report, err := s.runBotsIn(crowd.Plan{Count: 1, Duration: span, Line: line, Fly: idle, Watch: w.watch}, game, options)
	return w, report, err
}

// flocks runs a benchmark on level rows, which has the targets, and on birds that each have a course of their own.
func flocks(s Setup, run func(name string, scatter bool) (met bool, _ error)) (met bool, err error) {
	if met, err = run("in rows", false); err != nil {
		return false, err
	}
	fmt.Fprintln(s.Out, verdict(met))
	_, err = run("scattered", true)
	fmt.Fprintln(s.Out, "(no target)")
	return met, err
}

func crowdLoopback(s Setup) (met bool, _ error) {
	const mostMS = 100
	return flocks(s, func(name string, scatter bool) (bool, error) {
		w, r, err := s.watchFlock(1000, scatter, badnet.Conditions{}, 20*time.Second)
		if err != nil {
			return false, err
		}
		fmt.Fprintf(s.Out, "crowd-loopback: 1,000 %s are at most %.0f ms stale (target: %d), for %.0f kB/s ",
			name, w.milliseconds(1), mostMS, r.Down/1000)
		return w.milliseconds(1) <= mostMS, nil
	})
}

func crowdLine(s Setup) (met bool, _ error) {
	const mostMS, mostBytes = 250, 30_000
	return flocks(s, func(name string, scatter bool) (bool, error) {
		w, r, err := s.watchFlock(200, scatter, badLine, time.Minute)
		if err != nil {
			return false, err
		}
		fmt.Fprintf(s.Out, "crowd-line: 200 %s are %.0f ms stale at the 99th percentile (target: %d), "+
			"for %.1f kB/s (target: %d) ",
			name, w.milliseconds(0.99), mostMS, r.Down/1000, mostBytes/1000)
		return w.milliseconds(0.99) <= mostMS && r.Down <= mostBytes, nil
	})
}

// crowdFull has far more change than its line can carry. A bot that is dropped is an error.
func crowdFull(s Setup) (met bool, _ error) {
	const span, mostUneven = 40 * time.Second, 1.25
	return flocks(s, func(name string, scatter bool) (bool, error) {
		count := 5000
		if scatter {
			count = 2000 // more would slow the server, which is not what this measures
		}
		w, r, err := s.watchFlock(count, scatter, badLine, span)
		if err != nil {
			return false, err
		}
		least, most := w.spread()
		fmt.Fprintf(s.Out, "crowd-full: %d %s were each refreshed %d to %d times in %v (target: within %.2f times), "+
			"and were %.0f ms stale at the median and %.0f at most, for %.1f kB/s ",
			count, name, least, most, span, mostUneven, w.milliseconds(0.5), w.milliseconds(1), r.Down/1000)
		return least > 0 && float64(most) <= mostUneven*float64(least), nil
	})
}

// wander flies a new way twice a second, so that it is often hit. It turns back from the edges of the flock.
func wander(view *scene.View, seat, tick int) motion.Controls {
	const top, bottom = 120, 360
	held := rand.New(rand.NewPCG(uint64(seat), uint64(tick/30))).Uint64N(16)
	if own := view.Scene.Seats.Get(scene.ID(seat)); own != nil {
		if pose, _ := view.Pose(own.Entity, float64(tick)); pose.Position.Y < top {
			held &^= 1 << motion.Up
		} else if pose.Position.Y > bottom {
			held &^= 1 << motion.Down
		}
	}
	return motion.Controls{Held: held}
}

func crowdHits(s Setup) (met bool, _ error) {
	const mostPhantoms = 0.01
	return flocks(s, func(name string, scatter bool) (bool, error) {
		plan := crowd.Plan{Count: 4, Duration: 90 * time.Second, Line: badLine, Fly: wander}
		r, err := s.runBotsIn(plan, "lines:crowd", map[string]string{
			"count":   "200",
			"hazards": "true",
			"scatter": strconv.FormatBool(scatter),
		})
		phantoms := float64(r.PhantomHits) / float64(r.Hits)
		fmt.Fprintf(s.Out, "crowd-hits: among 200 %s, %d of %d hits were phantom: %.2f%% (target: under %.0f%%), "+
			"at %.1f kB/s ",
			name, r.PhantomHits, r.Hits, 100*phantoms, 100*mostPhantoms, r.Down/1000)
		return phantoms < mostPhantoms, err
	})
}

// bombs times each bomb of lines:burst, until the HUD shows it and its bullets have gone.
type bombs struct {
	arrivals
	last int // the tick of the last that was timed
}

func (b *bombs) watch(s *scene.Scene, seconds float64) {
	b.see(s, seconds)
	for _, widget := range s.Widgets.All() {
		tick, err := strconv.Atoi(widget.Text)
		if err != nil || tick == b.last {
			return
		}
		for _, volley := range s.Volleys.All() {
			if volley.Start < tick {
				return
			}
		}
		b.last = tick
		b.add(tick+1, seconds) // it is in the scene from the next tick
	}
}

func burstLine(s Setup) (met bool, _ error) {
	const span, mostMS = 2 * time.Minute, 100
	b := &bombs{arrivals: newArrivals()}
	plan := crowd.Plan{Count: 1, Duration: span, Line: badLine, Fly: idle, Watch: b.watch}
	if _, err := s.runBotsIn(plan, "lines:burst", nil); err != nil {
		return false, err
	}
	met = b.milliseconds(1) <= mostMS
	fmt.Fprintf(s.Out, "burst-line: the removals and the HUD of %d bombs came %.0f ms after the earliest possible "+
		"at the median, and %.0f at most (target: %d) %s\n",
		len(b.delays), b.milliseconds(0.5), b.milliseconds(1), mostMS, verdict(met))
	return met, nil
}
