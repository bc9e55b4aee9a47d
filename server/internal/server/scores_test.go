package server_test

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/server/storage"
)

// finish ends a match by a command, and has its player leave.
func (s *fixture) finish(p *player, command string) protocol.Result {
	s.Helper()
	p.Say(command)
	s.until("the result", func() bool { return p.LobbyState().Result != nil })
	p.Close()
	return *p.LobbyState().Result
}

func (s *fixture) withOptions(name string, options map[string]string) *player {
	return s.seat(s.connect(remote.Options{Name: name, Enter: create(protocol.Plan{Private: true, Options: options})}))
}

func TestEachBoardRanksItsOwnRuns(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		const sly = "');DELETE--"
		s.finish(s.joinAlone("Ann"), "/lab:win 50")
		s.finish(s.joinAlone(sly), "/lab:win 90")
		s.restart()
		want := protocol.Result{
			Score: 50,
			Run:   3,
			Rank:  3,
			Best:  []protocol.Entry{{Names: sly, Score: 90}, {Names: "Ann", Score: 50}, {Names: "Cy", Score: 50}},
		}
		if diff := cmp.Diff(want, s.finish(s.joinAlone("Cy"), "/lab:win 50")); diff != "" {
			s.Error(diff)
		}
		expectFirst := func(p *player, names string) {
			s.Helper()
			if got := s.finish(p, "/lab:win 1"); got.Rank != 1 || len(got.Best) != 1 || got.Best[0].Names != names {
				s.Errorf("%s have no board of their own: %+v", names, got)
			}
		}
		expectFirst(s.withOptions("Hard", map[string]string{"difficulty": "hard"}), "Hard")

		team := s.joinAlone("One")
		s.seat(s.connect(remote.Options{Name: "Two", Enter: team.room()})).Close()
		expectFirst(team, "One, Two")

		appendToLab(s.T, s.settings.Mods, "-- changed")
		s.atTerminal("reload")
		expectFirst(s.joinAlone("Modded"), "Modded")
	})
}

func TestWhatHappensBeforeTheStartIsNoPartOfARun(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		ann := s.enterUnready("Ann", create(protocol.Plan{}))
		s.atTerminal("reload")
		s.run(1)
		bo := s.enterUnready("Bo", ann.room())
		bo.Ready()
		s.until("Bo to be ready", func() bool { return ann.LobbyState().Room.Members[1].Ready })
		bo.Close()
		s.until("Bo to go", func() bool { return len(ann.LobbyState().Room.Members) == 1 })
		ann.unready = false
		if got := s.finish(s.seat(ann), "/lab:win 1"); got.Rank != 1 || got.Best[0].Names != "Ann" {
			s.Errorf("the result is %+v", got)
		}
	})
}

func TestAnUnrankedRunIsToldWhyAtOnceAndGoesOnNoBoard(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		for reason, change := range map[string]func(*player){
			"lives":     nil,
			"slowed":    func(p *player) { p.SetSpeed(50) },
			"reloaded":  func(*player) { s.atTerminal("reload") },
			"lab:cheat": func(p *player) { s.atTerminal("lab:cheat " + p.room().Room) },
		} {
			var p *player
			if change == nil {
				p = s.withOptions("Ann", map[string]string{"lives": "9"})
			} else {
				p = s.joinAlone("Ann")
				change(p)
			}
			s.expectChat(p, "This run is unranked, because")
			got := s.finish(p, "/lab:win 9")
			isExplained := p.hasChat(reason) && strings.Contains(got.Unranked, reason)
			if !isExplained || got.Rank != 0 || len(got.Best) != 0 {
				s.Errorf("%s: the result is %+v", reason, got)
			}
		}
		paused := s.joinAlone("Bo")
		paused.SetSpeed(0)
		s.run(2)
		paused.SetSpeed(100)
		if got := s.finish(paused, "/lab:win 1"); got.Rank != 1 {
			s.Errorf("after a pause, the result is %+v", got)
		}
	})
}

func TestTheStoreOutlivesTheServerAndIsInTheInputLog(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		key, _ := newKey()
		for visits := range int64(3) {
			if got := s.finish(s.seat(s.connect(remote.Options{Key: key})), "/lab:visit"); got.Score != visits+1 {
				s.Errorf("visit %d was counted as %d", visits+1, got.Score)
			}
			s.restart()
		}
		db, err := storage.OpenForReading(s.dataDir)
		must(s.T, err)
		defer db.Close()
		run, data, err := db.Run(2)
		must(s.T, err)
		log, err := engine.DecodeLog(data)
		must(s.T, err)
		library, err := engine.OpenLibrary(os.DirFS(s.settings.Base), s.settings.Mods, nil)
		must(s.T, err)
		replay, err := engine.NewReplay(library, log, engine.Setup{})
		must(s.T, err)
		defer replay.Match().Close()
		for !replay.Done() {
			must(s.T, replay.Step())
		}
		if got := replay.Match().Standing(); got.Score != 2 || run.Score != 2 || got.Board != run.Options {
			s.Errorf("%+v plays again as %+v", run, got)
		}
	})
}
