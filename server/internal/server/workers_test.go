//go:build unix

package server_test

import (
	"fmt"
	"strings"
	"syscall"
	"testing"
	"time"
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
