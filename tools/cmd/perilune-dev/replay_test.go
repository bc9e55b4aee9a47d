package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The file is committed, so that a change which would strand players' replays is noticed.
func TestAReplayFromAnEarlierBuildIsDescribed(t *testing.T) {
	const path = "testdata/defeat.rtr"
	r, err := describeReplay(path)
	if err != nil || r.Damage != "" || r.Outcome != "defeat" || r.Players[0] != "Ada" || r.Packets != 400 || r.Embedded != 0 {
		t.Fatalf("got %+v, %v; if the scene's encoding has changed, protocol.Version must too", r, err)
	}
	whole, _ := os.ReadFile(path)
	cut := filepath.Join(t.TempDir(), "cut.rtr")
	if err := os.WriteFile(cut, whole[:len(whole)-3000], 0o644); err != nil {
		t.Fatal(err)
	}
	if r, err := describeReplay(cut); err != nil || !strings.Contains(r.Damage, "cut short") || r.Closed {
		t.Errorf("got %+v, %v", r, err)
	}
}
