// Package confine has the operating system hold a worker: its memory, its life, and what it can reach.
//
// The server calls [Command] and [Started] for each worker, which calls [Self] before it takes any work.
package confine

import (
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
)

// Command returns one that runs this program again, with nothing of the server's environment but one variable.
func Command(variable string) (*exec.Cmd, error) {
	program, err := executable()
	if err != nil {
		return nil, err
	}
	return &exec.Cmd{
		Path:        program,
		Args:        []string{os.Args[0], "worker"}, // only for those who list processes
		Env:         []string{variable + "=1"},
		SysProcAttr: attributes(),
	}, nil
}

// Self confines this process for good, and names the guards that then hold it.
func Self(memoryBytes int) string {
	// A terminal and a service manager signal the workers too, whose matches the server has yet to suspend.
	const hangUp = syscall.Signal(1) // which has no name in a browser
	signal.Ignore(os.Interrupt, syscall.SIGTERM, hangUp)
	return strings.Join(confineSelf(memoryBytes), ", ")
}
