package storage

import (
	"slices"
	"strings"
	"testing"
)

func TestAFloodOfLargeLogsIsBoundedAndLosesNoScore(t *testing.T) {
	const large, flood = 5 << 20, 16
	d := open(t, t.TempDir())
	honest, err := addTestRun(d, 1)
	must(t, err)
	for i := range int64(flood) {
		_, err := d.Write(Batch{Runs: []NewRun{{Run: Run{Score: 100 - i}, InputLog: make([]byte, large)}}})
		must(t, err)
	}
	runs, err := d.LatestRuns(100)
	must(t, err)
	var kept []int64
	for _, r := range runs {
		_, _, err := d.Run(r.ID)
		if err == nil {
			kept = append(kept, r.ID)
		} else if !strings.Contains(err.Error(), "no longer kept") {
			t.Error(err)
		}
	}
	// The two latest, the ten best, and the small one.
	if want := []int64{17, 16, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, honest}; len(runs) != flood+1 || !slices.Equal(kept, want) {
		t.Errorf("of %d runs, %v have their logs, want %v", len(runs), kept, want)
	}
}
