package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/internal/nettest"
	"github.com/perilune-engine/perilune/internal/pgtest"
	"github.com/perilune-engine/perilune/server/control"
)

// process is a server whose whole log is kept.
type process struct {
	*testing.T
	cmd   *exec.Cmd
	ended chan struct{}
	mutex sync.Mutex
	log   strings.Builder
}

// startProcess returns once the server listens. The command may run on another host of the test's network.
func startProcess(t *testing.T, cmd *exec.Cmd) *process {
	t.Helper()
	p := &process{T: t, cmd: cmd, ended: make(chan struct{})}
	cmd.Stderr, cmd.Cancel = p, nil // it may have to outlast the usual minute
	must(t, cmd.Start())
	go func() {
		_ = cmd.Wait() // its status is in ProcessState
		close(p.ended)
	}()
	t.Cleanup(func() {
		p.kill()
		if p.logged(pgtest.Password)+p.logged("DATA RACE") > 0 {
			t.Error("the log has a password, or a race")
		}
		if t.Failed() {
			t.Logf("%s printed:\n%s", cmd.Args, p.printed())
		}
	})
	nettest.Until(t, "the server listens", func() bool { return p.logged("msg=listening") > 0 })
	return p
}

func (p *process) Write(data []byte) (int, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.log.Write(data)
}

func (p *process) printed() string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.log.String()
}

func (p *process) logged(text string) int { return strings.Count(p.printed(), text) }

// lastLogged returns the time of the last line with a text, or the zero time.
func (p *process) lastLogged(text string) (at time.Time) {
	for line := range strings.Lines(p.printed()) {
		if strings.Contains(line, text) {
			at, _ = time.Parse(time.RFC3339, strings.TrimPrefix(strings.Fields(line)[0], "time="))
		}
	}
	return at
}

func (p *process) kill() {
	_ = p.cmd.Process.Kill() // it may have ended
	<-p.ended
}

func (p *process) hasEnded() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

func (p *process) admin(line string) string {
	p.Helper()
	reply, err := control.Send(filepath.Join(p.cmd.Dir, "data"), control.Request{Line: line})
	must(p.T, err)
	return strings.Join(append(reply.Lines, reply.Error), "\n")
}
