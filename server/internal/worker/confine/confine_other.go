//go:build unix && !linux

package confine

import (
	"fmt"
	"os"
	"syscall"
)

func executable() (string, error) { return os.Executable() }

func attributes() *syscall.SysProcAttr { return nil }

// Started watches a worker's memory, which this system will not cap. It calls exceeded if that is over the limit.
func Started(process *os.Process, memoryBytes int, exceeded func()) (release func(), _ error) {
	return watchMemory(process.Pid, memoryBytes, exceeded), nil
}

func confineSelf(memoryBytes int) []string {
	return []string{fmt.Sprintf("%d MB of memory, by the server's watch", memoryBytes>>20)}
}

// LowerThreadPriority does nothing here, where only whole processes have priorities.
func LowerThreadPriority() {}
