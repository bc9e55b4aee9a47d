package input

import (
	"testing"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const frame = 1.0 / 60

var actions = []scene.Action{
	{ID: "left", Keys: []string{"Left", "A"}, Buttons: []string{"Left"}},
	{ID: "base:fire", Keys: []string{"Space"}, Buttons: []string{"A"}, Mouse: []string{"Left"}},
	{ID: "mod:aim", Mouse: []string{"Right"}},
	{ID: "mod:spare"},
}

func holding(buttons ...Button) *State {
	var s State
	s.Update(Snapshot{Down: buttons}, frame)
	return &s
}

func TestButtonsHoldTheirActions(t *testing.T) {
	for button, held := range map[Button]uint64{
		{Keyboard, "Left"}: 1, {Keyboard, "A"}: 1, {Gamepad, "Left"}: 1,
		{Keyboard, "Space"}: 2, {Gamepad, "A"}: 2, {Mouse, "Left"}: 2, {Mouse, "Right"}: 4, {Keyboard, "Right"}: 0,
	} {
		got := holding(button).Controls(actions, motion.Vec{X: 12.5, Y: -3}, false)
		got.AimX, got.AimY = 0, 0
		if want := (motion.Controls{Held: held, PointerX: 12, PointerY: -3}); got != want {
			t.Errorf("%v gives %+v, want %+v", button, got, want)
		}
	}
}

func TestTheStickHasADeadZoneAndReachesItsRange(t *testing.T) {
	for stick, want := range map[motion.Vec][2]int8{
		{X: 0.12, Y: -0.12}: {0, 0}, {X: 0.22}: {3, 0}, {Y: -0.96}: {0, -127}, {X: 1, Y: 1}: {90, 90},
	} {
		var s State
		s.Update(Snapshot{Stick: stick}, frame)
		if got := s.Controls(actions, motion.Vec{}, false); [2]int8{got.StickX, got.StickY} != want {
			t.Errorf("%v gives %d, %d, want %v", stick, got.StickX, got.StickY, want)
		}
	}
}

func TestDirectionsRepeatAndAcceptDoesNot(t *testing.T) {
	var s State
	asked := map[Command]int{}
	for range 60 {
		s.Update(Snapshot{Down: []Button{{Gamepad, "A"}}, Stick: motion.Vec{Y: 1}}, frame)
		for _, command := range []Command{Up, Down, Accept} {
			if s.Triggered(command) {
				asked[command]++
			}
		}
	}
	if asked[Up] != 0 || asked[Down] != 10 || asked[Accept] != 1 {
		t.Errorf("a second's hold asked for %v", asked)
	}
}

func TestAltEnterIsFullscreenAndNothingElse(t *testing.T) {
	s := holding(Button{Keyboard, "Alt"}, Button{Keyboard, "Enter"})
	if !s.FullscreenToggled() || s.Triggered(Accept) {
		t.Errorf("fullscreen is %v, and accept is %v", s.FullscreenToggled(), s.Triggered(Accept))
	}
}

func TestKeysThatTypeGiveNoCommandsInAField(t *testing.T) {
	s := holding(Button{Keyboard, "S"}, Button{Keyboard, "Space"}, Button{Keyboard, "Up"})
	if !s.Triggered(Down) || !s.Triggered(Accept) {
		t.Error("S and Space do nothing in a menu")
	}
	if typing := s.Typing(); typing.Triggered(Down) || typing.Triggered(Accept) || !typing.Triggered(Up) {
		t.Error("only the arrow should work in a field")
	}
}

func TestExpandedActionsFollowTheDeviceInUse(t *testing.T) {
	const text = "{left} {{base:fire}} {mod:aim} {mod:spare} {unknown} left} {"
	var s State
	for _, step := range []struct {
		button Button
		want   string
	}{
		{Button{Keyboard, "Q"}, "← {Space} Right click (unbound) {unknown} left} {"},
		{Button{Gamepad, "Y"}, "← {A} Right click (unbound) {unknown} left} {"},
	} {
		s.Update(Snapshot{Down: []Button{step.button}}, frame)
		s.Update(Snapshot{}, frame)
		if got := s.ExpandActions(text, actions); got != step.want {
			t.Errorf("after %v: got %q, want %q", step.button, got, step.want)
		}
	}
}

func TestAutoFireHoldsAnActionUntilItYields(t *testing.T) {
	with := append(actions[:2:2], scene.Action{ID: "rapid", Auto: true, YieldsTo: "base:fire"})
	held := func(auto bool, buttons ...Button) uint64 {
		return holding(buttons...).Controls(with, motion.Vec{}, auto).Held
	}
	if got := [...]uint64{held(false), held(true), held(true, Button{Keyboard, "Space"})}; got != [...]uint64{0, 4, 2} {
		t.Errorf("got %v", got)
	}
}

func TestTheStickStepsOneWayAtATime(t *testing.T) {
	for stick, want := range map[motion.Vec]uint64{
		{X: 0.3}:           0,
		{X: -0.9, Y: 0.2}:  1 << motion.Left,
		{X: 0.68, Y: 0.72}: 1 << motion.Down,
	} {
		var s State
		s.Update(Snapshot{Stick: stick}, 0.01)
		if s.WithStickAsDirection(motion.Controls{}).Held != want {
			t.Errorf("%v holds %b, want %b", stick, s.WithStickAsDirection(motion.Controls{}).Held, want)
		}
	}
}

func TestAimFollowsSteeringUntilTheRightStickOrTheMouseIsUsed(t *testing.T) {
	var s State
	left := []Button{{Keyboard, "Left"}}
	for _, step := range []struct {
		what string
		now  Snapshot
		want [2]int8
	}{
		{"at first", Snapshot{}, [2]int8{127, 0}},
		{"steering", Snapshot{Stick: motion.Vec{Y: 0.5}}, [2]int8{0, 127}},
		{"letting go", Snapshot{}, [2]int8{0, 127}},
		{"the right stick", Snapshot{RightStick: motion.Vec{X: 0.4, Y: -0.4}, Down: left}, [2]int8{90, -90}},
		{"its springing back", Snapshot{RightStick: motion.Vec{X: -0.2}, Down: left}, [2]int8{90, -90}},
		{"the mouse", Snapshot{Pointer: motion.Vec{X: 50}}, [2]int8{}},
		{"steering again", Snapshot{Pointer: motion.Vec{X: 50}, Down: left}, [2]int8{}},
	} {
		s.Update(step.now, frame)
		if got := s.Controls(actions, motion.Vec{}, false); [2]int8{got.AimX, got.AimY} != step.want {
			t.Errorf("after %s, the controls are %+v, want an aim of %v", step.what, got, step.want)
		}
	}
}
