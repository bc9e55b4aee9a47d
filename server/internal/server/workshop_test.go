package server_test

import (
	"crypto/ed25519"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/scripts"
)

const benchMod = `define.sprite("bench:ship", { file = "ship.png" })
define.bullet("bench:pip", { sprite = "bench:ship" })
define.entity("bench:ship", { sprite = "bench:ship" })
define.entity("bench:moth", {
  sprite = "bench:ship",
  run = function(self)
    self:move{ vx = SPEED }
    while true do
      self:fire("bench:pip", { count = 3, spread = 90, speed = 20, life = 0.5 })
      wait(0.5)
    end
  end,
})
on("player_joined", function(player) player:control(spawn("bench:ship", { x = 300, y = 300 })) end)
define.game("bench:game", { boards = {}, run = function()
  wait(0.5)
  world.mark("second")
  state.moth = spawn("bench:moth", { y = 500 })
end })`

// modder is an admin of a server in --dev, with the workshop open.
type modder struct {
	*fixture
	*player
	sent   int
	report protocol.Workshop
	lines  []string
}

func (m *modder) save(speed string) {
	script := strings.Replace(benchMod, "SPEED", speed, 1)
	must(m.T, os.WriteFile(filepath.Join(m.settings.Mods, "bench", "init.lua"), []byte(script), 0o644))
}

func newModder(t *testing.T) *modder {
	t.Parallel()
	public, key, _ := ed25519.GenerateKey(nil)
	settings := lab(t)
	settings.Dev = true
	settings.Game = "bench:game"
	settings.Admins = []string{protocol.KeyID(public)}
	must(t, os.CopyFS(settings.Mods, fstest.MapFS{
		"bench/mod.toml": {Data: []byte("id = 'bench'\nextends = []")},
		"bench/ship.png": {Data: square(t, 4)},
	}))
	m := &modder{fixture: &fixture{T: t, settings: settings}}
	m.save("60")
	m.fixture = startServer(t, settings)
	m.player = m.seat(m.connect(remote.Options{Key: key}))
	m.do(protocol.Work{Do: protocol.Watch, Value: 1})
	m.hold(m.player, right, 40)
	m.hold(m.player, motion.Controls{}, 80)
	return m
}

func (m *modder) await(what string, holds func() bool) {
	m.Helper()
	m.until(what, func() bool {
		for _, answer := range m.Answers() {
			m.report = *answer.(*protocol.Workshop)
			m.lines = append(m.lines, m.report.Lines...)
		}
		return holds()
	})
}

// do waits until the match has settled, and if it is paused, until all show that moment.
func (m *modder) do(work protocol.Work) protocol.Timeline {
	m.Helper()
	m.sent++
	work.Number = m.sent
	m.Work(&work)
	m.await("the answer", func() bool {
		line := m.report.Timeline
		showsAnotherMoment := func(p *player) bool {
			return p.scene().Tick() != line.Now || math.Abs(p.Tick()-float64(line.Now)) > 0.1
		}
		isSettled := m.report.Done == m.sent && line.Seeking == 0
		return isSettled && (!line.Paused || !slices.ContainsFunc(m.players, showsAnotherMoment))
	})
	return m.report.Timeline
}

const mothID = 2

func (p *player) mothX() float64 { return math.Round(p.shownAt(mothID).X) }

func TestTheTimelineGoesToAnyMomentOfTheSectionForEveryone(t *testing.T) {
	m := newModder(t)
	bo := m.join("Bo")
	end := m.do(protocol.Work{Do: protocol.Pause, Value: 1})
	_, ship := m.ship(1)
	for _, c := range []struct {
		work protocol.Work
		want int
	}{
		{protocol.Work{Do: protocol.Seek, Value: 50}, 50},
		{protocol.Work{Do: protocol.Step, Value: -1}, 49},
		{protocol.Work{Do: protocol.Step, Value: 1}, 50},
		{protocol.Work{Do: protocol.Seek, Value: 2}, 31},
		{protocol.Work{Do: protocol.Seek, Value: 1e9}, end.Now},
		{protocol.Work{Do: protocol.Step, Value: 1}, end.Now + 1},
	} {
		if line := m.do(c.work); line.Now != c.want || line.Section != "second" || bo.mothX() != float64(c.want-30) {
			t.Fatalf("%+v leads to %+v, where Bo sees the moth at %v", c.work, line, bo.mothX())
		}
	}
	if _, now := m.ship(1); now.Origin != ship.Origin {
		t.Errorf("the ship was at %v, and is at %v", ship.Origin, now.Origin)
	}

	m.do(protocol.Work{Do: protocol.Seek, Value: 35}) // before Bo came
	m.do(protocol.Work{Do: protocol.Pause})
	bo.controls = right
	m.until("Bo to fly again", func() bool {
		seat := bo.scene().Seats.Get(scene.ID(bo.Seat()))
		return seat != nil && seat.Name == "Bo" && bo.shownAt(seat.Entity).X > 350
	})
}

func TestWithRewindOnASaveReplaysTheSameInputsUnderTheNewCode(t *testing.T) {
	m := newModder(t)
	m.do(protocol.Work{Do: protocol.Rewind, Value: 1})
	line := m.do(protocol.Work{Do: protocol.Pause, Value: 1})
	_, ship := m.ship(1)
	m.save("120")
	m.until("the moth to have flown twice as far", func() bool { return m.mothX() == float64(2*(line.Now-30)) })
	if _, now := m.ship(1); now.Origin != ship.Origin || m.scene().Tick() != line.Now || ship.Origin.X < 400 {
		t.Errorf("the ship was at %v at tick %d, and is at %v at %d", ship.Origin, line.Now, now.Origin, m.scene().Tick())
	}
	m.save("=")
	m.until("a broken save to be refused", func() bool { return strings.Contains(m.alarm(), "Not reloaded") })
}

func TestASelectedEntityShowsWhereItWaitsAndItsGhosts(t *testing.T) {
	m := newModder(t)
	m.do(protocol.Work{Do: protocol.Seek, Value: 80})
	m.do(protocol.Work{Do: protocol.Select, Value: mothID})
	m.await("the ghosts", func() bool { return m.report.Selected.Ghosts != nil })
	selected := m.report.Selected
	if len(selected.Ghosts) != 6 || !slices.Equal(selected.Waits, []string{"bench:init.lua:10"}) || m.report.Costs == nil {
		t.Fatalf("it is %+v", selected)
	}
	for _, ghost := range selected.Ghosts {
		if math.Round(ghost.Pose.Position.X) != float64(50+ghost.Ticks) || len(ghost.Shots) != 3 {
			t.Errorf("a ghost is %+v", ghost)
		}
	}
}

func TestTheConsoleAnswersRestartsAndIsForAdminsAlone(t *testing.T) {
	m := newModder(t)
	m.do(protocol.Work{Do: protocol.Pause, Value: 1})
	m.do(protocol.Work{Do: protocol.Eval, Mod: "bench", Text: "state.moth.vx > 59, me.id"})
	m.do(protocol.Work{Do: protocol.Eval, Mod: "bench", Text: "1 +"})
	if len(m.lines) != 2 || m.lines[0] != "true, 1" || !strings.Contains(m.lines[1], "syntax error") {
		t.Errorf("it printed %q", m.lines)
	}
	if line := m.do(protocol.Work{Do: protocol.Restart}); line.Now > 60 || line.Paused {
		t.Errorf("it is at %+v", line)
	}
	m.expectRawClosed(m.enterRaw(&protocol.Work{Do: protocol.Pause, Value: 1}), "for the admins")
	m.do(protocol.Work{Do: protocol.Eval, Mod: "bench", Text: "wait(0.2) world.finish()"})
	m.until("the result", func() bool { return m.LobbyState().Result != nil })
	if got := m.LobbyState().Result.Unranked; got != "the server is in --dev" {
		t.Errorf("it is unranked because %q", got)
	}
}

func TestAScriptErrorLeavesALogThatReproducesIt(t *testing.T) {
	s := serve(t, arena(t))
	p := s.join("Ann")
	s.tap(p, "arena:fail")
	s.until("the log", func() bool { return s.logged("to reproduce that error") == 1 })
	files, _ := filepath.Glob(filepath.Join(s.dataDir, "errors", "*.plog"))
	data, err := os.ReadFile(files[0])
	must(t, err)
	log, err := engine.DecodeLog(data)
	must(t, err)
	library, err := engine.OpenLibrary(scripts.Base, s.settings.Mods, nil)
	must(t, err)
	var faults []engine.Fault
	replay, err := engine.NewReplay(library, log, engine.Setup{Report: func(fault engine.Fault) {
		faults = append(faults, fault)
	}})
	for err == nil && !replay.Done() {
		err = replay.Step()
	}
	if err != nil || len(faults) != 1 || faults[0].Message != "broken on purpose" || len(data) > 1000 {
		t.Errorf("%d bytes give %v, %v", len(data), faults, err)
	}
}

func TestAMatchThatIsSteppedToItsEndEndsOnce(t *testing.T) {
	m := newModder(t)
	m.do(protocol.Work{Do: protocol.Pause, Value: 1})
	m.Work(&protocol.Work{Do: protocol.Eval, Mod: "bench", Text: "world.finish()"})
	m.until("the result", func() bool { return m.logged("score kept") > 0 })
	m.stop()
	if m.logged("match ended") != 1 || m.logged("saved the input log") != 1 {
		t.Errorf("the log is\n%s", &m.log)
	}
}

func TestACommandThatIsRefusedLeavesTheTimelineAlone(t *testing.T) {
	m := newModder(t)
	bo := m.join("Bo")
	before := m.do(protocol.Work{Do: protocol.Seek, Value: 50})
	bo.Say("/bench:typo")
	m.expectChat(bo, "there is no command")
	if after := m.do(protocol.Work{Do: protocol.Watch, Value: 1}); after != before {
		t.Errorf("it was %+v, and is %+v", before, after)
	}
}
