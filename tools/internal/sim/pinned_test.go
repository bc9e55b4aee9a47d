package sim

import (
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/scripts"
)

var update = flag.String("update", "", "record the input log of this name again")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// pinned plays a committed log, and compares the end with the hash that is committed beside it.
func pinned(t *testing.T, name string, setup engine.Setup, ticks int, remedy string) {
	library := must(engine.OpenLibrary(scripts.Base, "testdata/mods", nil))
	logFile, hashFile := "testdata/"+name+".plog", "testdata/"+name+".hash"
	setup.Record, setup.Report = true, func(fault engine.Fault) { t.Error(fault) }
	fresh := must(engine.NewMatch(library, setup))
	defer fresh.Close()
	if *update == name {
		run := must(WithBots(fresh, 2, setup.Seed))
		run.Ticks = ticks
		must(0, os.WriteFile(hashFile, []byte(must(run.Play()).StateHash+"\n"), 0o644))
		must(0, os.WriteFile(logFile, fresh.Log().Encode(), 0o644))
	}

	log := must(engine.DecodeLog(must(os.ReadFile(logFile))))
	log.Mods = fresh.Log().Mods // an edit that leaves play as it is needs no new log
	replay := must(engine.NewReplay(library, log, setup))
	defer replay.Match().Close()
	report, err := Run{Match: replay.Match(), Step: replay.Step, Ticks: log.Ticks}.Play()
	if want := strings.TrimSpace(string(must(os.ReadFile(hashFile)))); err != nil || report.StateHash != want {
		t.Errorf("the state hash is %s (%v), want %s: %s", report.StateHash, err, want, remedy)
	}
}

func TestTheEngineIsPinned(t *testing.T) {
	pinned(t, "frozen", engine.Setup{Game: "frozen:raid", Seed: 7}, 3600,
		"the engine now plays an unchanged mod differently, so stored runs would no longer verify")
}

func TestStageOneIsPinned(t *testing.T) {
	pinned(t, "stage1", engine.Setup{Game: "base:campaign", Seed: 1, Options: map[string]string{"lives": "99"}}, 9000,
		"if play was meant to change, run go test ./tools/internal/sim -update stage1")
}
