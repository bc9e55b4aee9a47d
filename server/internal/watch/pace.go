package watch

import (
	"slices"
	"strings"
	"time"

	"github.com/perilune-engine/perilune/engine"
)

const (
	// readSpan bridges the steps of one save. The mods are read after it, while saveSpan runs out.
	readSpan = 30 * time.Millisecond
	// saveSpan is how long a save waits for a further write, which would make it the first of a run.
	// It is as long as it can be: the rest of a reload takes about half of the 250 ms that are allowed.
	saveSpan = 115 * time.Millisecond
	// runSpan is the pause that ends a run of writes, such as a download or a copy.
	runSpan = 750 * time.Millisecond
	// hollowSpan is how long an emptied file or a missing mod is given to come back. Either would
	// load well, and take with it everything that it had defined.
	hollowSpan = time.Second
	// patience is how long writes that change no further file can hold up a reload. Something may be logging.
	patience = 10 * time.Second
)

// pace decides when what has been read is whole. A run of writes is one that goes on from file to file.
type pace struct {
	lastWrite   time.Time
	files       []string  // that the last reading to find any found changed
	filesRead   time.Time // when that was
	grew        time.Time // when a reading last found a further file changed
	hollowSince time.Time
	inRun       bool
	pending     bool // files have not been reloaded yet
}

func (p *pace) wrote(now time.Time) { p.lastWrite = now }

// read takes what a reading found changed since the last reload, and returns when to reload if no write follows.
func (p *pace) read(now time.Time, changes engine.Changes) time.Time {
	if !changes.Hollow {
		p.hollowSince = time.Time{}
	} else if p.hollowSince.IsZero() {
		p.hollowSince = now
	}
	if len(changes.Files) == 0 {
		p.pending, p.inRun = false, false
		return now
	}
	further := slices.ContainsFunc(changes.Files, func(file string) bool { return !slices.Contains(p.files, file) })
	wholeMod := slices.ContainsFunc(changes.Files, func(file string) bool { return !strings.Contains(file, ":") })
	if further || !p.pending {
		p.grew = now
	}
	p.inRun = p.inRun || wholeMod || further && now.Sub(p.filesRead) < runSpan
	p.files, p.filesRead, p.pending = changes.Files, now, true

	quiet := saveSpan
	if p.inRun {
		quiet = runSpan
	}
	due := slices.MinFunc([]time.Time{p.lastWrite.Add(quiet), p.grew.Add(patience)}, time.Time.Compare)
	return slices.MaxFunc([]time.Time{due, p.hollowSince.Add(hollowSpan)}, time.Time.Compare)
}

func (p *pace) reloaded() { p.pending, p.inRun, p.hollowSince = false, false, time.Time{} }
