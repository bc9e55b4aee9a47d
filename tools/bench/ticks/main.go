// Command ticks times the campaign, for the benchmark "export". It runs natively, and in a browser's Web Worker.
package main

import (
	"encoding/json"
	"log"
	"os"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/scripts"
	"github.com/perilune-engine/perilune/tools/internal/sim"
)

const (
	ticks  = 18_000 // five minutes: the first stage, and some of the second
	rounds = 5
)

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	library, err := engine.OpenLibrary(scripts.Base, "", nil)
	if err != nil {
		return err
	}
	setup := engine.Setup{Game: "base:campaign", Seed: 1, Options: map[string]string{"lives": "99"}, Record: true}
	inputLog, err := record(library, setup)
	if err != nil {
		return err
	}
	var total result
	for range rounds {
		if err := total.add(library, inputLog, setup); err != nil {
			return err
		}
	}
	return json.NewEncoder(os.Stdout).Encode(total)
}

type result struct {
	Microseconds float64 // of a tick
	Hash         string
}

// add times one replay, which leaves the bots' thinking out.
func (r *result) add(library *engine.Library, inputLog *engine.Log, setup engine.Setup) error {
	replay, err := engine.NewReplay(library, inputLog, setup)
	if err != nil {
		return err
	}
	defer replay.Match().Close()
	began := time.Now()
	report, err := sim.Run{Match: replay.Match(), Step: replay.Step, Ticks: inputLog.Ticks}.Play()
	r.Microseconds += time.Since(began).Seconds() * 1e6 / float64(inputLog.Ticks) / rounds
	r.Hash = report.StateHash
	return err
}

func record(library *engine.Library, setup engine.Setup) (*engine.Log, error) {
	match, err := engine.NewMatch(library, setup)
	if err != nil {
		return nil, err
	}
	defer match.Close()
	bots, err := sim.WithBots(match, 1, setup.Seed)
	if err != nil {
		return nil, err
	}
	bots.Ticks = ticks
	_, err = bots.Play()
	return match.Log(), err
}
