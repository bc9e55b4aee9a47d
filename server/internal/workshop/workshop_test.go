package workshop_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/runner"
	"github.com/perilune-engine/perilune/server/internal/runner/runnertest"
	"github.com/perilune-engine/perilune/server/internal/workshop"
)

const script = `
define.path("base:arc", { keys = { { time = 0 }, { time = 1 } } })
define.game("base:game", {})`

// withWorkshop starts a match with one player, which is driven by messages alone.
func withWorkshop(t *testing.T, test func(*testing.T, *runnertest.Parent, *runnertest.Player)) {
	synctest.Test(t, func(t *testing.T) {
		parent := runnertest.NewParent(t)
		w, err := workshop.New(runner.Spec{Game: runnertest.Game}, runnertest.NewHost(t, script), parent)
		if err != nil {
			t.Fatal(err)
		}
		parent.Run(w)
		player := parent.Join(runner.Join{Seat: 1})
		parent.Post(&runner.Start{})
		test(t, parent, player)
	})
}

func TestASeekRewindsAndALineOfLuaDropsTheFuture(t *testing.T) {
	withWorkshop(t, func(t *testing.T, parent *runnertest.Parent, player *runnertest.Player) {
		do := func(work protocol.Work) protocol.Workshop {
			parent.Post(&workshop.Work{Seat: player.Seat, Work: work})
			return runnertest.Await[workshop.WorkDone](parent).Report
		}
		player.Play(60)
		do(protocol.Work{Do: protocol.Seek, Value: 20})
		player.Play(30)
		if span := do(protocol.Work{Do: protocol.Watch, Value: 1}).Timeline; span.Now != 20 || span.To < 58 {
			t.Errorf("after the seek it is at %+v", span)
		}
		if tick := player.Scene().Tick(); tick != 20 {
			t.Errorf("the player is shown tick %d", tick)
		}
		report := do(protocol.Work{Do: protocol.Eval, Mod: "base", Text: "1 + 1"})
		if report.Timeline.To != 21 || !slices.Equal(report.Lines, []string{"2"}) {
			t.Errorf("after the line it is at %+v, and has printed %q", report.Timeline, report.Lines)
		}
	})
}

func TestAGameWhoseRunFailedGoesOnFromThereOnceItIsMended(t *testing.T) {
	const game = `define.game("base:game", { run = function() wait(0.5) %s wait(0.25) print(world.tick) end })`
	synctest.Test(t, func(t *testing.T) {
		parent, host := runnertest.NewParent(t), runnertest.NewHost(t, fmt.Sprintf(game, "error('slip')"))
		w, err := workshop.New(runner.Spec{Game: runnertest.Game}, host, parent)
		if err != nil {
			t.Fatal(err)
		}
		parent.Run(w)
		player := parent.Join(runner.Join{Seat: 1})
		parent.Post(&runner.Start{})
		player.Play(120)
		host.Library.Store(runnertest.Library(t, fmt.Sprintf(game, "")))
		parent.Post(&runner.Reload{})
		player.Play(60)
		if printed := runnertest.Take[runner.Printed](parent); printed == nil || !strings.HasSuffix(printed.Line, "45") {
			t.Errorf("at tick %d, it has printed %+v", player.Scene().Tick(), printed)
		}
	})
}

func TestAPathIsFoundWithItsFile(t *testing.T) {
	withWorkshop(t, func(t *testing.T, parent *runnertest.Parent, _ *runnertest.Player) {
		for id, want := range map[string]string{"base:arc": "base:init.lua", "base:none": ""} {
			parent.Post(&workshop.FindPath{ID: id})
			found := runnertest.Await[workshop.PathFound](parent)
			if found.File != want || (found.Track.ID == id) != (want != "") {
				t.Errorf("%s is %+v", id, found)
			}
		}
	})
}

func TestMessagesArePlainData(t *testing.T) {
	runnertest.ExpectPlain(t, "messages.go",
		workshop.Work{}, workshop.WorkDone{}, workshop.Report{}, workshop.FindPath{}, workshop.PathFound{})
}

func TestAWorkshopKnowsNoConnectionOrDatabase(t *testing.T) { runnertest.ExpectIsolated(t) }
