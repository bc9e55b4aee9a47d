package confine

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"syscall"

	seccomp "github.com/elastic/go-seccomp-bpf"
	"github.com/elastic/go-seccomp-bpf/arch"
	"github.com/landlock-lsm/go-landlock/landlock"
	landlocksys "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

// lowPriority is a nice value that gives a thread a tenth of the share of others.
const lowPriority = 10

// allowedCalls is what Go's runtime needs, and with cgo the C library's threads, in a process that only computes
// and uses the pipes that it has. Each architecture has only some of them.
var allowedCalls = []string{
	"read", "write", "close", "exit", "exit_group", "restart_syscall",
	"mmap", "mmap2", "munmap", "mprotect", "madvise", "brk", "mincore",
	"futex", "futex_time64", "sched_yield", "sched_getaffinity", "set_robust_list", "rseq",
	"nanosleep", "clock_nanosleep", "clock_gettime", "clock_gettime64", "gettimeofday", "getrusage",
	"epoll_create1", "epoll_ctl", "epoll_wait", "epoll_pwait", "eventfd2",
	"rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "sigaltstack", "getpid", "gettid", "getrandom",
}

// executable names this very program, even once an upgrade has replaced its file.
func executable() (string, error) { return "/proc/self/exe", nil }

// attributes also ends a worker that is too stuck to notice that its input has.
func attributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} }

// Started does nothing here, where a worker caps its own memory.
func Started(*os.Process, int, func()) (release func(), _ error) { return func() {}, nil }

// LowerThreadPriority makes the calling thread yield to all others.
func LowerThreadPriority() {
	_ = unix.Setpriority(unix.PRIO_PROCESS, 0, lowPriority) // it fails only if the priority is lower already
}

func confineSelf(memoryBytes int) (guards []string) {
	_ = os.WriteFile("/proc/self/comm", []byte("perilune-worker"), 0) // or else it is listed as "exe"
	for _, guard := range []struct {
		name  string
		apply func() error
	}{
		{fmt.Sprintf("%d MB of memory", memoryBytes>>20), func() error { return limitMemory(memoryBytes) }},
		{"Landlock", applyLandlock},
		{"seccomp", applySeccomp},
	} {
		if err := guard.apply(); err != nil {
			guards = append(guards, fmt.Sprintf("not %s (%v)", guard.name, err))
		} else {
			guards = append(guards, guard.name)
		}
	}
	return guards
}

// limitMemory counts what is mapped for writing, and not the address space that Go only reserves.
func limitMemory(bytes int) error {
	if err := unix.Setrlimit(unix.RLIMIT_CORE, &unix.Rlimit{}); err != nil {
		return err
	}
	limit := uint64(bytes) * shadowFactor
	return unix.Setrlimit(unix.RLIMIT_DATA, &unix.Rlimit{Cur: limit, Max: limit})
}

// applyLandlock allows no path and no port, by as much of Landlock as the kernel has.
func applyLandlock() error {
	if _, err := landlocksys.LandlockGetABIVersion(); err != nil {
		return fmt.Errorf("the kernel lacks it: %w", err)
	}
	return landlock.V6.BestEffort().Restrict()
}

func applySeccomp() error {
	info, err := arch.GetInfo(runtime.GOARCH)
	if err != nil {
		return err
	}
	isUnknown := func(name string) bool {
		_, known := info.SyscallNames[name]
		return !known
	}
	onlyIf := func(name string, argument uint32, test seccomp.Operation, value int) seccomp.NameWithConditions {
		condition := seccomp.Condition{Argument: argument, Operation: test, Value: uint64(value)}
		return seccomp.NameWithConditions{Name: name, Conditions: seccomp.ArgumentConditions{condition}}
	}
	groups := []seccomp.SyscallGroup{
		// A filter cannot see clone3's flags. Told that there is no such call, the C library uses clone.
		{Action: seccomp.ActionErrno | seccomp.Action(unix.ENOSYS), Names: []string{"clone3"}},
		{
			Action: seccomp.ActionAllow,
			Names:  slices.DeleteFunc(slices.Clone(allowedCalls), isUnknown),
			NamesWithCondtions: []seccomp.NameWithConditions{
				onlyIf("clone", 0, seccomp.BitsSet, unix.CLONE_THREAD),
				onlyIf("tgkill", 0, seccomp.Equal, os.Getpid()),
				onlyIf("setpriority", 1, seccomp.Equal, 0), // of the calling thread
			},
		},
	}
	return seccomp.LoadFilter(seccomp.Filter{
		NoNewPrivs: true,
		Flag:       seccomp.FilterFlagTSync,
		Policy:     seccomp.Policy{DefaultAction: seccomp.ActionErrno, Syscalls: groups},
	})
}
