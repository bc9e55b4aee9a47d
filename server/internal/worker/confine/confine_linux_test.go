package confine

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

const marker = "PERILUNE_TEST_CONFINED"

// attempts is what a worker that a mod had taken over might try. Each is harmless if it works.
var attempts = map[string]func() error{
	"read a file":         func() error { return closed(unix.Open("/proc/self/status", unix.O_RDONLY, 0)) },
	"list a folder":       func() error { return closed(unix.Open(".", unix.O_RDONLY, 0)) },
	"make a file":         func() error { return closed(unix.Open("made", unix.O_CREAT|unix.O_WRONLY, 0o600)) },
	"make a TCP socket":   func() error { return closed(unix.Socket(unix.AF_INET, unix.SOCK_STREAM, 0)) },
	"make a UDP socket":   func() error { return closed(unix.Socket(unix.AF_INET, unix.SOCK_DGRAM, 0)) },
	"make a local socket": func() error { return closed(unix.Socket(unix.AF_UNIX, unix.SOCK_STREAM, 0)) },
	"signal its parent":   func() error { return unix.Kill(parent, 0) },
	"start a program": func() error {
		_, err := syscall.ForkExec("/bin/true", nil, nil)
		return err
	},
	"take 4 GB": func() error {
		_, err := unix.Mmap(-1, 0, 4<<30, unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON|unix.MAP_NORESERVE)
		return err
	},
}

var parent = os.Getppid()

func closed(descriptor int, err error) error {
	if err != nil {
		return err
	}
	return unix.Close(descriptor)
}

func TestMain(m *testing.M) {
	if os.Getenv(marker) == "" {
		m.Run()
		return
	}
	if len(os.Args) > 2 {
		fmt.Println(Self(256 << 20))
	}
	for name, attempt := range attempts {
		if attempt() == nil {
			fmt.Println("it can", name)
		}
	}
	os.Exit(0)
}

func runAttempts(t *testing.T, arguments ...string) string {
	command, err := Command(marker)
	if err != nil {
		t.Fatal(err)
	}
	command.Dir = t.TempDir()
	command.Args = append(command.Args, arguments...)
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return string(output)
}

func TestAConfinedProcessReachesNothing(t *testing.T) {
	if free := runAttempts(t); strings.Count(free, "it can") != len(attempts) {
		t.Fatalf("some attempts fail anyway:\n%s", free)
	}
	confined := runAttempts(t, "confined")
	if strings.Contains(confined, "not seccomp") {
		t.Skip("this kernel gives only: ", confined)
	}
	if strings.Contains(confined, "it can") || !strings.Contains(confined, "256 MB") {
		t.Error(confined)
	}
}

// The watch is for macOS. Linux has the same ps.
func TestTheWatchFindsAProcessThatIsOverItsLimit(t *testing.T) {
	if _, err := exec.LookPath("/bin/ps"); err != nil {
		t.Skip(err)
	}
	limits := make(chan int, 2)
	for _, limit := range []int{1 << 40, 1 << 20} {
		defer watchMemory(os.Getpid(), limit, func() { limits <- limit })()
	}
	select {
	case limit := <-limits:
		if limit != 1<<20 {
			t.Errorf("this test is taken for over %d bytes", limit)
		}
	case <-time.After(time.Minute):
		t.Error("it found nothing")
	}
}
