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

// ticks is two and a half minutes: the first stage, with its boss.
const ticks = 9000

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
	// The replay leaves the bots' thinking out of the time.
	replay, err := engine.NewReplay(library, inputLog, setup)
	if err != nil {
		return err
	}
	began := time.Now()
	report, err := sim.Run{Match: replay.Match(), Step: replay.Step, Ticks: ticks}.Play()
	if err != nil {
		return err
	}
	result := map[string]any{"Microseconds": time.Since(began).Seconds() * 1e6 / ticks, "Hash": report.StateHash}
	return json.NewEncoder(os.Stdout).Encode(result)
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
