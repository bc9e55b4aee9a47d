// Package score is a notation for music, and renders it. Every bar is in 4/4
// and has 16 steps; "|" separates bars.
package score

import (
	"fmt"
	"strings"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/sound/synth"
)

const stepsPerBar = 16

// A Piece is sections played in order.
type Piece struct {
	Tempo    float64 // beats a minute
	Loops    bool
	Sections []Section
}

// A Section is as long as its chords. Lines that are shorter repeat.
type Section struct {
	// Chords are names such as "Dm | Bbmaj7 | Asus A7"; those of a bar share it evenly.
	Chords string
	Lines  []Line
	// Groove is more lines, which give way to Fill, if there is one, in the last bar.
	Groove, Fill []Line
}

// A Part is an instrument and its place in the mix.
type Part struct {
	Instrument func(Note) synth.Signal
	// Level is the loudness while it plays, in decibels against the other parts.
	// Rendering measures the part, so an instrument's own gain does not matter.
	Level  float64
	Pan    float64 // -1 to 1
	Spread float64 // if set, the part is doubled, detuned, this far to each side of Pan
	Echo   float64 // how much goes to the echo
	Reverb float64 // and to the hall
	Lowest string  // the note from which chords are built upwards
}

// A Note is what an instrument is asked to play.
type Note struct {
	Pitch   synth.Curve
	Seconds float64 // until the key is let go
}

// A Line is what one part plays in a section.
type Line struct {
	part *Part
	text string
	// readBar appends the events of the bar that starts at a step.
	readBar func(r *lineReader, bar string, step float64) error
	shift   int // semitones
	under   bool
}

// Shifted moves a line by octaves.
func (l Line) Shifted(octaves int) Line {
	l.shift += 12 * octaves
	return l
}

// Harmonised replaces each note by the nearest note of the chord that is a third or more below.
func (l Line) Harmonised() Line {
	l.under = true
	return l
}

// An event is a note in time, in steps from the start of the piece.
type event struct {
	step     float64
	velocity float64
	stroke
}

// A stroke is all that decides how a note sounds.
type stroke struct {
	key, slideFrom int
	steps          float64
}

// An arrangement is the events of each part, the parts in order of entry.
type arrangement struct {
	parts  []*Part
	events map[*Part][]event
}

func splitBars(text string) []string { return strings.Split(text, "|") }

func (p Piece) arrange() (arrangement, error) {
	a, firstBar := arrangement{events: map[*Part][]event{}}, 0
	for i, section := range p.Sections {
		if err := a.addSection(section, firstBar); err != nil {
			return arrangement{}, fmt.Errorf("section %d: %w", i+1, err)
		}
		firstBar += len(splitBars(section.Chords))
	}
	return a, nil
}

func (a *arrangement) addSection(section Section, firstBar int) error {
	chords, err := parseChords(section.Chords)
	if err != nil {
		return err
	}
	bars := len(chords)
	fillBar := bars - min(len(section.Fill), 1)
	for _, span := range []struct {
		lines    []Line
		from, to int
	}{{section.Lines, 0, bars}, {section.Groove, 0, fillBar}, {section.Fill, fillBar, bars}} {
		for _, line := range span.lines {
			events, err := line.read(chords, span.from, span.to)
			if err != nil {
				return err
			}
			a.addEvents(line.part, events, float64(firstBar*stepsPerBar))
		}
	}
	return nil
}

func (a *arrangement) addEvents(part *Part, events []event, offset float64) {
	for _, e := range events {
		if a.events[part] == nil {
			a.parts = append(a.parts, part)
		}
		e.step += offset
		a.events[part] = append(a.events[part], e)
	}
}
