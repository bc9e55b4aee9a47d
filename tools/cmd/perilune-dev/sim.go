package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"runtime/pprof"
	"slices"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/internal/program"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/scripts"
	"github.com/perilune-engine/perilune/tools/internal/sim"
)

const (
	usualMods = "mods"
	// usualTicks ends a game that has no end of its own.
	usualTicks = 60 * 60 * motion.TickRate
	watchdog   = 5 * time.Second
)

type simCommand struct {
	Mods string `placeholder:"DIR" help:"Load mods from this folder, instead of ./mods."`
	Game string `placeholder:"ID" xor:"game" help:"Play this game, instead of base:campaign."`

	Set []program.Setting `placeholder:"KEY=VALUE" xor:"set" sep:"none" help:"Set a game's option. May be repeated."`

	Players *uint16 `placeholder:"N" xor:"players" help:"Seat this many bots, instead of the game's fewest."`
	Seed    *uint64 `placeholder:"N" xor:"seed" help:"Seed the match and the bots with this, instead of 1."`
	Ticks   *uint32 `placeholder:"N" help:"Stop after this many ticks, at 60 a second, instead of after an hour."`
	WarmUp  uint32  `placeholder:"N" help:"Leave this many ticks out of the means."`

	JSON   bool   `help:"Print the report as one JSON object."`
	Record string `placeholder:"FILE" help:"Save the match's input log."`
	Log    string `placeholder:"FILE" xor:"game,set,players,seed" help:"Play an input log, and fail if it diverges."`
	Data   string `placeholder:"DIR" help:"Find the mods that an input log was played with in this data folder."`

	Profile    bool   `help:"Show the costs by mod and definition, and if they outrun a poor line. It slows the tick."`
	CPUProfile string `placeholder:"FILE" help:"Save a profile of the engine, for go tool pprof."`
}

func (c *simCommand) Run() error {
	library, err := engine.OpenLibrary(scripts.Base, modFolder(c.Mods), nil)
	if err != nil {
		return err
	}
	for _, mod := range library.Superseded() {
		fmt.Fprintf(os.Stderr, "mod %s %s, in %s, is left out: another version of it plays\n", mod.ID, mod.Version, mod.Path)
	}
	var kept keptMods
	if c.Log != "" {
		if kept, err = openKeptMods(c.Data, c.Log); err != nil {
			return err
		}
		defer kept.close()
	}
	faults := append([]engine.Fault{}, library.Faults()...)
	report, err := c.play(library, engine.Setup{
		Record: c.Record != "", Watchdog: watchdog, Profile: c.Profile, KeptMods: kept.read,
		Print:  func(mod, line string) { fmt.Fprintf(os.Stderr, "[%s] %s\n", mod, line) },
		Report: func(fault engine.Fault) { faults = append(faults, fault) },
	})
	for _, fault := range faults {
		fmt.Fprintln(os.Stderr, withTraceback(fault))
	}
	// A game that cannot start because of a mod still gets its report, which lists the cause.
	if fault, is := errors.AsType[engine.Fault](err); is && slices.Contains(faults, fault) {
		err = nil
	}
	if err != nil && (report.Ticks == 0 && len(faults) == 0) {
		return err
	}
	report.Errors = faults
	if printErr := c.print(report); printErr != nil || err != nil || len(faults) == 0 {
		return errors.Join(err, printErr)
	}
	return fmt.Errorf("the mods had %s", counted(len(faults), "error"))
}

func modFolder(flag string) string {
	if _, err := os.Stat(usualMods); err == nil && flag == "" {
		return usualMods
	}
	return flag
}

func (c *simCommand) play(library *engine.Library, setup engine.Setup) (sim.Report, error) {
	unplayed := sim.Report{Outcome: sim.Running, State: map[string]any{}}
	start := c.startBots
	if c.Log != "" {
		start = c.startLog
	}
	run, err := start(library, setup)
	if err != nil {
		return unplayed, err
	}
	defer run.Match.Close()
	run.Line = c.Profile
	run.WarmUp = int(c.WarmUp)
	if c.Ticks != nil && (c.Log == "" || int(*c.Ticks) < run.Ticks) {
		run.Ticks = int(*c.Ticks)
	}
	if c.CPUProfile != "" {
		file, err := os.Create(c.CPUProfile)
		if err == nil {
			err = pprof.StartCPUProfile(file)
		}
		if err != nil {
			return unplayed, fmt.Errorf("cannot save the profile: %w", err)
		}
		defer file.Close()
		defer pprof.StopCPUProfile()
	}
	report, err := run.Play()
	if c.Record != "" {
		if saveErr := os.WriteFile(c.Record, run.Match.Log().Encode(), 0o666); saveErr != nil {
			err = errors.Join(err, fmt.Errorf("cannot save the input log: %w", saveErr))
		}
	}
	return report, err
}

func (c *simCommand) startBots(library *engine.Library, setup engine.Setup) (sim.Run, error) {
	setup.Game = cmp.Or(c.Game, "base:campaign")
	setup.Options = program.Options(c.Set)
	setup.Seed = *cmp.Or(c.Seed, new(uint64(1)))
	match, err := engine.NewMatch(library, setup)
	if err != nil {
		return sim.Run{}, err
	}
	players, _ := match.Players()
	if c.Players != nil {
		players = int(*c.Players)
	}
	run, err := sim.WithBots(match, players, setup.Seed)
	run.Ticks = usualTicks
	return run, err
}

func (c *simCommand) startLog(library *engine.Library, setup engine.Setup) (sim.Run, error) {
	data, err := os.ReadFile(c.Log)
	if err != nil {
		return sim.Run{}, fmt.Errorf("cannot read the input log: %w", err)
	}
	log, err := engine.DecodeLog(data)
	if err != nil {
		return sim.Run{}, fmt.Errorf("%s: %w", c.Log, err)
	}
	replay, err := engine.NewReplay(library, log, setup)
	if err != nil {
		return sim.Run{}, fmt.Errorf("%s: %w", c.Log, err)
	}
	return sim.Run{Match: replay.Match(), Step: replay.Step, Ticks: log.Ticks}, nil
}

func (c *simCommand) print(r sim.Report) error {
	if c.JSON {
		return json.NewEncoder(os.Stdout).Encode(r)
	}
	if r.Ticks == 0 {
		return nil
	}
	_, err := fmt.Printf(`outcome     %s, after %d ticks (%v of play)
state hash  %s
a tick      %.1f µs mean, %.1f µs at the 99th percentile, %.1f allocations
bullets     %.0f mean
entities    %d at most
`, r.Outcome, r.Ticks, time.Duration(r.Ticks/motion.TickRate)*time.Second, r.StateHash,
		r.TickMean, r.TickP99, r.AllocsPerTick, r.BulletsMean, r.EntitiesPeak)
	if c.Profile {
		printProfile(os.Stdout, r.Profile, r.Ticks)
		printLine(os.Stdout, r.Line)
	}
	return err
}
