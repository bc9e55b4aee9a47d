package input

import (
	"math"
	"slices"
	"testing"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// holdForASecond runs a second of frames with some pads, and returns what a player could have bound meanwhile.
func (s *State) holdForASecond(pads ...RawPad) (pressed []Button) {
	for range 60 {
		s.Update(Snapshot{RawPads: pads}, frame)
		if button, is := s.PressedButton(); is {
			pressed = append(pressed, button)
		}
	}
	return pressed
}

func axis(value float64) RawPad { return RawPad{Model: "stick", Axes: []float64{value}} }

func button(down bool) RawPad { return RawPad{Model: "stick", Buttons: []bool{false, down}} }

func TestAPadWithNoStandardLayoutCanBeBound(t *testing.T) {
	for label, c := range map[string]struct{ rest, pushed RawPad }{
		"Button2":  {button(false), button(true)},
		"Axis1-":   {axis(0.04), axis(-0.9)},
		"Axis1+":   {axis(-1), axis(1)}, // a pedal
		"Hat1Left": {axis(9.0 / 7), axis(5.0 / 7)},
	} {
		var s State
		pressed := append(s.holdForASecond(c.rest), s.holdForASecond(c.pushed)...)
		if len(pressed) != 1 {
			t.Fatalf("%s: %v could be bound", label, pressed)
		}
		bindings, unbound := Bindings{}, []scene.Action{{ID: "fire"}}
		bindings.Bind(unbound[0], pressed[0])
		if err := bindings.Normalize(); err != nil {
			t.Errorf("%s would not be read from the settings: %v", label, err)
		}
		bound := bindings.Apply(unbound)
		if got := s.ExpandActions("{fire}", bound); got != label {
			t.Errorf("%s is shown as %s", label, got)
		}

		var nextRun State
		var held []uint64
		for _, pad := range []RawPad{c.rest, c.pushed, c.rest} {
			nextRun.holdForASecond(pad)
			held = append(held, nextRun.Controls(bound, motion.Vec{}, false).Held)
		}
		if !slices.Equal(held, []uint64{0, 1, 0}) {
			t.Errorf("%s holds %v at rest, pushed, and at rest", label, held)
		}
	}
}

func TestWhatNobodyTouchesPressesNothing(t *testing.T) {
	for name, reading := range map[string]func(time float64) RawPad{
		"a pedal":            func(float64) RawPad { return axis(-1) },
		"a throttle":         func(time float64) RawPad { return axis(0.5 + 0.03*math.Sin(40*time)) },
		"a sensor":           func(time float64) RawPad { return axis(math.Sin(3 * time)) },
		"a switch, left on":  func(float64) RawPad { return button(true) },
		"a hat in a browser": func(float64) RawPad { return axis(23.0 / 7) },
	} {
		var s State
		for i := range 600 {
			s.Update(Snapshot{RawPads: []RawPad{reading(float64(i) * frame)}}, frame)
			if len(s.held) > 0 || s.Controls(actions, motion.Vec{}, false) != (motion.Controls{AimX: motion.StickRange}) {
				t.Fatalf("%s holds %v at frame %d", name, s.held, i)
			}
		}
	}
}

func TestAnAxisOfAnotherModelIsAnotherButton(t *testing.T) {
	var s State
	sensor := func(value float64) RawPad { return RawPad{ID: 1, Model: "sensor", Axes: []float64{value}} }
	s.holdForASecond(axis(0), sensor(0))
	stick, tilt := s.holdForASecond(axis(1), sensor(0)), s.holdForASecond(axis(0), sensor(1))
	if len(stick) != 1 || len(tilt) != 1 || stick[0] == tilt[0] {
		t.Errorf("the stick is %v, and the sensor %v", stick, tilt)
	}
	if s.Device() != Keyboard {
		t.Error("an axis took the hints away from the keyboard")
	}
}

func TestAStickThatWasHeldWhilePluggedInRecovers(t *testing.T) {
	var s State
	pressed := slices.Concat(s.holdForASecond(axis(-1)), s.holdForASecond(axis(0)), s.holdForASecond(axis(-1)))
	if len(pressed) != 1 {
		t.Errorf("%v were pressed", pressed)
	}
}
