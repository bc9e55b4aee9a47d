package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAReplayThatWasCutShortIsDescribedAsSuch(t *testing.T) {
	whole, err := os.ReadFile(released + "/v1/descent.rtr")
	if err != nil {
		t.Fatal(err)
	}
	cut := filepath.Join(t.TempDir(), "cut.rtr")
	if err := os.WriteFile(cut, whole[:len(whole)-3000], 0o644); err != nil {
		t.Fatal(err)
	}
	if r, err := describeReplay(cut); err != nil || !strings.Contains(r.Damage, "cut short") || r.Closed {
		t.Errorf("got %+v, %v", r, err)
	}
}
