package server_test

import (
	"crypto/ed25519"
	"database/sql"
	"encoding/binary"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/server/storage"
)

func keyOf(name string) ed25519.PrivateKey {
	return ed25519.NewKeyFromSeed([]byte(strings.Repeat(name, ed25519.SeedSize))[:ed25519.SeedSize])
}

func (s *fixture) joinAs(name string, enter protocol.Enter) *player {
	s.Helper()
	return s.seat(s.connect(remote.Options{Name: name, Key: keyOf(name), Enter: enter}))
}

// returnAs dials again, as a client does, for one whose server has stopped.
func (s *fixture) returnAs(name string, gone *player) *player {
	s.Helper()
	s.until("the old connection to close", func() bool { return gone.Phase() == remote.Closed })
	way := remote.RejoinAfter(gone.Err(), gone.LobbyState(), time.Now())
	if way == nil || !way.Journaled {
		s.Fatalf("%s would not wait for the server, after: %v", name, gone.Err())
	}
	return s.connect(remote.Options{Name: name, Key: keyOf(name), Enter: way.Enter})
}

func (p *player) isPlayingOn() bool { return p.Phase() == remote.Playing && !p.LobbyState().Resuming() }

func (p *player) heard(text string) bool {
	return slices.ContainsFunc(p.LobbyState().Chat, func(c protocol.Chat) bool { return strings.Contains(c.Text, text) })
}

func (s *fixture) earn(p *player, points, report string) {
	s.Helper()
	p.Say("/lab:earn " + points)
	s.until(report, func() bool { return s.logged(report) > 0 })
}

// changeDatabase is for a server that has stopped.
func (s *fixture) changeDatabase(statement string) {
	db, err := sql.Open("sqlite", filepath.Join(s.dataDir, storage.FileName))
	must(s.T, err)
	defer db.Close()
	_, err = db.Exec(statement)
	must(s.T, err)
}

func TestAMatchGoesOnAfterARestartAndRepeatsNothing(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		ann := s.joinAs("Ann", create(protocol.Plan{Private: true}))
		bo := s.joinAs("Bo", ann.room())
		s.hold(bo, right, 30)
		s.hold(bo, motion.Controls{}, 30)
		s.earn(bo, "40", "Bo has earned 40 in 1")
		code := ann.LobbyState().Room.ID
		_, stoodAt := ann.ship(2)
		stoppedAt := ann.scene().Tick()
		s.restart()

		bo = s.seat(s.returnAs("Bo", bo))
		s.run(10)
		if !bo.LobbyState().Resuming() || bo.scene().Tick() > stoppedAt+10 {
			s.Fatalf("it went on to tick %d, from %d, without its other player", bo.scene().Tick(), stoppedAt)
		}
		ann = s.seat(s.returnAs("Ann", ann))
		s.until("a countdown", func() bool { return time.Until(ann.LobbyState().StartsAt) > 2*time.Second })
		s.until("play", ann.isPlayingOn)
		_, standsAt := ann.ship(2)
		if ann.LobbyState().Room.ID != code || ann.Seat() != 1 || bo.Seat() != 2 || standsAt != stoodAt {
			s.Errorf("in room %s, the seats are %d and %d, and Bo has gone from %v to %v",
				ann.LobbyState().Room.ID, ann.Seat(), bo.Seat(), stoodAt, standsAt)
		}
		s.earn(ann, "2", "Ann has earned 42 in 2")
		result := s.finish(ann, "/lab:end")
		if result.Score != 42 || result.Rank != 1 || result.Best[0].Names != "Ann, Bo" || s.logged("Bo has earned") != 1 {
			s.Errorf("the result is %+v, and Bo's line was logged %d times", result, s.logged("Bo has earned"))
		}
		s.restart()
		s.run(1)
		if rooms := s.atTerminal("rooms"); !strings.Contains(rooms, "no rooms") {
			s.Errorf("a match that had ended is back:\n%s", rooms)
		}
	})
}

func TestAResumedMatchWaitsOnlySoLongForItsPlayers(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		ann := s.joinAs("Ann", create(protocol.Plan{Private: true}))
		s.joinAs("Bo", ann.room())
		s.joinAs("Cy", create(protocol.Plan{Private: true}))
		s.run(1)
		s.restart()
		ann = s.returnAs("Ann", ann)
		s.until("play without Bo", ann.isPlayingOn)
		for range 7 {
			s.run(30)
		}
		s.restart()
		s.run(1)
		if rooms := s.atTerminal("rooms"); strings.Contains(rooms, "Bo") || strings.Contains(rooms, "Cy") {
			s.Errorf("those who never came back are still kept:\n%s", rooms)
		}
	})
}

func TestAReloadedMatchGoesOnWithModsThatAreNoLongerInstalled(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		ann := s.joinAs("Ann", create(protocol.Plan{Private: true}))
		s.earn(ann, "1", "Ann has earned 1 in 1")
		appendToLab(s.T, s.settings.Mods, `open("lab:new", function() print("still at " .. world.score) end)`)
		s.atTerminal("reload")
		s.until("the reload", func() bool { return s.logged("msg=reloaded") == 1 })
		s.run(1)
		s.stop()
		must(s.T, os.RemoveAll(filepath.Join(s.settings.Mods, "lab")))
		s.settings.Game = "arena:duel"
		s.start()

		ann = s.returnAs("Ann", ann)
		s.until("play", ann.isPlayingOn)
		ann.Say("/lab:new")
		s.until("the new command", func() bool { return s.logged("still at 1") == 1 })
		s.earn(ann, "1", "Ann has earned 2 in 2") // it still has its store
		if result := s.finish(ann, "/lab:end"); !strings.Contains(result.Unranked, "reloaded") {
			s.Errorf("the result is %+v", result)
		}
	})
}

func TestAJournalThatIsCutShortResumesFromItsGoodPart(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		ann := s.joinAs("Ann", create(protocol.Plan{Private: true}))
		s.earn(ann, "7", "Ann has earned 7")
		s.run(5)
		stoppedAt := ann.scene().Tick()
		s.stop()
		s.changeDatabase(`UPDATE journal_parts SET part = substr(part, 1, 3)
			WHERE number = (SELECT max(number) - 4 FROM journal_parts)`)
		s.start()

		ann = s.seat(s.returnAs("Ann", ann))
		if lost := stoppedAt - ann.scene().Tick(); lost < 60 || lost > 200 {
			s.Errorf("it has gone back by %d ticks", lost)
		}
		s.until("play", ann.isPlayingOn)
		s.run(1)
		s.restart() // the journal is whole again
		ann = s.returnAs("Ann", ann)
		s.until("play", ann.isPlayingOn)
		if result := s.finish(ann, "/lab:end"); result.Score != 7 || result.Rank != 1 {
			s.Errorf("the result is %+v", result)
		}
	})
}

// changeSeed makes the one journal that of a match which cannot have happened.
func (s *fixture) changeSeed() {
	db, err := storage.Open(s.dataDir)
	must(s.T, err)
	defer db.Close()
	journals, err := db.Journals()
	must(s.T, err)
	log, err := engine.DecodeJournal(journals[0].Log)
	must(s.T, err)
	log.Seed++
	body := log.Encode()
	part := binary.BigEndian.AppendUint32(binary.AppendUvarint(nil, uint64(len(body))), crc32.ChecksumIEEE(body))
	change := &storage.JournalChange{Part: append(part, body...), IsWhole: true}
	_, err = db.Write(storage.Batch{Journals: map[string]*storage.JournalChange{journals[0].ID: change}})
	must(s.T, err)
}

func TestAJournalThatCannotBeResumedIsKeptAndScoresNothing(t *testing.T) {
	for reason, spoil := range map[string]func(*fixture){
		"diverges from its log":  (*fixture).changeSeed,
		"damaged from its start": func(s *fixture) { s.changeDatabase("UPDATE journal_parts SET part = x'0102'") },
	} {
		t.Run(reason, func(t *testing.T) {
			simulateWith(t, lab(t), func(s *simulation) {
				ann := s.joinAs("Ann", create(protocol.Plan{Private: true}))
				s.earn(ann, "7", "Ann has earned 7")
				code := ann.LobbyState().Room.ID
				s.stop()
				spoil(s.fixture)
				s.start()

				ann = s.returnAs("Ann", ann)
				ann.unready = true
				s.until("the reason", func() bool { return ann.heard(reason) && ann.Phase() == remote.Loaded })
				if room := ann.LobbyState().Room; room.ID != code || room.Playing || room.Resuming {
					s.Errorf("the room is %+v", room)
				}
				ann.unready = false
				if result := s.finish(s.seat(ann), "/lab:win 3"); result.Run != 1 {
					s.Errorf("the next match's result is %+v", result)
				}
				s.restart()
				s.run(1)
				kept, _ := os.ReadDir(filepath.Join(s.dataDir, "unresumed"))
				if len(kept) != 1 || s.logged("cannot resume") != 1 {
					s.Errorf("it was tried %d times, and kept as %v", s.logged("cannot resume"), kept)
				}
			})
		})
	}
}

func TestASeatInTheLastMatchIsNoneInTheOneThatIsResumed(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		ann := s.joinAs("Ann", create(protocol.Plan{Private: true}))
		bo := s.joinAs("Bo", ann.room())
		bo.Say("/lab:end")
		s.until("the outcome", func() bool { return bo.scene().Stage().Outcome != "" })
		bo.PlayAgain() // while Ann looks at the results, from seat 1
		s.until("Bo's next match", func() bool { return bo.Phase() == remote.Playing && bo.Seat() == 1 })
		s.run(1)
		s.restart()

		bo, ann = s.returnAs("Bo", bo), s.returnAs("Ann", ann)
		s.until("play", func() bool { return ann.isPlayingOn() && bo.isPlayingOn() })
		if bo.Seat() != 1 || ann.Seat() != 2 {
			s.Errorf("Bo has seat %d, and Ann seat %d", bo.Seat(), ann.Seat())
		}
	})
}
