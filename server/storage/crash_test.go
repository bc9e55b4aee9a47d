//go:build unix

package storage

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"
)

const writeTo, diskIsSmall = "PERILUNE_TEST_WRITE_TO", "PERILUNE_TEST_SMALL_DISK"

// TestMain can also be a process that adds runs until it fails, and prints the number of each that is confirmed.
func TestMain(m *testing.M) {
	if os.Getenv(writeTo) == "" {
		m.Run()
		return
	}
	d, err := Open(os.Getenv(writeTo))
	if err == nil && os.Getenv(diskIsSmall) != "" {
		err = syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 250_000, Max: 250_000})
	}
	for id := int64(0); err == nil; {
		if id, err = addTestRun(d, id); err == nil {
			fmt.Println(id)
		}
	}
	os.Exit(1)
}

// write returns the last run that such a process confirmed. It is told of each.
func write(t *testing.T, each func(*os.Process), environment ...string) (confirmed int64) {
	self, err := os.Executable()
	must(t, err)
	writer := exec.CommandContext(t.Context(), self)
	writer.Env = append(os.Environ(), environment...)
	out, err := writer.StdoutPipe()
	must(t, err)
	must(t, writer.Start())
	for lines := bufio.NewScanner(out); lines.Scan(); each(writer.Process) {
		_, err := fmt.Sscan(lines.Text(), &confirmed)
		must(t, err)
	}
	_ = writer.Wait()
	if confirmed == 0 {
		t.Fatal("no run was confirmed")
	}
	return confirmed
}

func TestAKillLosesNoConfirmedRun(t *testing.T) {
	onlySQLite(t)
	folder := t.TempDir()
	for round := range 20 {
		confirmed := write(t, func(writer *os.Process) {
			time.Sleep(time.Duration(round) * 170 * time.Microsecond) // into another part of the next write
			_ = writer.Kill()
		}, writeTo+"="+folder)
		d := open(t, folder)
		expectWhole(t, d, confirmed)
		must(t, d.Close())
	}
}

func TestAFullDiskLosesNoConfirmedRun(t *testing.T) {
	onlySQLite(t)
	folder := t.TempDir()
	confirmed := write(t, func(*os.Process) {}, writeTo+"="+folder, diskIsSmall+"=1")
	d := open(t, folder)
	_, err := addTestRun(d, 1)
	must(t, err)
	expectWhole(t, d, confirmed+1)
}
