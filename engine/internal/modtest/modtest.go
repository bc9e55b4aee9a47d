// Package modtest runs the Lua tests of a mod, for perilune-dev test: it gives the mod the global test,
// and plays one of the tests that this declares in a match of its own.
package modtest

import (
	"errors"
	"fmt"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/bindings"
	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/loader"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/sim"
	"github.com/perilune-engine/perilune/engine/internal/task"
	"github.com/perilune-engine/perilune/net/motion"
)

// Test is a test that a mod has declared.
type Test struct {
	Name    string
	Site    defs.Site
	Game    string
	Players int
	Options map[string]string
	Save    string // to go on from, or ""
	Seed    uint64
	Ticks   int // that it may take

	run *sandbox.Function
}

// Runner is the tests that the mod under test has declared in one Sim, and the input that they ask for.
type Runner struct {
	Tests []Test

	sim    *sim.Sim
	inputs []func()       // to apply in the next tick
	reload *reloadRequest // to serve in this tick, or nil
}

type reloadRequest struct {
	edited []string // chunks
}

// Install is bindings.Install for a Sim whose Config names a mod as Tested. That mod also gets the global test.
func (r *Runner) Install(s *sim.Sim) {
	*r = Runner{sim: s}
	bindings.Install(s, func(m *loader.Mod) {
		if m.ID == s.Config.Tested {
			r.Tests = nil // a reload declares them again
			r.installGlobal(bindings.Binder{Sim: s, Mod: m})
		}
	})
}

// installGlobal makes test a table that can also be called.
func (r *Runner) installGlobal(b bindings.Binder) {
	declare := b.Function(r.declareFunction())
	meta := r.sim.VM.NewTable()
	meta.RawSetString("__call", sandbox.NewFunction(func(args sandbox.Args) int { return declare(args.Skip(1)) }))
	b.Section(r.section()).SetMetatable(meta)
}

// Play steps a Sim whose game has been chosen, until one of Tests has ended, or until failed returns true.
func (r *Runner) Play(number int, failed func() bool) error {
	s := r.sim
	if number >= len(r.Tests) {
		return errors.New("the test is not declared once its game's mod is loaded")
	}
	test := r.Tests[number]
	if test.Players > s.Loaded.Game.MaxPlayers {
		return fmt.Errorf("cannot seat %d players: the match is full", test.Players)
	}
	var running *task.Task // from the first tick on
	s.AfterStart = func() { running = s.Tasks.Start(s.Scripts.Of(test.run), &s.Tasks.Match) }
	s.BeforePublish = r.serveReload
	applyInput := func() {
		if running == nil {
			r.seatPlayers(test.Players)
		}
		r.applyInputs()
	}
	for (running == nil || !running.Ended()) && !failed() {
		if s.World.Now() > test.Ticks {
			file, line := running.Place()
			return fmt.Errorf("the test had not returned after %d seconds of the match, and was waiting at %s:%d; "+
				"its timeout option allows more", test.Ticks/motion.TickRate, strings.TrimPrefix(file, s.Config.Tested+":"), line)
		}
		s.Step(applyInput)
	}
	return nil
}

func (r *Runner) seatPlayers(count int) {
	for seat := 1; seat <= count; seat++ {
		r.sim.Players.Join(seat, fmt.Sprint("Player ", seat), fmt.Sprint("key", seat))
	}
}

func (r *Runner) applyInputs() {
	inputs := r.inputs
	r.inputs = nil
	for _, apply := range inputs {
		apply()
	}
}

func (r *Runner) serveReload() {
	request := r.reload
	if request == nil {
		return
	}
	r.reload = nil
	if fault := r.sim.Reload(r.sim.Loaded.Sources(), request.edited...); fault != nil {
		r.sim.Config.Report(fault)
	}
}
