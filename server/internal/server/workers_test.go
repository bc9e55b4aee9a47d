//go:build unix

package server_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/server/storage"
)

// busyWorkers returns the process ids of those that have a match.
func (s *fixture) busyWorkers() (pids []int) {
	for line := range strings.Lines(s.atTerminal("workers")) {
		var pid, matches int
		if _, err := fmt.Sscanf(line, "process %d %d matches", &pid, &matches); err == nil && matches > 0 {
			pids = append(pids, pid)
		}
	}
	return pids
}

// signalWorker is for a server whose matches are all in one.
func (s *fixture) signalWorker(signal syscall.Signal) {
	s.Helper()
	pids := s.busyWorkers()
	if len(pids) != 1 {
		s.Fatalf("the workers are\n%s", s.atTerminal("workers"))
	}
	must(s.T, syscall.Kill(pids[0], signal))
}

func TestPlayGoesOnAfterAStall(t *testing.T) {
	s := serve(t, arena(t))
	p := s.join("Ann")
	before := p.View()
	s.signalWorker(syscall.SIGSTOP)
	time.Sleep(time.Second)
	s.signalWorker(syscall.SIGCONT)
	s.until("a fresh timeline", func() bool { return p.View() != before })
	p.controls = right
	s.until("the ship to move", func() bool { _, path := p.ship(1); return path.Origin.X > 400 })
	if s.logged("the match stalled") == 0 {
		t.Error("the stall was not logged")
	}
}

// failWorker signals the one that has some matches, and waits until they have all loaded again.
func (s *fixture) failWorker(pid int, signal syscall.Signal, matches int) {
	s.Helper()
	before := s.logged("match resumed")
	must(s.T, syscall.Kill(pid, signal))
	s.until("the matches to be resumed", func() bool { return s.logged("match resumed") == before+matches })
}

func TestAWorkerThatDiesOrHangsIsReplaced(t *testing.T) {
	for cause, signal := range map[string]syscall.Signal{
		"was killed":     syscall.SIGKILL,
		"crashed":        syscall.SIGABRT,
		"did not answer": syscall.SIGSTOP,
	} {
		t.Run(cause, func(t *testing.T) {
			s := serve(t, lab(t))
			if signal == syscall.SIGSTOP {
				s.settings.Limits.WatchdogSeconds = 4
				s.restart()
			}
			ann, bo := s.joinAlone("Ann"), s.joinAlone("Bo")
			s.earn(ann, "40", "Ann has earned 40 in 1")
			s.hold(ann, motion.Controls{}, 30)
			s.failWorker(s.busyWorkers()[0], signal, 2)
			s.until("a wait", func() bool { return ann.LobbyState().Resuming() && bo.LobbyState().Resuming() })
			s.until("play", func() bool { return ann.isPlayingOn() && bo.isPlayingOn() })
			s.earn(ann, "2", "Ann has earned 42 in 2")
			result := s.finish(ann, "/lab:end")
			if result.Score != 42 || result.Rank != 1 || s.logged("a worker "+cause) != 1 || s.logged("has earned 40") != 1 {
				s.Errorf("the result is %+v, and the log\n%s", result, &s.log)
			}
		})
	}
}

func TestAMatchThatBringsDownItsWorkerTwiceIsClosedAndItsNeighbourGoesOn(t *testing.T) {
	s := serve(t, lab(t))
	ann, bo := s.joinAlone("Ann"), s.joinAlone("Bo")
	s.hold(bo, motion.Controls{}, 30)
	s.failWorker(s.busyWorkers()[0], syscall.SIGABRT, 2)
	apart := s.busyWorkers()
	if len(apart) != 2 {
		t.Fatalf("the suspects are not apart:\n%s", s.atTerminal("workers"))
	}
	must(t, syscall.Kill(apart[0], syscall.SIGABRT)) // the older match's
	s.expectClosed(ann, "for the second time")
	s.until("play", bo.isPlayingOn)
	s.hold(bo, right, 30)
	s.restart()
	s.until("Bo's match", func() bool { return s.logged("match resumed") == 3 })
	if rooms := s.atTerminal("rooms"); strings.Contains(rooms, "Ann") || !strings.Contains(rooms, "Bo") {
		t.Errorf("after a restart, the rooms are\n%s", rooms)
	}
}

func TestOnlyRoomsOfTheSameModsShareAWorker(t *testing.T) {
	settings := lab(t)
	settings.Limits.RoomsPerWorker = 2
	must(t, os.WriteFile(filepath.Join(settings.Mods, "arena", "mod.toml"), []byte("id = 'arena'\nextends = []"), 0o644))
	s := serve(t, settings)
	s.seat(s.connect(remote.Options{Enter: protocol.Enter{Create: &protocol.Plan{Game: "arena:duel"}}}))
	for _, name := range []string{"Ann", "Bo", "Cy"} {
		s.joinAlone(name)
	}
	want := regexp.MustCompile(`(?ms)  2 matches .*lab$.*  1 matches .*lab$`)
	s.until("three workers", func() bool { return len(s.busyWorkers()) == 3 && want.MatchString(s.atTerminal("workers")) })
}

func TestARoomThatOverrunsIsToldAndItsModIsNamed(t *testing.T) {
	settings := lab(t)
	settings.Limits.Instructions = 500_000_000
	settings.Limits.TickInstructions = 500_000_000
	appendToLab(t, settings.Mods, `open("lab:grind", function()
	  while true do
	    local sum = 0
	    for i = 1, 4000000 do sum = sum + i end
	    wait()
	  end
	end)`)
	s := serve(t, settings)
	slow, other := s.joinAlone("Slow"), s.joinAlone("Other")
	slow.Say("/lab:grind")
	s.until("a notice", func() bool { return slow.heard(`its mod "lab" needs more time`) })
	if s.logged(`msg="the match cannot keep up"`) != 1 || s.logged("mod=lab tick=") != 1 || other.heard("slowly") {
		t.Errorf("the other room has read %v, and the log is\n%s", other.LobbyState().Chat, &s.log)
	}
}

func TestAMatchThatIsLeftWhileItsWorkerHangsLeavesNoJournal(t *testing.T) {
	s := serve(t, lab(t))
	ann := s.joinAlone("Ann")
	s.hold(ann, motion.Controls{}, 30)
	pid := s.busyWorkers()[0]
	must(t, syscall.Kill(pid, syscall.SIGSTOP))
	s.atTerminal("kick Ann")
	s.until("the room to close", func() bool { return strings.Contains(s.atTerminal("rooms"), "no rooms") })
	must(t, syscall.Kill(pid, syscall.SIGKILL))
	s.stop()

	db, err := storage.OpenForReading(s.dataDir)
	must(t, err)
	defer db.Close()
	if journals, err := db.Journals(); err != nil || len(journals) != 0 {
		t.Errorf("%d journals are left, and the error is %v", len(journals), err)
	}
}

func TestMatchesWhoseWorkerIsKilledTwiceInARowGoOnApart(t *testing.T) {
	s := serve(t, lab(t))
	ann, bo := s.joinAlone("Ann"), s.joinAlone("Bo")
	s.hold(bo, motion.Controls{}, 30)
	s.failWorker(s.busyWorkers()[0], syscall.SIGKILL, 2)
	s.failWorker(s.busyWorkers()[0], syscall.SIGKILL, 2)
	if len(s.busyWorkers()) != 2 {
		t.Errorf("the workers are\n%s", s.atTerminal("workers"))
	}
	s.until("play", func() bool { return ann.isPlayingOn() && bo.isPlayingOn() })
}
