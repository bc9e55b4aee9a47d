package input

// A pad with no standard layout has only numbered buttons and axes. Their names, as settings keep them, are such
// as Button3@5e04a1, Axis2+@5e04a1 and Hat10Up@5e04a1. The end stands for the model, so that the axis of a pedal
// or a sensor is never taken for that of a stick with the same number.

import (
	"fmt"
	"hash/crc32"
	"math"
	"regexp"
	"strings"
)

var rawName = regexp.MustCompile(`^(Button\d+|Axis\d+[+-]|Hat\d+(Up|Right|Down|Left))@[0-9a-f]{6}$`)

const (
	// An axis is at rest once it has stayed within stillRange for stillSeconds.
	stillRange   = 0.1
	stillSeconds = 0.5
	// axisPress is how far an axis must be from both its centre and its rest, to count as a button.
	axisPress = 0.5
	// hatRest is the least that a hat reads when it is let go, in a browser that reports it as an axis.
	hatRest = 1.1
)

// RawPad is one frame of a gamepad, a joystick or pedals that have no standard layout.
type RawPad struct {
	ID      int    // differs between those that are plugged in
	Model   string // the same at every run
	Buttons []bool // on a desktop, a hat is four of them
	Axes    []float64
}

func (b Button) isRaw() bool { return b.Device == Gamepad && strings.Contains(b.Name, "@") }

func (b Button) isRawAxis() bool { return b.isRaw() && strings.HasPrefix(b.Name, "Axis") }

// rawPads follows each by its ID.
type rawPads map[int]*rawPad

// update returns what is held on all of them.
func (pads rawPads) update(now []RawPad, seconds float64) (down []Button) {
	present := map[int]bool{}
	for _, reading := range now {
		present[reading.ID] = true
		if pad := pads[reading.ID]; pad == nil || pad.model != reading.Model {
			pads[reading.ID] = &rawPad{model: reading.Model, released: map[int]bool{}}
		}
		model := crc32.ChecksumIEEE([]byte(reading.Model)) >> 8
		for _, name := range pads[reading.ID].update(reading, seconds) {
			down = append(down, Button{Gamepad, fmt.Sprintf("%s@%06x", name, model)})
		}
	}
	for id := range pads {
		if !present[id] {
			delete(pads, id)
		}
	}
	return down
}

type rawPad struct {
	model    string
	released map[int]bool // the buttons that have been seen up, unlike a switch that was left on
	axes     []rawAxis
}

func (p *rawPad) update(now RawPad, seconds float64) (names []string) {
	for i, down := range now.Buttons {
		if !down {
			p.released[i] = true
		} else if p.released[i] {
			names = append(names, fmt.Sprint("Button", i+1))
		}
	}
	for i, value := range now.Axes {
		if i == len(p.axes) {
			p.axes = append(p.axes, rawAxis{})
		}
		p.axes[i].calibrate(value, seconds)
		names = append(names, p.axes[i].held(i+1, value)...)
	}
	return names
}

// rawAxis finds where an axis rests: a stick at its centre, a pedal at one end, and a sensor perhaps nowhere.
type rawAxis struct {
	rest     float64
	rested   bool
	stillAt  float64
	stillFor float64 // seconds
	hat      bool
}

func (a *rawAxis) calibrate(value, seconds float64) {
	a.hat = a.hat || value > hatRest
	if math.Abs(value-a.stillAt) > stillRange {
		a.stillAt = value
		a.stillFor = 0
		return
	}
	a.stillFor += seconds
	// A stick that was held over while it was plugged in finds its true rest later, at the centre.
	if a.stillFor >= stillSeconds && (!a.rested || math.Abs(value) < stillRange) {
		a.rest = value
		a.rested = true
	}
}

func (a *rawAxis) held(number int, value float64) []string {
	switch {
	case a.hat:
		return hatHeld(number, value)
	case !a.rested:
		return nil
	case value > max(0, a.rest)+axisPress:
		return []string{fmt.Sprint("Axis", number, "+")}
	case value < min(0, a.rest)-axisPress:
		return []string{fmt.Sprint("Axis", number, "-")}
	}
	return nil
}

// hatHeld reads eight ways, which run clockwise from up at -1 to up and left at 1.
func hatHeld(number int, value float64) (names []string) {
	ways := [...]string{"Up", "Up Right", "Right", "Down Right", "Down", "Down Left", "Left", "Up Left"}
	if math.Abs(value) > hatRest {
		return nil
	}
	for way := range strings.FieldsSeq(ways[int(math.Round((value+1)*3.5))]) {
		names = append(names, fmt.Sprint("Hat", number, way))
	}
	return names
}
