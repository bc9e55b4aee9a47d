// Package pathedit is the server's half of the workshop's path editor: it applies one person's edits, with undo,
// and saves the path as a file in its mod.
package pathedit

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
)

const maxUndo = 200

// pathID is an id whose name is safe as a file's, on any system.
var pathID = regexp.MustCompile(`^([a-z0-9_]{1,64}):([a-z0-9_]{1,64})$`)

// Editor is one person's path, as they edit it. It belongs to one goroutine.
type Editor struct {
	// Find returns a path of the match and the file that defines it, as MOD:FILE, or "" if there is none.
	Find func(id string) (track motion.Track, file string)
	// Folder returns that of a mod, or says why it cannot be written to.
	Folder func(mod string) (string, error)

	document
	unsaved map[string]document // by id, of the paths that are not open
}

// document is a path with its edits.
type document struct {
	track, saved motion.Track
	past, future []motion.Track // for undo and redo
}

// Apply makes an edit, or refuses it and changes nothing.
func (e *Editor) Apply(edit *protocol.Edit) *protocol.Draft {
	draft := &protocol.Draft{Done: edit.Number}
	if err := e.apply(edit, draft); err != nil {
		draft.Refusal = err.Error()
	}
	draft.Track = e.track
	draft.Unsaved = e.isUnsaved()
	return draft
}

func (d *document) isUnsaved() bool { return !reflect.DeepEqual(d.track, d.saved) }

func (e *Editor) apply(edit *protocol.Edit, draft *protocol.Draft) (err error) {
	if edit.Do == protocol.OpenPath {
		return e.open(edit.Path)
	}
	if e.track.ID == "" {
		return errors.New("no path is open")
	}
	next := e.track
	next.Keys = slices.Clone(next.Keys)
	switch edit.Do {
	case protocol.Undo:
		return e.restore(&e.past, &e.future, "undo")
	case protocol.Redo:
		return e.restore(&e.future, &e.past, "redo")
	case protocol.SavePath:
		draft.File, err = e.save(cmp.Or(edit.Path, next.ID))
		return err
	case protocol.PutKey:
		draft.Touched, err = putKey(&next, edit.Key)
	case protocol.DeleteKey:
		next.Keys = slices.DeleteFunc(next.Keys, func(k motion.Key) bool { return k.ID == edit.Key.ID })
		if len(next.Keys) < 2 {
			err = errors.New("a path needs two keys or more")
		}
	case protocol.ToggleSmooth:
		next.Smooth = !next.Smooth
	case protocol.ToggleLoop:
		next.Loop = !next.Loop
	default:
		err = fmt.Errorf("there is no edit %.20q", edit.Do)
	}
	if err != nil || reflect.DeepEqual(next, e.track) {
		return err
	}
	if !edit.Joins || len(e.past) == 0 {
		e.past = append(e.past[max(0, len(e.past)-maxUndo):], e.track)
	}
	e.track = next
	e.future = nil
	return nil
}

// open keeps what is unsaved, of this path and of the one that was open.
func (e *Editor) open(id string) error {
	track, file := e.Find(id)
	if file == "" && !pathID.MatchString(id) {
		return fmt.Errorf("there is no path %.80q; a new one is written mod:name, in small letters, digits and _", id)
	}
	if e.unsaved == nil {
		e.unsaved = map[string]document{}
	}
	if e.isUnsaved() && len(e.past)+len(e.future) > 0 {
		e.unsaved[e.track.ID] = e.document
	}
	if kept, isKept := e.unsaved[id]; isKept {
		e.document = kept
		delete(e.unsaved, id)
		return nil
	}
	e.document = document{saved: track}
	if file == "" {
		track = motion.Track{
			ID:     id,
			Smooth: true,
			Keys: []motion.Key{
				{ID: 1},
				{ID: 2, Time: 2, Position: motion.Vec{X: -900}},
				{ID: 3, Time: 4, Position: motion.Vec{X: -2200}},
			},
		}
	}
	e.track = track
	return nil
}

// restore takes the path from the top of one stack, and puts the present one on the other.
func (e *Editor) restore(from, to *[]motion.Track, verb string) error {
	if len(*from) == 0 {
		return errors.New("there is nothing to " + verb)
	}
	top := len(*from) - 1
	restored := (*from)[top]
	restored.ID = e.track.ID // it may have been saved under another since
	*from = (*from)[:top]
	*to = append(*to, e.track)
	e.track = restored
	return nil
}
