// Package localserver runs perilune-server as a child: for play on this computer, or to install mods.
package localserver

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"time"
)

const (
	// startWithin and stopWithin are for a server that hangs.
	startWithin = time.Minute
	stopWithin  = 3 * time.Second
)

var listening = regexp.MustCompile(`msg=listening .*\baddress=(\S+)`)

// Program is a server's program.
type Program struct {
	Name string    // without any extension
	Log  io.Writer // gets what it prints
}

// Server is a child process. It ends when its standard input closes, and so with
// this process, however that ends.
type Server struct {
	address atomic.Pointer[string]
	stop    context.CancelCauseFunc
	ended   chan struct{}
	err     error // valid once ended is closed
}

// Start starts a server, on loopback unless more of its flags say otherwise. It does not wait, and the
// server must be stopped.
func (p Program) Start(flags []string) *Server {
	ctx, stop := context.WithCancelCause(context.Background())
	s := &Server{stop: stop, ended: make(chan struct{})}
	go func() {
		defer close(s.ended)
		s.err = s.run(ctx, p, flags)
	}()
	return s
}

// Address returns where the server listens, which is empty while it starts, or why it has ended.
func (s *Server) Address() (string, error) {
	select {
	case <-s.ended:
		return "", s.err
	default:
		return *cmp.Or(s.address.Load(), new("")), nil
	}
}

// Stop ends the server, and waits for that.
func (s *Server) Stop() {
	s.stop(errors.New("the local server was stopped"))
	<-s.ended
}

// find looks beside this program, and then on PATH.
func (p Program) find() (string, error) {
	if self, err := os.Executable(); err == nil {
		if path, err := exec.LookPath(filepath.Join(filepath.Dir(self), p.Name)); err == nil {
			return path, nil
		}
	}
	path, err := exec.LookPath(p.Name)
	if err != nil {
		const advice = "put it beside this program or on your PATH"
		return "", fmt.Errorf("cannot find %s, which runs the game on this computer: %s", p.Name, advice)
	}
	return path, nil
}

// command returns a child that ends when its input closes, as that does when ctx ends.
func (p Program) command(ctx context.Context, flags []string) (*exec.Cmd, io.WriteCloser, error) {
	path, err := p.find()
	if err != nil {
		return nil, nil, err
	}
	child := exec.CommandContext(ctx, path, append([]string{"--child"}, flags...)...)
	child.SysProcAttr = withoutConsole()
	stdin, err := child.StdinPipe()
	if err != nil {
		return nil, nil, err
	}
	child.Cancel = stdin.Close
	child.WaitDelay = stopWithin
	return child, stdin, nil
}

func (s *Server) run(ctx context.Context, p Program, flags []string) error {
	child, _, err := p.command(ctx, flags)
	if err != nil {
		return err
	}
	stderr, err := child.StderrPipe()
	if err == nil {
		err = child.Start()
	}
	if err != nil {
		return fmt.Errorf("cannot start %s: %w", child.Path, err)
	}
	overdue := time.AfterFunc(startWithin, func() {
		if s.address.Load() == nil {
			s.stop(fmt.Errorf("%s did not start within %v", child.Path, startWithin))
		}
	})
	defer overdue.Stop()

	cause := s.copyLog(stderr, p)
	err = child.Wait()
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case cause == "":
		cause = fmt.Sprint(cmp.Or(err, errors.New("it gave no reason")))
	}
	return errors.New("the local server stopped: " + cause)
}

// copyLog copies the server's log to its end, and returns the cause of a failure if it gave one.
func (s *Server) copyLog(stderr io.Reader, p Program) (cause string) {
	lines := bufio.NewReader(stderr)
	for {
		line, err := lines.ReadString('\n')
		_, _ = io.WriteString(p.Log, line) // a log that nobody can read must not stop the game
		if found := listening.FindStringSubmatch(line); found != nil {
			s.address.CompareAndSwap(nil, &found[1])
		}
		if rest, is := strings.CutPrefix(line, p.Name+": "); is {
			cause = rest
		} else if cause != "" {
			cause += line // a cause may have several lines
		}
		if err != nil {
			return strings.TrimSpace(cause)
		}
	}
}
