package watch

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/engine"
)

// write is at a time in milliseconds. One to no file changes nothing that a mod reads.
type write struct {
	at   int
	file string
}

// reloads returns the times, in milliseconds, at which some writes are reloaded.
func reloads(writes []write) (times []int) {
	var d debouncer
	var changes engine.Changes
	start := time.Unix(1e9, 0)
	for i, w := range writes {
		if w.file != "" && !slices.Contains(changes.Files, w.file) {
			changes.Files = append(slices.Clone(changes.Files), w.file)
		}
		now := start.Add(time.Duration(w.at) * time.Millisecond)
		d.wrote(now)
		due := int(d.read(now.Add(readDelay), changes).Sub(start).Milliseconds())
		if len(changes.Files) > 0 && (i == len(writes)-1 || due < writes[i+1].at) {
			times = append(times, due)
			changes = engine.Changes{}
			d.reloaded()
		}
	}
	return times
}

func burst(count, gap int, name func(i int) string) (writes []write) {
	for i := range count {
		writes = append(writes, write{i * gap, name(i)})
	}
	return writes
}

func TestASaveIsReloadedSoonAndABurstOnce(t *testing.T) {
	each := func(i int) string { return fmt.Sprint("m:", i) }
	for name, c := range map[string]struct {
		writes []write
		want   []int
	}{
		"one save":              {burst(1, 0, each), []int{115}},
		"one file, saved often": {burst(3, 300, func(int) string { return "m:a" }), []int{115, 300 + 10, 600 + 10}},
		"files, saved by hand":  {burst(3, 1000, each), []int{115, 1115, 2115}},
		"saved, then formatted": {[]write{{0, "m:a"}, {80, "m:a"}}, []int{195}},
		"twenty files, after an edit of another": {
			append([]write{{-5000, "m:a"}}, burst(20, 100, each)...), []int{-5000 + 115, 1900 + 750},
		},
		"twenty files": {burst(20, 100, each), []int{1900 + 750}},
		"a long burst": {burst(200, 100, each), []int{19900 + 750}},
		"a burst that stalls": {
			[]write{{0, "m:a"}, {100, "m:b"}, {700, "m:c"}, {1300, ""}, {1900, "m:d"}}, []int{2650},
		},
		"a slow burst":      {burst(20, 500, each), []int{115, 9500 + 750}},
		"a new mod, slowly": {burst(20, 500, func(int) string { return "m" }), []int{10010}},
		"beside a log": {
			append([]write{{0, "m:a"}}, burst(200, 100, func(int) string { return "" })...), []int{10010},
		},
	} {
		if got := reloads(c.writes); !slices.Equal(got, c.want) {
			t.Errorf("%s: reloaded at %v, want %v", name, got, c.want)
		}
	}
}
