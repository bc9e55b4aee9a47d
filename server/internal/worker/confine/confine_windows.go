package confine

import (
	"errors"
	"fmt"
	"os"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var setThreadPriority = windows.NewLazySystemDLL("kernel32.dll").NewProc("SetThreadPriority")

func executable() (string, error) { return os.Executable() }

func attributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS}
}

// Started puts a worker in a job object, which caps its memory, lets it start no program, and ends it with the server.
func Started(process *os.Process, memoryBytes int, _ func()) (release func(), _ error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	release = func() { _ = windows.CloseHandle(job) }
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.ProcessMemoryLimit = uintptr(memoryBytes)
	limits.BasicLimitInformation.ActiveProcessLimit = 1
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_PROCESS_MEMORY |
		windows.JOB_OBJECT_LIMIT_ACTIVE_PROCESS | windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	var assignErr error
	handleErr := process.WithHandle(func(handle uintptr) {
		assignErr = windows.AssignProcessToJobObject(job, windows.Handle(handle))
	})
	if err = errors.Join(err, handleErr, assignErr); err != nil {
		release()
		return nil, err
	}
	return release, nil
}

func confineSelf(memoryBytes int) []string {
	return []string{fmt.Sprintf("%d MB of memory", memoryBytes>>20), "a job object"}
}

// LowerThreadPriority makes the calling thread yield to all others.
func LowerThreadPriority() {
	belowNormal := -1
	_, _, _ = setThreadPriority.Call(uintptr(windows.CurrentThread()), uintptr(belowNormal))
}

// CPUTime returns what this process has used.
func CPUTime() time.Duration {
	var created, exited, kernel, user windows.Filetime
	_ = windows.GetProcessTimes(windows.CurrentProcess(), &created, &exited, &kernel, &user)
	span := func(t windows.Filetime) time.Duration {
		return time.Duration(uint64(t.HighDateTime)<<32|uint64(t.LowDateTime)) * 100
	}
	return span(kernel) + span(user)
}
