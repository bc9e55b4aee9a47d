//go:build unix

package localserver

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// start runs a shell script in the server's place, until it listens or ends.
func start(t *testing.T, script string, flags ...string) (s *Server, log *strings.Builder, address string, err error) {
	t.Helper()
	dir := t.TempDir()
	t.Setenv("PATH", dir)
	if script != "" {
		if err := os.WriteFile(filepath.Join(dir, "perilune-server"), []byte("#!/bin/sh\n"+script), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	log = &strings.Builder{}
	s = Program{Name: "perilune-server", Log: log}.Start(flags)
	t.Cleanup(s.Stop)
	for address == "" && err == nil { // Start has a time limit of its own
		time.Sleep(5 * time.Millisecond)
		address, err = s.Address()
	}
	return s, log, address, err
}

func TestAServerListensUntilItsInputCloses(t *testing.T) {
	const script = `echo "$@" >&2
echo 'level=INFO msg=listening address=127.0.0.1:4321 game=x' >&2
read -r line
echo bye >&2`
	s, log, address, err := start(t, script, "--game=x")
	if address != "127.0.0.1:4321" || err != nil {
		t.Fatalf("got %q, %v", address, err)
	}
	s.Stop()
	if got := log.String(); !strings.HasPrefix(got, "--child --game=x\n") || !strings.HasSuffix(got, "bye\n") {
		t.Errorf("the log is %q", got)
	}
}

func TestAFailureNamesItsCause(t *testing.T) {
	for script, want := range map[string]string{
		`echo msg=loading >&2; echo 'perilune-server: no game "x"' >&2; exit 1`: `the local server stopped: no game "x"`,
		`exit 3`: "the local server stopped: exit status 3",
		``:       "cannot find perilune-server",
	} {
		if _, _, _, err := start(t, script); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", script, err, want)
		}
	}
}
