package browserkeys

import (
	"maps"
	"slices"

	"github.com/perilune-engine/perilune/client/internal/input"
)

// editKeys open, change or finish a field, so their order among text matters.
var editKeys = []string{"Backspace", "Delete", "Enter", "Tab", "Escape", "F2", "F4"}

// event is one thing that the keyboard did.
type event struct {
	press, release          string // a key's name
	releaseAll              bool
	replaced, typed, pasted string
}

func (e event) isText() bool { return e.replaced != "" || e.typed != "" || e.pasted != "" }

// queue hands events to frames. A snapshot does not say in which order its parts
// came, so on a slow page, those whose order matters wait for a frame of their own.
type queue struct {
	events    []event
	held      map[string]bool
	lastFrame map[string]bool // the keys that it had down
}

func (q *queue) add(e event) { q.events = append(q.events, e) }

// frame is what a snapshot has been given so far.
type frame struct {
	down            map[string]bool
	edited, hasText bool
	hasPaste        bool
}

func (q *queue) mustWait(e event, f frame) bool {
	if slices.Contains(editKeys, e.press) {
		return f.edited || f.hasText || q.lastFrame[e.press]
	}
	if f.edited {
		return e.isText() || e.press != ""
	}
	return e.isText() && (f.hasPaste || f.hasText && e.replaced != "")
}

// drainInto gives a snapshot the events up to the first that must wait.
func (q *queue) drainInto(now *input.Snapshot) {
	if q.held == nil {
		q.held = map[string]bool{}
	}
	f := frame{down: map[string]bool{}}
	for len(q.events) > 0 {
		e := q.events[0]
		if q.mustWait(e, f) {
			delete(q.held, e.press) // its release may have been missed
			break
		}
		q.events = q.events[1:]
		q.apply(e, &f)
		now.Replaced += e.replaced
		now.Typed = append(now.Typed, []rune(e.typed)...)
		now.Pasted += e.pasted
	}
	maps.Copy(f.down, q.held)
	for name := range f.down {
		now.Down = append(now.Down, input.Button{Device: input.Keyboard, Name: name})
	}
	q.lastFrame = f.down
}

func (q *queue) apply(e event, f *frame) {
	switch {
	case e.releaseAll:
		clear(q.held)
	case e.release != "":
		delete(q.held, e.release)
	case e.press != "":
		q.held[e.press] = true
		maps.Copy(f.down, q.held) // a tap counts, and so does the Ctrl that was held with it
		f.edited = f.edited || slices.Contains(editKeys, e.press)
	}
	f.hasText = f.hasText || e.isText()
	f.hasPaste = f.hasPaste || e.pasted != ""
}
