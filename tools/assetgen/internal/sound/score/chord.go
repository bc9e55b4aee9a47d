package score

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	notePattern  = regexp.MustCompile(`^([a-g])([#b]?)(\d)$`)
	chordPattern = regexp.MustCompile(`^([A-G])([#b]?)(.*)$`)
	accidentals  = map[string]int{"#": 1, "b": -1}

	// qualities holds the semitones from the root to the third, fifth and seventh.
	qualities = map[string][]int{
		"": {0, 4, 7}, "m": {0, 3, 7}, "sus": {0, 5, 7}, "dim": {0, 3, 6, 9},
		"7": {0, 4, 7, 10}, "m7": {0, 3, 7, 10}, "maj7": {0, 4, 7, 11},
	}
)

func pitchClass(letter, accidental string) int {
	return strings.Index("c.d.ef.g.a.b", strings.ToLower(letter)) + accidentals[accidental]
}

// parseKey reads a name such as "f#4" as a MIDI key.
func parseKey(name string) (int, error) {
	match := notePattern.FindStringSubmatch(name)
	if match == nil {
		return 0, fmt.Errorf("%q is not a note", name)
	}
	octave, err := strconv.Atoi(match[3])
	return 12*(octave+1) + pitchClass(match[1], match[2]), err
}

type chord struct {
	root      int
	intervals []int
}

// A progression is the chords of each bar.
type progression [][]chord

func parseChords(text string) (progression, error) {
	var bars progression
	for _, bar := range splitBars(text) {
		var chords []chord
		for name := range strings.FieldsSeq(bar) {
			match := chordPattern.FindStringSubmatch(name)
			if match == nil || qualities[match[3]] == nil {
				return nil, fmt.Errorf("%q is not a chord", name)
			}
			chords = append(chords, chord{pitchClass(match[1], match[2]), qualities[match[3]]})
		}
		if len(chords) == 0 {
			return nil, fmt.Errorf("bar %d has no chord", len(bars)+1)
		}
		bars = append(bars, chords)
	}
	return bars, nil
}

func (p progression) at(step float64) chord {
	bar := p[int(step)/stepsPerBar]
	return bar[int(step)%stepsPerBar*len(bar)/stepsPerBar]
}

func withinOctave(semitones int) int { return (semitones%12 + 12) % 12 }

// degree returns the key of the chord's 1, 3, 5 or 7, or octaves above them
// (8, 10, 12, 14, 15), over the first root from lowest up. A triad's 7 is its 8.
func (c chord) degree(number, lowest int) (int, error) {
	octave, scaleStep := (number-1)/7, (number-1)%7
	if number < 1 || scaleStep%2 == 1 {
		return 0, fmt.Errorf("%d is not a degree of a chord", number)
	}
	interval := 12
	if scaleStep/2 < len(c.intervals) {
		interval = c.intervals[scaleStep/2]
	}
	return lowest + withinOctave(c.root-lowest) + 12*octave + interval, nil
}

// voicing packs the chord into the octave from lowest up, so that voices move little between chords.
func (c chord) voicing(lowest int) (keys []int) {
	for _, interval := range c.intervals {
		keys = append(keys, lowest+withinOctave(c.root+interval-lowest))
	}
	return keys
}

// under returns the highest key of the chord that is at least a minor third below key.
func (c chord) under(key int) int { return slices.Max(c.voicing(key - 14)) }
