package worker

import (
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"syscall"

	"github.com/perilune-engine/perilune/server/internal/worker/child"
	"github.com/perilune-engine/perilune/server/internal/worker/confine"
)

// maxLastWords is how much of what a worker prints as it dies is logged. The cause comes first.
const maxLastWords = 4 << 10

// program is a worker that has been started.
type program struct {
	pid  int
	in   io.Writer
	out  io.Reader
	kill func()
	// wait returns how it has ended, once out has.
	wait func() exit
}

// exit is how a worker has ended.
type exit struct {
	wasKilled bool // as against ending by itself
	reason    string
	lastWords string
}

// launchProcess calls overLimit if the server's watch finds that it has too much memory.
func launchProcess(memoryBytes int, overLimit func()) (*program, error) {
	command, err := confine.Command(child.Marker)
	if err != nil {
		return nil, err
	}
	var lastWords firstBytes
	command.Stderr = &lastWords
	in, inErr := command.StdinPipe()
	out, outErr := command.StdoutPipe()
	if err = errors.Join(inErr, outErr); err == nil {
		err = command.Start()
	}
	if err != nil {
		return nil, err
	}
	kill := func() { _ = command.Process.Kill() } // it may have ended already
	release, err := confine.Started(command.Process, memoryBytes, overLimit)
	if err != nil {
		kill()
		return nil, errors.Join(err, command.Wait())
	}
	wait := func() exit {
		defer release()
		return describeExit(command.Wait(), lastWords.String())
	}
	return &program{pid: command.Process.Pid, in: in, out: out, kill: kill, wait: wait}, nil
}

// describeExit takes a worker for killed unless it has said why it died, as Go's runtime always does.
func describeExit(err error, lastWords string) exit {
	failure, _ := errors.AsType[*exec.ExitError](err)
	isSignalled := false
	if failure != nil {
		status, _ := failure.Sys().(syscall.WaitStatus)
		isSignalled = status.Signaled() && status.Signal() != syscall.SIGKILL
	}
	switch {
	case strings.Contains(lastWords, "out of memory") || strings.Contains(lastWords, "cannot allocate memory"):
		return exit{reason: "ran out of memory", lastWords: lastWords}
	case lastWords != "" || isSignalled:
		return exit{reason: fmt.Sprintf("crashed (%v)", err), lastWords: lastWords}
	}
	return exit{wasKilled: true, reason: "was killed"}
}

// firstBytes keeps the start of what it is given.
type firstBytes struct{ strings.Builder }

func (f *firstBytes) Write(data []byte) (int, error) {
	f.Builder.Write(data[:min(len(data), maxLastWords-f.Len())])
	return len(data), nil
}

func launchGoroutines() *program {
	childIn, in := io.Pipe()
	out, childOut := io.Pipe()
	served := make(chan error, 1)
	go func() { served <- child.Serve(childIn, childOut) }()
	kill := func() {
		in.Close()
		childOut.Close()
	}
	wait := func() exit { return exit{wasKilled: true, reason: fmt.Sprintf("stopped (%v)", <-served)} }
	return &program{in: in, out: out, kill: kill, wait: wait}
}
