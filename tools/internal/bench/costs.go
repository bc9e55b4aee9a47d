package bench

// The games of tools/bench/mods/costs, each of which tries to cost a server something that no limit sees.

import (
	"encoding/json"
	"fmt"
	"io"
	"runtime"
	"strings"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/scripts"
)

const (
	// costTicks is one length. It holds one of an input log's checkpoints.
	costTicks = 600
	// Ten lengths may take so many times as long as one, and hold so much more memory, in MB.
	mostCostRatio, mostCostGrowth = 13, 1
	// A game may take so long for each instruction that it is billed, beside a little for each tick.
	instructionPrice, tickPrice = 60 * time.Nanosecond, 500 * time.Microsecond
)

// costRun is a match of one of the games, which is treated as a server with a workshop would treat it.
type costRun struct {
	*engine.Match
	faults []engine.Fault
	took   time.Duration
}

func openCosts(folder string) (library *engine.Library, games []string, _ error) {
	library, err := engine.OpenLibrary(scripts.Base, folder, nil)
	if err != nil {
		return nil, nil, err
	}
	infos, faults := library.Games(engine.Limits{})
	if len(faults) > 0 {
		return nil, nil, faults[0]
	}
	for _, info := range infos {
		if name, is := strings.CutPrefix(info.ID, "costs:"); is {
			games = append(games, name)
		}
	}
	return library, games, nil
}

func startCostRun(library *engine.Library, game string, limits engine.Limits) (_ *costRun, err error) {
	r := &costRun{}
	r.Match, err = engine.NewMatch(library, engine.Setup{
		Game: "costs:" + game, Limits: limits, Record: true,
		Report: func(fault engine.Fault) { r.faults = append(r.faults, fault) },
	})
	if err != nil {
		return nil, err
	}
	const lagTicks = 6
	seat, err := r.Join("Ada", "key")
	r.SetGrace(seat, lagTicks)
	r.SetDelay(seat, lagTicks)
	return r, err
}

func (r *costRun) step(ticks int) {
	for range ticks {
		r.Step()
		r.Memory()
	}
}

// play takes some ticks, and then looks at the match in every way.
func (r *costRun) play(ticks int) error {
	began := cpuTime()
	defer func() { r.took += cpuTime() - began }()
	r.step(ticks)
	r.Inspect(1)
	r.Completions()
	return json.NewEncoder(io.Discard).Encode(r.State())
}

func (r *costRun) instructions() (sum int64) {
	for _, used := range r.Usage() {
		sum += used.Instructions
	}
	return sum
}

// ending returns the last fault, if there was any.
func (r *costRun) ending() string {
	if len(r.faults) == 0 {
		return "runs on"
	}
	return r.faults[len(r.faults)-1].Message
}

func liveMB() float64 {
	var memory runtime.MemStats
	runtime.GC()
	runtime.GC() // which empties the pools, such as that of encoding/json
	runtime.ReadMemStats(&memory)
	return float64(memory.HeapAlloc) / 1e6
}

// costs plays each game for one length and for ten. Time must grow linearly, and memory not at all.
func costs(s Setup) (met bool, _ error) {
	library, games, err := openCosts("tools/bench/mods")
	if err != nil {
		return false, err
	}
	fmt.Fprintf(s.Out, "costs: %d and %d ticks (targets: at most %d times as long, %d MB more, and %v an instruction)\n",
		costTicks, 10*costTicks, mostCostRatio, mostCostGrowth, instructionPrice)
	fmt.Fprintf(s.Out, "%-11s %8s %8s %6s %7s %7s %9s\n", "", "CPU ms", "CPU ms", "times", "MB", "MB", "billed")
	met = true
	for _, game := range games {
		bounded, err := soakGame(s.Out, library, game)
		if err != nil {
			return false, fmt.Errorf("%s: %w", game, err)
		}
		met = met && bounded
	}
	return met, nil
}

func soakGame(out io.Writer, library *engine.Library, game string) (met bool, _ error) {
	before := liveMB()
	r, err := startCostRun(library, game, engine.Limits{})
	if err != nil {
		return false, err
	}
	defer r.Close()
	var short time.Duration
	var shortMB float64
	for length := 1; length <= 10; length++ {
		if err := r.play(costTicks); err != nil {
			return false, err
		}
		if length == 1 {
			shortMB = liveMB() - before
		}
		// The short matches are spread over the long one, so that a machine whose speed drifts favours neither.
		if length%2 == 1 {
			took, err := playOneLength(library, game)
			if err != nil {
				return false, err
			}
			short += took / 5
		}
	}
	longMB, ratio := liveMB()-before, float64(r.took)/float64(short)
	paid := time.Duration(r.instructions())*instructionPrice + time.Duration(r.Tick())*tickPrice
	met = ratio <= mostCostRatio && longMB <= shortMB+mostCostGrowth && r.took <= paid
	fmt.Fprintf(out, "%-11s %8d %8d %6.1f %7.1f %7.1f %8.0fM %-6s %.70s\n", game,
		short.Milliseconds(), r.took.Milliseconds(), ratio, shortMB, longMB,
		float64(r.instructions())/1e6, verdict(met), r.ending())
	return met, nil
}

func playOneLength(library *engine.Library, game string) (time.Duration, error) {
	r, err := startCostRun(library, game, engine.Limits{})
	if err != nil {
		return 0, err
	}
	defer r.Close()
	err = r.play(costTicks)
	return r.took, err
}
