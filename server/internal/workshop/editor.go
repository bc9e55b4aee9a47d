package workshop

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	maxUndo = 200
	// The ranges of a key, which are within those of define.path.
	farthest   = 1e6
	latest     = 3600
	maxEvent   = 64
	maxFrame   = 65536
	leastScale = 0.01
	mostScale  = 100
)

// pathID is an id whose name is safe as a file's, on any system.
var pathID = regexp.MustCompile(`^([a-z0-9_]{1,64}):([a-z0-9_]{1,64})$`)

// Editor is one person's path, as they edit it. It belongs to one goroutine.
type Editor struct {
	// Find returns a path of the match and the file that defines it, as MOD:FILE, or "" if there is none.
	Find func(id string) (track motion.Track, file string)
	// Folder returns that of a mod, or says why it cannot be written to.
	Folder func(mod string) (string, error)

	track, saved motion.Track
	past, future []motion.Track
}

// Apply makes an edit, or refuses it and changes nothing.
func (e *Editor) Apply(edit *protocol.Edit) *protocol.Draft {
	draft := &protocol.Draft{Done: edit.Number}
	if err := e.apply(edit, draft); err != nil {
		draft.Refusal = err.Error()
	}
	draft.Track, draft.Unsaved = e.track, !reflect.DeepEqual(e.track, e.saved)
	return draft
}

func (e *Editor) apply(edit *protocol.Edit, draft *protocol.Draft) (err error) {
	if edit.Do == protocol.OpenPath {
		return e.open(edit.Path)
	} else if e.track.ID == "" {
		return errors.New("no path is open")
	}
	next := e.track
	next.Keys = slices.Clone(next.Keys)
	switch edit.Do {
	case protocol.Undo:
		return e.move(&e.past, &e.future, "undo")
	case protocol.Redo:
		return e.move(&e.future, &e.past, "redo")
	case protocol.SavePath:
		draft.File, err = e.save(cmp.Or(edit.Path, next.ID))
		return err
	case protocol.PutKey:
		draft.Touched, err = put(&next, edit.Key)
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
	e.track, e.future = next, nil
	return nil
}

// open keeps what is unsaved of the path that is open already.
func (e *Editor) open(id string) error {
	if id == e.track.ID && id != "" && !reflect.DeepEqual(e.track, e.saved) {
		return nil
	}
	track, file := e.Find(id)
	if file == "" && !pathID.MatchString(id) {
		return fmt.Errorf("there is no path %.80q; a new one is written mod:name, in small letters, digits and _", id)
	}
	e.saved, e.past, e.future = track, nil, nil
	if file == "" {
		track = motion.Track{
			ID:     id,
			Smooth: true,
			Keys: []motion.Key{
				{ID: 1}, {ID: 2, Time: 2, Position: motion.Vec{X: -900}},
				{ID: 3, Time: 4, Position: motion.Vec{X: -2200}},
			},
		}
	}
	e.track = track
	return nil
}

func (e *Editor) move(from, to *[]motion.Track, verb string) error {
	if len(*from) == 0 {
		return errors.New("there is nothing to " + verb)
	}
	last, id := len(*from)-1, e.track.ID
	*to, e.track, *from = append(*to, e.track), (*from)[last], (*from)[:last]
	e.track.ID = id
	return nil
}

// put rounds a key as its file will, so that what is shown is what is saved.
func put(track *motion.Track, key motion.Key) (id int, _ error) {
	round := func(value, steps float64) float64 { return math.Round(value*steps) / steps }
	key.Time, key.Angle, key.Scale = round(key.Time, 100), round(key.Angle, 10), round(key.Scale, 100)
	key.Position = motion.Vec{X: round(key.Position.X, 10), Y: round(key.Position.Y, 10)}
	at := slices.IndexFunc(track.Keys, func(k motion.Key) bool { return k.ID == key.ID })
	switch {
	case key.ID != 0 && at < 0:
		return 0, fmt.Errorf("there is no key %d", key.ID)
	case key.Time < 0 || key.Time > latest || max(key.Position.Len(), math.Abs(key.Angle)) > farthest || key.Frame < 0 || key.Frame > maxFrame,
		key.Scale != 0 && (key.Scale < leastScale || key.Scale > mostScale):
		return 0, errors.New("that value is out of range")
	case len(key.Event) > maxEvent || strings.ContainsFunc(key.Event, func(r rune) bool { return !unicode.IsPrint(r) }):
		return 0, fmt.Errorf("an event's name is plain text of at most %d bytes", maxEvent)
	case slices.ContainsFunc(track.Keys, func(k motion.Key) bool { return k.ID != key.ID && math.Abs(k.Time-key.Time) < 2*motion.KeyGap }):
		return 0, fmt.Errorf("another key is at %v seconds", key.Time)
	case at < 0 && len(track.Keys) == motion.MaxKeys:
		return 0, fmt.Errorf("a path can have at most %d keys", motion.MaxKeys)
	}
	if key.Scale == 1 {
		key.Scale = 0
	}
	if key.Tint == uint32(scene.White) {
		key.Tint = 0
	}
	if at >= 0 {
		track.Keys[at] = key
	} else {
		for key.ID = 1; slices.ContainsFunc(track.Keys, func(k motion.Key) bool { return k.ID == key.ID }); {
			key.ID++
		}
		track.Keys = append(track.Keys, key)
	}
	slices.SortFunc(track.Keys, func(a, b motion.Key) int { return cmp.Compare(a.Time, b.Time) })
	return key.ID, nil
}

// FindPath is an Editor's Find, for the goroutine of a match.
func FindPath(match *engine.Match, id string) (track motion.Track, file string) {
	tracks := match.Catalog().Tracks
	if i := slices.IndexFunc(tracks, func(t motion.Track) bool { return t.ID == id }); i >= 0 {
		track = tracks[i]
		file, _ = match.Source("path", id)
	}
	return track, file
}
