package engine

import (
	"errors"
	"maps"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/sim"
)

// MaxHistoryBytes is the most in a Save's History: about eight hours of the campaign.
const MaxHistoryBytes = 8 << 20

// Save is what a match can go on from, under any mods and any later Perilune.
type Save struct {
	Data string // a match's Standing.Save
	// History is that match's input log, which holds those of the matches before it. It is only for verifying the
	// run, and may be nil.
	History []byte
}

// Caption returns the game's words for where the run has got to, or "" if Data is none.
func (s Save) Caption() string {
	decoded, _ := sim.DecodeSave(s.Data) // one that is damaged fails when it is played
	return decoded.Caption
}

// Earlier returns the log of the match that made the save which this one goes on from, or nil if there is no save.
// It fails, in words that follow "because", unless the two could be one ranked run.
func (l *Log) Earlier() (*Log, error) {
	if l.Save == "" {
		return nil, nil //nolint:nilnil // most matches have none
	}
	earlier, err := DecodeLog(l.history)
	switch {
	case err != nil || earlier.Unrepeatable:
		return nil, errors.New("what was played before it was saved cannot be verified")
	case earlier.Engine != l.Engine:
		return nil, errors.New("it was saved by another version of Perilune")
	case earlier.Game != l.Game || !maps.Equal(earlier.Options, l.Options):
		return nil, errors.New("it was saved with other options")
	case !slices.EqualFunc(earlier.Mods, l.Mods, haveSameScripts):
		return nil, errors.New("it was saved with other mods")
	}
	return earlier, nil
}
