package score

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Plays reads a line of notes, separated by spaces:
//
//	f#5  bb3   a note; c4 is middle C
//	1 3 5 7    that note of the present chord; 8, 10, 12, 14 and 15 are octaves up
//	*          the whole chord
//	r          a rest
//	-          the last note, held on
//	~a5        a note that slides from the last
//	a5:6       six steps long; a length stands until the next is given
func (p *Part) Plays(notes string) Line {
	return Line{part: p, text: notes, readBar: (*lineReader).readNotes}
}

// Hits reads a drum line, such as "X..x..o.". The characters of a bar share it
// evenly: X is loud, x plain, o soft and a full stop silent.
func (p *Part) Hits(grid string) Line {
	return Line{part: p, text: grid, readBar: (*lineReader).readHits}
}

const plainVelocity = 0.75

var velocities = map[rune]float64{'X': 1, 'x': plainVelocity, 'o': 0.4, '.': 0}

type lineReader struct {
	Line
	chords progression
	length float64 // the standing length
	events []event
	last   int // where the events of the last note or chord start
}

// read repeats the line over a range of the section's bars.
func (l Line) read(chords progression, from, to int) ([]event, error) {
	r, bars := lineReader{Line: l, chords: chords, length: 1}, splitBars(l.text)
	if len(chords)%len(bars) != 0 {
		return nil, fmt.Errorf("%d bars do not fit %d bars of chords: %q", len(bars), len(chords), l.text)
	}
	for n := from; n < to; n++ {
		bar := strings.TrimSpace(bars[(n-from)%len(bars)])
		if err := l.readBar(&r, bar, float64(n*stepsPerBar)); err != nil {
			return nil, fmt.Errorf("bar %q: %w", bar, err)
		}
	}
	return r.events, nil
}

func (r *lineReader) readHits(bar string, start float64) error {
	const finestGrid = 96 // thirty-seconds and triplets
	if bar == "" || finestGrid%len(bar) != 0 {
		return fmt.Errorf("%d characters do not divide a bar", len(bar))
	}
	for i, mark := range bar {
		velocity, known := velocities[mark]
		if !known {
			return fmt.Errorf("%q is not a hit", mark)
		}
		if velocity > 0 {
			r.events = append(r.events, event{step: start + float64(i*stepsPerBar)/float64(len(bar)), velocity: velocity})
		}
	}
	return nil
}

func (r *lineReader) readNotes(bar string, start float64) (err error) {
	step := 0.0
	for token := range strings.FieldsSeq(bar) {
		name, length, hasLength := strings.Cut(token, ":")
		if hasLength {
			if r.length, err = strconv.ParseFloat(length, 64); err != nil || !(r.length > 0) {
				return fmt.Errorf("%q is not a length", length)
			}
		}
		if step < stepsPerBar {
			if err := r.readNote(name, start+step); err != nil {
				return err
			}
		}
		step += r.length
	}
	if step != stepsPerBar {
		return fmt.Errorf("it has %v steps, not %d", step, stepsPerBar)
	}
	return nil
}

func (r *lineReader) readNote(name string, step float64) error {
	name, slides := strings.CutPrefix(name, "~")
	switch {
	case name == "r":
		return nil
	case (slides || name == "-") && len(r.events) == 0:
		return errors.New("there is no note to hold or slide from")
	case name == "-":
		for i := r.last; i < len(r.events); i++ {
			r.events[i].steps += r.length
		}
		return nil
	}
	present, previous := r.chords.at(step), r.last
	keys, err := r.keys(name, present)
	if err != nil {
		return err
	}
	r.last = len(r.events)
	for _, key := range keys {
		key += r.shift
		if r.under {
			key = present.under(key)
		}
		note := stroke{key: key, slideFrom: key, steps: r.length}
		if slides {
			note.slideFrom = r.events[previous].key
		}
		r.events = append(r.events, event{step: step, velocity: velocityAt(step), stroke: note})
	}
	return nil
}

// velocityAt leans on the beats, as a player would.
func velocityAt(step float64) float64 {
	return [...]float64{1, 0.8, 0.9, 0.85}[int(step)%4]
}

func (r *lineReader) keys(name string, present chord) ([]int, error) {
	number, notNumber := strconv.Atoi(name)
	if notNumber != nil && name != "*" {
		key, err := parseKey(name)
		return []int{key}, err
	}
	lowest, err := parseKey(r.part.Lowest)
	if err != nil {
		return nil, fmt.Errorf("the part's Lowest: %w", err)
	}
	if name == "*" {
		return present.voicing(lowest), nil
	}
	key, err := present.degree(number, lowest)
	return []int{key}, err
}
