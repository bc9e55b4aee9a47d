package worker_test

import (
	"errors"
	"log/slog"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/server/internal/runner"
	"github.com/perilune-engine/perilune/server/internal/runner/runnertest"
	"github.com/perilune-engine/perilune/server/internal/worker"
	"github.com/perilune-engine/perilune/server/internal/worker/child"
)

func TestMain(m *testing.M) {
	child.RunIfWorker()
	m.Run()
}

// noLimits stands for a gap in the budgets.
func noLimits() engine.Limits {
	limits := engine.DefaultLimits()
	limits.Instructions = 1 << 50
	limits.LoadInstructions = 1 << 50
	limits.TickInstructions = 1 << 50
	limits.MemoryMB = 1 << 16
	return limits
}

const hoard = `local all = {} for i = 1, 20000 do all[i] = string.rep("x", 500000) .. i end`

const script = `define.game("base:game", { options = { vice = "none" }, run = function()
  wait(0.1)
  while world.options.vice == "spin" do end
  if world.options.vice == "hoard" then ` + hoard + ` end
end })`

func newPool(t *testing.T, patience time.Duration) *worker.Pool {
	t.Parallel()
	pool := worker.NewPool(worker.Settings{
		Jobs:        4,
		MemoryBytes: 256 << 20,
		Patience:    patience,
		Log:         slog.New(slog.DiscardHandler),
		KeepMod:     func(string, func() map[string][]byte) {},
	})
	t.Cleanup(pool.Close)
	return pool
}

// parent hears only how its job ends.
type parent struct {
	runner.Parent
	closed chan error
	turns  chan struct{} // to resume
}

func (parent) Send(runner.Event)    {}
func (parent) AwaitTurnToGrow()     {}
func (p parent) AwaitTurnToResume() { p.turns <- struct{}{} }
func (p parent) Closed(err error)   { p.closed <- err }

func play(t *testing.T, pool *worker.Pool, vice string) parent {
	p := parent{closed: make(chan error, 1)}
	spec := runner.Spec{Game: runnertest.Game, Options: map[string]string{"vice": vice}, Limits: noLimits()}
	job, err := pool.Open(worker.Opening{Spec: spec, Mods: runnertest.Library(t, script)}, p)
	if err != nil {
		t.Fatal(err)
	}
	job.Post(&runner.Join{Seat: 1, Name: "Ann"})
	job.Post(&runner.Start{})
	return p
}

func (p parent) expectFailure(t *testing.T, reason string, blame worker.Blame) {
	t.Helper()
	select {
	case err := <-p.closed:
		failure, _ := errors.AsType[*worker.Failure](err)
		if failure == nil || !strings.Contains(failure.Reason, reason) || failure.Blame != blame {
			t.Errorf("it ended with %#v, want %q and blame %d", err, reason, blame)
		}
	case <-time.After(time.Minute):
		t.Fatal("it has not ended")
	}
}

func TestAMatchThatHangsIsBlamedAndItsNeighbourIsNot(t *testing.T) {
	pool := newPool(t, 3*time.Second)
	calm, wild := play(t, pool, "none"), play(t, pool, "spin")
	wild.expectFailure(t, "stuck in a match", worker.AtFault)
	calm.expectFailure(t, "stuck in a match", worker.Blameless)
}

func TestAWorkerCannotTakeMoreThanItsMemory(t *testing.T) {
	pool := newPool(t, time.Minute)
	play(t, pool, "hoard").expectFailure(t, "", worker.Suspected)
	if failures := pool.Stats().Failures; failures != 1 {
		t.Errorf("%d failures are counted", failures)
	}
}

func TestAModThatBringsDownAWorkerAsItLoadsIsLeftOut(t *testing.T) {
	pool := newPool(t, time.Minute)
	folder := t.TempDir()
	if err := os.CopyFS(folder, fstest.MapFS{
		"fine/mod.toml": {Data: []byte("id = 'fine'\nextends = []")},
		"fine/init.lua": {Data: []byte(`define.game("fine:game", {})`)},
		"huge/mod.toml": {Data: []byte("id = 'huge'\nextends = []")},
		"huge/init.lua": {Data: []byte(hoard + ` define.game("huge:game", {})`)},
	}); err != nil {
		t.Fatal(err)
	}
	base := fstest.MapFS{"mod.toml": {Data: []byte("id = 'base'")}, "init.lua": {}}
	library, err := engine.OpenLibrary(base, folder, nil)
	if err != nil {
		t.Fatal(err)
	}
	games, faults, err := pool.Games(library, noLimits())
	if err != nil || len(games) != 1 || games[0].ID != "fine:game" || len(faults) != 1 || faults[0].Mod != "huge" {
		t.Errorf("the games are %+v, with the faults %v and the error %v", games, faults, err)
	}
}

func TestAResumedMatchWaitsForATurnToLoad(t *testing.T) {
	pool := newPool(t, time.Minute)
	p := parent{closed: make(chan error, 1), turns: make(chan struct{})}
	spec := runner.Spec{Game: runnertest.Game, Resume: &runner.Resumption{Journal: []byte("damaged")}}
	if _, err := pool.Open(worker.Opening{Spec: spec, Mods: runnertest.Library(t, script)}, p); err != nil {
		t.Fatal(err)
	}
	select {
	case err := <-p.closed:
		t.Fatalf("it loaded out of turn, with %v", err)
	case <-p.turns:
	}
	if err := <-p.closed; err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("in its turn, it ended with %v", err)
	}
}
