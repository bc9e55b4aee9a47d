package watch

import (
	"slices"
	"strings"
	"time"

	"github.com/perilune-engine/perilune/engine"
)

const (
	// readDelay bridges the steps of one save. The mods are read after it, while saveDelay runs out.
	readDelay = 10 * time.Millisecond
	// saveDelay is how long a file's first save waits for a further write, which would make it the first of a burst.
	saveDelay = 115 * time.Millisecond
	// workTime is for how long after that the file is taken to be open in an editor, and its saves do not wait.
	workTime = 30 * time.Minute
	// burstDelay is the pause that ends a burst of writes, such as a download or a copy.
	burstDelay = 750 * time.Millisecond
	// emptiedDelay is how long an emptied file or a missing mod is given to come back. Either would
	// load well, and take with it everything that it had defined.
	emptiedDelay = time.Second
	// maxDelay is how long writes that change no further file can hold up a reload. Something may be logging.
	maxDelay = 10 * time.Second
)

// debouncer decides when the writing is over. A burst is writes that go on from file to file.
type debouncer struct {
	lastWrite   time.Time
	files       []string  // that had changed, at the last read that found any
	filesReadAt time.Time // of that read
	grewAt      time.Time // when a read last found a further file changed
	emptiedAt   time.Time
	inBurst     bool
	pending     bool                 // files have not been reloaded yet
	savedAlone  map[string]time.Time // when each file last was
}

func (d *debouncer) wrote(now time.Time) { d.lastWrite = now }

// read takes what has changed since the last reload, and returns when to reload if no write follows.
func (d *debouncer) read(now time.Time, changes engine.Changes) time.Time {
	if !changes.MaybeMidSave {
		d.emptiedAt = time.Time{}
	} else if d.emptiedAt.IsZero() {
		d.emptiedAt = now
	}
	if len(changes.Files) == 0 {
		d.pending = false
		d.inBurst = false
		return now
	}
	grew := slices.ContainsFunc(changes.Files, func(file string) bool { return !slices.Contains(d.files, file) })
	hasWholeMod := slices.ContainsFunc(changes.Files, func(file string) bool { return !strings.Contains(file, ":") })
	if grew || !d.pending {
		d.grewAt = now
	}
	if hasWholeMod || grew && now.Sub(d.filesReadAt) < burstDelay {
		d.inBurst = true
	}
	d.files = changes.Files
	d.filesReadAt = now
	d.pending = true
	return d.due()
}

func (d *debouncer) due() time.Time {
	due := d.lastWrite.Add(saveDelay)
	if d.inBurst {
		due = d.lastWrite.Add(burstDelay)
	} else if d.isBeingEdited() {
		due = d.lastWrite.Add(readDelay)
	}
	if latest := d.grewAt.Add(maxDelay); due.After(latest) {
		due = latest
	}
	if earliest := d.emptiedAt.Add(emptiedDelay); due.Before(earliest) {
		due = earliest
	}
	return due
}

// isBeingEdited tells whether all that has changed is one file, which was lately saved alone.
func (d *debouncer) isBeingEdited() bool {
	return len(d.files) == 1 && d.lastWrite.Sub(d.savedAlone[d.files[0]]) < workTime
}

func (d *debouncer) reloaded() {
	if len(d.files) > 1 || d.savedAlone == nil {
		d.savedAlone = map[string]time.Time{} // after one update, another is likelier than an edit
	}
	if len(d.files) == 1 {
		d.savedAlone[d.files[0]] = d.lastWrite
	}
	d.pending = false
	d.inBurst = false
	d.emptiedAt = time.Time{}
}
