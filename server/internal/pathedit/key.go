package pathedit

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// The ranges of a key, which are within those of define.path.
const (
	maxMagnitude  = 1e6 // of its position and its angle
	maxSeconds    = 3600
	maxEventBytes = 64
	maxFrame      = 65536
	minScale      = 0.01
	maxScale      = 100
)

// putKey replaces the key with the same id, or with id 0, adds one. It returns the id.
func putKey(track *motion.Track, key motion.Key) (id int, _ error) {
	key = rounded(key)
	if err := checkKey(track, key); err != nil {
		return 0, err
	}
	if key.Scale == 1 {
		key.Scale = 0
	}
	if key.Tint == uint32(scene.White) {
		key.Tint = 0
	}
	if i := indexOfKey(track, key.ID); i >= 0 {
		track.Keys[i] = key
	} else {
		key.ID = unusedID(track)
		track.Keys = append(track.Keys, key)
	}
	slices.SortFunc(track.Keys, func(a, b motion.Key) int { return cmp.Compare(a.Time, b.Time) })
	return key.ID, nil
}

// rounded returns a key as its file will have it, so that what is shown is what is saved.
func rounded(key motion.Key) motion.Key {
	round := func(value, steps float64) float64 { return math.Round(value*steps) / steps }
	key.Time = round(key.Time, 100)
	key.Angle = round(key.Angle, 10)
	key.Scale = round(key.Scale, 100)
	key.Position = motion.Vec{X: round(key.Position.X, 10), Y: round(key.Position.Y, 10)}
	return key
}

func checkKey(track *motion.Track, key motion.Key) error {
	isNew := indexOfKey(track, key.ID) < 0
	isUnprintable := func(r rune) bool { return !unicode.IsPrint(r) }
	isTooClose := func(k motion.Key) bool { return k.ID != key.ID && math.Abs(k.Time-key.Time) < 2*motion.KeyGap }
	switch {
	case isNew && key.ID != 0:
		return fmt.Errorf("there is no key %d", key.ID)
	case isOutOfRange(key):
		return errors.New("that value is out of range")
	case len(key.Event) > maxEventBytes || strings.ContainsFunc(key.Event, isUnprintable):
		return fmt.Errorf("an event's name is plain text of at most %d bytes", maxEventBytes)
	case slices.ContainsFunc(track.Keys, isTooClose):
		return fmt.Errorf("another key is at %v seconds", key.Time)
	case isNew && len(track.Keys) == motion.MaxKeys:
		return fmt.Errorf("a path can have at most %d keys", motion.MaxKeys)
	}
	return nil
}

func isOutOfRange(key motion.Key) bool {
	badTime := key.Time < 0 || key.Time > maxSeconds
	badPose := max(key.Position.Len(), math.Abs(key.Angle)) > maxMagnitude
	badFrame := key.Frame < 0 || key.Frame > maxFrame
	badScale := key.Scale != 0 && (key.Scale < minScale || key.Scale > maxScale)
	return badTime || badPose || badFrame || badScale
}

func indexOfKey(track *motion.Track, id int) int {
	return slices.IndexFunc(track.Keys, func(k motion.Key) bool { return k.ID == id })
}

func unusedID(track *motion.Track) int {
	id := 1
	for indexOfKey(track, id) >= 0 {
		id++
	}
	return id
}
