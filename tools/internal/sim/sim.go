// Package sim plays a match with no network, as fast as it can, and measures it.
package sim

import (
	"cmp"
	"runtime"
	"slices"
	"time"

	"github.com/perilune-engine/perilune/engine"
)

// Report is how a match went. Its means leave out the warm-up.
type Report struct {
	Ticks         int            `json:"ticks"`
	Outcome       string         `json:"outcome"`
	StateHash     string         `json:"state_hash"`
	State         map[string]any `json:"state"`
	TickMean      float64        `json:"tick_us_mean"`
	TickP99       float64        `json:"tick_us_p99"`
	BulletsMean   float64        `json:"bullets_mean"`
	EntitiesPeak  int            `json:"entities_peak"`
	AllocsPerTick float64        `json:"allocs_per_tick"`
	Errors        []engine.Fault `json:"errors"`
	Profile       []engine.Cost  `json:"profile,omitempty"`   // of the whole match
	Line          *LineReport    `json:"poor_line,omitempty"` // of the whole match
}

// Running is the outcome of a match that has not ended.
const Running = "running"

// Run is a match, and what drives it.
type Run struct {
	Match *engine.Match
	// Think, if set, chooses a tick's input. It is not measured.
	Think func()
	// Step takes one tick.
	Step          func() error
	Ticks, WarmUp int
	// Line asks for a LineReport.
	Line bool
}

// Play steps the match to its end, to Ticks, or to an error of Step. It leaves Errors to the caller.
func (r Run) Play() (report Report, err error) {
	const usualTicks = 1 << 18 // room for that many is set aside, so that measuring allocates nothing
	times := make([]time.Duration, 0, min(r.Ticks, usualTicks))
	var allocations allocationCounter
	bullets := 0
	line := poorLine{match: r.Match, shares: map[string]float64{}}
	for err == nil && r.Match.Tick() < r.Ticks && r.Match.Outcome() == "" {
		if r.Think != nil {
			allocations.pause()
			r.Think()
		}
		measured := r.Match.Tick() >= r.WarmUp
		if measured {
			allocations.resume()
		}
		start := time.Now()
		err = r.Step()
		if measured {
			times = append(times, time.Since(start))
			bullets += r.Match.Bullets()
		}
		report.EntitiesPeak = max(report.EntitiesPeak, r.Match.Entities())
		if r.Line {
			line.follow()
		}
	}
	allocations.pause()
	if r.Line {
		report.Line = line.report()
	}

	report.Ticks = r.Match.Tick()
	report.Outcome = cmp.Or(r.Match.Outcome(), Running)
	report.StateHash = r.Match.StateHash()
	report.State = r.Match.State()
	report.Profile = r.Match.Costs()
	if count := float64(len(times)); count > 0 {
		var total time.Duration
		for _, took := range times {
			total += took
		}
		slices.Sort(times)
		report.TickMean = microseconds(total) / count
		report.TickP99 = microseconds(times[len(times)*99/100])
		report.BulletsMean = float64(bullets) / count
		report.AllocsPerTick = float64(allocations.total) / count
	}
	return report, err
}

func microseconds(d time.Duration) float64 { return float64(d) / float64(time.Microsecond) }

// allocationCounter counts heap objects between resume and pause. Each reading stops
// the world, so a run with nothing to leave out takes only two.
type allocationCounter struct {
	total, since uint64
	running      bool
	stats        runtime.MemStats
}

func (a *allocationCounter) resume() {
	if !a.running {
		runtime.ReadMemStats(&a.stats)
		a.since = a.stats.Mallocs
		a.running = true
	}
}

func (a *allocationCounter) pause() {
	if a.running {
		runtime.ReadMemStats(&a.stats)
		a.total += a.stats.Mallocs - a.since
		a.running = false
	}
}
