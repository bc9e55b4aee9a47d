//go:build unix

package bench

import (
	"os"
	"runtime"
	"syscall"
)

// peakMB returns the most memory that a process held.
func peakMB(ended *os.ProcessState) float64 {
	peak := float64(ended.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" { // which counts bytes
		return peak / 1e6
	}
	return peak * 1024 / 1e6
}
