// Package localserver runs perilune-server as a child, for play on this computer.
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
	program = "perilune-server"
	// startWithin and stopWithin are for a server that hangs.
	startWithin = time.Minute
	stopWithin  = 3 * time.Second
)

var listening = regexp.MustCompile(`msg=listening .*\baddress=(\S+)`)

// Server is a child process. It ends when its standard input closes, and so with
// this process, however that ends.
type Server struct {
	address atomic.Pointer[string]
	stop    context.CancelCauseFunc
	ended   chan struct{}
	err     error // valid once ended is closed
}

// Start starts a server, on loopback unless more of its flags say otherwise. It copies the server's
// output to log. It does not wait, and the server must be stopped.
func Start(flags []string, log io.Writer) *Server {
	ctx, stop := context.WithCancelCause(context.Background())
	s := &Server{stop: stop, ended: make(chan struct{})}
	go func() {
		defer close(s.ended)
		s.err = s.run(ctx, flags, log)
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
func find() (string, error) {
	if self, err := os.Executable(); err == nil {
		if path, err := exec.LookPath(filepath.Join(filepath.Dir(self), program)); err == nil {
			return path, nil
		}
	}
	path, err := exec.LookPath(program)
	if err != nil {
		const advice = "put it beside this program or on your PATH"
		return "", fmt.Errorf("cannot find %s, which runs the game on this computer: %s", program, advice)
	}
	return path, nil
}

func (s *Server) run(ctx context.Context, flags []string, log io.Writer) error {
	path, err := find()
	if err != nil {
		return err
	}
	child := exec.CommandContext(ctx, path, append([]string{"--child"}, flags...)...)
	child.SysProcAttr = withoutConsole()
	stdin, inErr := child.StdinPipe()
	stderr, outErr := child.StderrPipe()
	if err = errors.Join(inErr, outErr); err == nil {
		child.Cancel = stdin.Close
		child.WaitDelay = stopWithin
		err = child.Start()
	}
	if err != nil {
		return fmt.Errorf("cannot start %s: %w", path, err)
	}
	overdue := time.AfterFunc(startWithin, func() {
		if s.address.Load() == nil {
			s.stop(fmt.Errorf("%s did not start within %v", path, startWithin))
		}
	})
	defer overdue.Stop()

	cause := s.copyLog(stderr, log)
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
func (s *Server) copyLog(stderr io.Reader, log io.Writer) (cause string) {
	lines := bufio.NewReader(stderr)
	for {
		line, err := lines.ReadString('\n')
		_, _ = io.WriteString(log, line) // a log that nobody can read must not stop the game
		if found := listening.FindStringSubmatch(line); found != nil {
			s.address.CompareAndSwap(nil, &found[1])
		}
		if rest, is := strings.CutPrefix(line, program+": "); is {
			cause = rest
		} else if cause != "" {
			cause += line // a cause may have several lines
		}
		if err != nil {
			return strings.TrimSpace(cause)
		}
	}
}
