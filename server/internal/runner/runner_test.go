package runner_test

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/server/internal/runner"
	"github.com/perilune-engine/perilune/server/internal/runner/runnertest"
)

const script = `
define.entity("base:ship", { team = "player" })
on("player_joined", function(player) player:control(spawn("base:ship", { x = 300, y = 300 }), { speed = 600 }) end)
on("player_left", function(player) player.entity:destroy() end)

local function open(id, run) define.command(id, { permission = "anyone", cheat = false, run = run }) end
open("base:win", function()
  world.score = store.get("gold") or 0
  world.finish("victory")
end)
open("base:save", function() store.set("gold", 7) end)
open("base:camp", function() world.save({ at = world.time }, "Camp") end)
open("base:fail", function() error("on purpose") end)
open("base:grow", function()
  state.held = {}
  for i = 1, 100 do state.held[i] = string.rep("x", 100000) .. i end
end)
define.command("base:cheat", { run = function() print("cheated") end })

define.game("base:game", { title = "Test", players = { min = 1, max = 2 }, boards = {} })
`

// match is a runner that has loaded, and is driven by messages alone.
type match struct {
	*runnertest.Parent
	host *runnertest.Host
}

func withMatch(t *testing.T, test func(*testing.T, *match)) {
	synctest.Test(t, func(t *testing.T) {
		m := &match{Parent: runnertest.NewParent(t)}
		m.host = runnertest.NewHost(t, script)
		r, err := runner.New(runner.Spec{Game: runnertest.Game}, m.host, m.Parent)
		if err != nil {
			t.Fatal(err)
		}
		m.Run(r)
		test(t, m)
	})
}

// start returns the first player, who has their keyframe.
func (m *match) start() *runnertest.Player {
	ann := m.Join(runner.Join{Seat: 1, Name: "Ann", Key: "a"})
	m.Post(&runner.Start{})
	ann.Exchange()
	return ann
}

// command returns why it was refused, or "".
func (m *match) command(seat runner.SeatID, id string) string {
	m.Post(&runner.RunCommand{Seat: seat, ID: id})
	return runnertest.Await[runner.CommandRan](m.Parent).Error
}

func shipX(p *runnertest.Player) float64 {
	ship := p.Scene().Seats.Get(1).Entity
	return p.Scene().Bodies.Get(ship).Path.Origin.X
}

func TestAMatchSeatsPlayersButDoesNotTickUntilItIsStarted(t *testing.T) {
	withMatch(t, func(t *testing.T, m *match) {
		if loaded := runnertest.Await[runner.Loaded](m.Parent); loaded.Title != "Test" || loaded.Seats != 2 {
			t.Errorf("it loaded as %+v", loaded)
		}
		m.Join(runner.Join{Seat: 1})
		m.Join(runner.Join{Seat: 2})
		m.Post(&runner.Join{Call: runner.Call{Number: 9}, Seat: 3})
		if third := runnertest.Await[runner.Joined](m.Parent); third.CallNumber() != 9 || third.Error == "" {
			t.Errorf("a third player got %+v", third)
		}
		time.Sleep(time.Second)
		m.Post(&runner.Stop{})
		synctest.Wait()
		ticked := runnertest.Take[runner.Ticked](m.Parent)
		ended := runnertest.Take[runner.Ended](m.Parent)
		if !m.Stopped() || ticked != nil || ended != nil {
			t.Errorf("stopped is %v, after %+v and %+v", m.Stopped(), ticked, ended)
		}
	})
}

func TestAnInputMovesTheShipInTheUpdates(t *testing.T) {
	withMatch(t, func(t *testing.T, m *match) {
		ann := m.start()
		ann.Hold(1 << motion.Right)
		ann.Play(30)
		ann.Hold(0)
		ann.Play(30)
		if x := shipX(ann); x < 550 || x > 650 {
			t.Errorf("after half a second at 600, the ship has gone from 300 to %v", x)
		}
	})
}

func TestEachPollGetsOneUpdateAndNoneQueue(t *testing.T) {
	withMatch(t, func(t *testing.T, m *match) {
		ann := m.start()
		time.Sleep(time.Second)
		if update := runnertest.Take[runner.Update](m.Parent); update != nil {
			t.Fatalf("%+v came unasked", update)
		}
		if update := ann.Exchange(); update.Start != nil || ann.Scene().Tick() < motion.TickRate {
			t.Errorf("after a second, %+v shows tick %d", update, ann.Scene().Tick())
		}
	})
}

func TestASaveThatWasPutOffIsSentWhenItIsAskedFor(t *testing.T) {
	withMatch(t, func(t *testing.T, m *match) {
		ann := m.start()
		for range 2 {
			m.command(ann.Seat, "base:camp")
			ann.Play(10)
		}
		if sent := len(runnertest.TakeAll[runner.Saved](m.Parent)); sent != 1 {
			t.Fatalf("of two saves close together, %d were sent", sent)
		}
		m.Post(&runner.SaveNow{})
		runnertest.Await[runner.SaveSent](m.Parent)
		if saved := runnertest.Take[runner.Saved](m.Parent); saved == nil || saved.Save.Caption() != "Camp" {
			t.Errorf("it sent %+v", saved)
		}
	})
}

func TestALonePlayerPauses(t *testing.T) {
	withMatch(t, func(t *testing.T, m *match) {
		ann := m.start()
		m.Post(&runner.SetSpeed{Seat: ann.Seat, Percent: 0})
		ann.Play(20)
		pausedAt := ann.Scene().Tick()
		ann.Play(60)
		if ann.Scene().Tick() != pausedAt {
			t.Errorf("it ran from tick %d to %d", pausedAt, ann.Scene().Tick())
		}
	})
}

func TestADroppedSeatIsReplacedWithItsNumber(t *testing.T) {
	withMatch(t, func(t *testing.T, m *match) {
		ann := m.start()
		bo := m.Join(runner.Join{Seat: 2, Name: "Bo"})
		m.Post(&runner.Drop{Seat: bo.Seat})
		ann.Play(10)
		if ships := ann.Scene().Bodies.Len(); ships != 1 {
			t.Errorf("while Bo is away there are %d ships", ships)
		}
		back := m.Join(runner.Join{Seat: 3, Replaces: bo.Seat, Name: "Bo", LastEpoch: 4})
		start := back.Exchange().Start
		back.Play(10)
		if start.Seat != 2 || start.Epoch != 5 || back.Scene().Bodies.Len() != 2 {
			t.Errorf("Bo is in seat %d at epoch %d, among %d ships", start.Seat, start.Epoch, back.Scene().Bodies.Len())
		}
	})
}

func TestCommandsNeedASeatOrAnAdmin(t *testing.T) {
	withMatch(t, func(t *testing.T, m *match) {
		ann := m.start()
		spectator := m.Join(runner.Join{Seat: 2, Spectator: true})
		refusals := []string{m.command(ann.Seat, "base:cheat"), m.command(spectator.Seat, "base:win")}
		if want := []string{"you may not use /base:cheat", "you may not use /base:win"}; !slices.Equal(refusals, want) {
			t.Errorf("the refusals are %q", refusals)
		}
		m.Post(&runner.RunCommand{Admin: true, ID: "base:cheat"})
		if line := runnertest.Await[runner.Printed](m.Parent).Line; line != "cheated" {
			t.Errorf("it printed %q", line)
		}
		if reason := runnertest.Await[runner.Unranked](m.Parent).Reason; !strings.Contains(reason, "base:cheat") {
			t.Errorf("it is unranked because %q", reason)
		}
	})
}

func TestAWriteIsCommittedAtOnceAndAQuietMatchFourTimesASecond(t *testing.T) {
	withMatch(t, func(t *testing.T, m *match) {
		ann := m.start()
		ann.Play(60)
		runnertest.TakeAll[runner.Commit](m.Parent)
		ann.Play(60)
		if commits := len(runnertest.TakeAll[runner.Commit](m.Parent)); commits != 4 {
			t.Errorf("a quiet second has %d commits", commits)
		}
		m.command(ann.Seat, "base:save")
		ann.Play(2)
		commits := len(runnertest.TakeAll[runner.Commit](m.Parent))
		if gold := m.ReadStore("base", "gold").Value; gold != "7" || commits != 1 {
			t.Errorf("the store has %q, after %d commits", gold, commits)
		}
	})
}

func TestAMatchEndsWithItsScoreAndReturnsWhenItsSeatsAreGone(t *testing.T) {
	withMatch(t, func(t *testing.T, m *match) {
		m.SetStore("gold", runner.StoreValue{Value: "99", Unranked: true})
		ann := m.start()
		bo := m.Join(runner.Join{Seat: 2, Name: "Bo", Key: "b"})
		m.command(ann.Seat, "base:win")
		ended := runnertest.Await[runner.Ended](m.Parent)
		players := []runner.Player{{Key: "a", Name: "Ann"}, {Key: "b", Name: "Bo"}}
		if ended.Outcome != "victory" || ended.Score != 99 || !slices.Equal(ended.Status.Players, players) {
			t.Errorf("it ended with %q and %d, for %v", ended.Outcome, ended.Score, ended.Status.Players)
		}
		if !strings.Contains(ended.Status.Unranked, "an unranked run saved") {
			t.Errorf("it is unranked because %q", ended.Status.Unranked)
		}
		if log, err := engine.DecodeLog(ended.InputLog); err != nil || log.Ticks != ended.Ticks {
			t.Errorf("its log is %+v, %v", log, err)
		}

		ann.Exchange()
		if outcome := ann.Scene().Stage().Outcome; outcome != "victory" || m.Stopped() {
			t.Errorf("Ann is shown %q, and stopped is %v", outcome, m.Stopped())
		}
		m.Post(&runner.Leave{Seat: ann.Seat})
		m.Post(&runner.Drop{Seat: bo.Seat})
		time.Sleep(time.Second)
		if !m.Stopped() {
			t.Error("it runs on with no seats")
		}
	})
}

func TestStopAbandonsAMatchThatHasStarted(t *testing.T) {
	withMatch(t, func(t *testing.T, m *match) {
		m.start()
		m.Post(&runner.Stop{})
		left := runnertest.Await[runner.Left](m.Parent)
		ended := runnertest.Await[runner.Ended](m.Parent)
		if left.Number != 1 || ended.Outcome != "" {
			t.Errorf("%+v, and the outcome is %q", left, ended.Outcome)
		}
	})
}

func TestAReloadWaitsForItsTurn(t *testing.T) {
	withMatch(t, func(t *testing.T, m *match) {
		ann := m.start()
		runnertest.TakeAll[runner.MediaChanged](m.Parent)
		m.RefuseTurns(true)
		m.host.Library.Store(runnertest.Library(t, strings.Replace(script, `"Test"`, `"Edited"`, 1)))
		m.Post(&runner.Reload{})
		ann.Play(30)
		if early := runnertest.Take[runner.Reloaded](m.Parent); early != nil {
			t.Fatalf("%+v came out of turn", early)
		}
		m.RefuseTurns(false)
		reloaded := runnertest.Await[runner.Reloaded](m.Parent)
		title := runnertest.Await[runner.MediaChanged](m.Parent).Catalog.Title
		if reloaded.Error != "" || title != "Edited" {
			t.Errorf("%+v, and the title is %q", reloaded, title)
		}

		m.host.Library.Store(runnertest.Library(t, "="))
		m.Post(&runner.Reload{})
		if refusal := runnertest.Await[runner.Reloaded](m.Parent).Error; !strings.Contains(refusal, "syntax error") {
			t.Errorf("a broken script gave %q", refusal)
		}
	})
}

func TestAStepThatAllocatesMuchTakesATurnAndEndsIt(t *testing.T) {
	withMatch(t, func(t *testing.T, m *match) {
		ann := m.start()
		runnertest.TakeAll[runner.MemoryUsed](m.Parent)
		m.command(ann.Seat, "base:grow")
		runnertest.Await[runnertest.TurnToGrow](m.Parent)
		ann.Play(4)
		largest := 0
		for _, used := range runnertest.TakeAll[runner.MemoryUsed](m.Parent) {
			largest = max(largest, used.Bytes)
		}
		if largest < 10_000_000 {
			t.Errorf("it reported %d bytes", largest)
		}
	})
}

func TestAScriptErrorComesWithALogOfIt(t *testing.T) {
	withMatch(t, func(t *testing.T, m *match) {
		m.command(m.start().Seat, "base:fail")
		fault := runnertest.Await[runner.ScriptFailed](m.Parent).Fault
		_, err := engine.DecodeLog(runnertest.Await[runner.FaultLog](m.Parent).InputLog)
		if fault.Message != "on purpose" || err != nil {
			t.Errorf("the fault is %v, and reading its log gave %v", fault, err)
		}
	})
}

func TestAPanicIsReportedWithTheLog(t *testing.T) {
	type unknownMessage struct{}
	withMatch(t, func(t *testing.T, m *match) {
		m.start()
		m.Post(&unknownMessage{})
		crashed := runnertest.Await[runner.Crashed](m.Parent)
		_, err := engine.DecodeLog(runnertest.Await[runner.CrashLog](m.Parent).InputLog)
		synctest.Wait()
		if !strings.Contains(crashed.Error, "unknownMessage") || err != nil || !m.Stopped() {
			t.Errorf("the error is %q, reading the log gave %v, and stopped is %v", crashed.Error, err, m.Stopped())
		}
	})
}
