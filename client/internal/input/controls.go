package input

import (
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// The stick is at rest within deadZone, and all the way over from fullTilt.
	deadZone = 0.2
	fullTilt = 0.95
	// maxBindings is how many of an action's buttons count on each device.
	maxBindings = 8
)

// buttonsOf returns an action's bindings.
func buttonsOf(action *scene.Action) (buttons []Button) {
	for device, names := range [...][]string{Keyboard: action.Keys, Gamepad: action.Buttons, Mouse: action.Mouse} {
		for _, name := range names[:min(len(names), maxBindings)] {
			buttons = append(buttons, Button{Device(device), name})
		}
	}
	return append(buttons, Button{Touch, action.ID})
}

// Controls returns what the player does with a game's actions, while pointing at a place in its field.
// By touch there is always auto-fire, since a thumb holds only one button.
func (s *State) Controls(actions []scene.Action, pointer motion.Vec, autoFire bool) motion.Controls {
	autoFire = autoFire || s.device == Touch
	controls := motion.Controls{PointerX: int32(pointer.X), PointerY: int32(pointer.Y)}
	holds := func(action scene.Action) bool { return slices.ContainsFunc(buttonsOf(&action), s.isDown) }
	for i, action := range actions {
		yields := slices.ContainsFunc(actions, func(other scene.Action) bool {
			return other.ID == action.YieldsTo && holds(other)
		})
		if (holds(action) || action.Auto && autoFire) && !yields {
			controls.Held |= 1 << i
		}
	}
	if tilt := s.now.Stick.Len(); tilt > deadZone {
		strength := min(1, (tilt-deadZone)/(fullTilt-deadZone))
		controls.StickX, controls.StickY = motion.StickAt(s.now.Stick.Scale(strength / tilt))
	}
	if s.now.Drag != (motion.Vec{}) {
		controls.StickX, controls.StickY = motion.StickAt(s.now.Drag)
	}
	controls.AimX, controls.AimY = motion.StickAt(s.aim.direction(controls.Push()))
	return controls
}

// WithStickAsDirection returns controls in which the stick holds the steering action that it leans
// most towards, for a game of turns.
func (s *State) WithStickAsDirection(controls motion.Controls) motion.Controls {
	x, y := s.now.Stick.X, s.now.Stick.Y
	leans := []float64{motion.Left: -x, motion.Right: x, motion.Up: -y, motion.Down: y}
	if most := slices.Max(leans); most > stickPress {
		controls.Held |= 1 << slices.Index(leans, most)
	}
	return controls
}

// ActionPressed returns the device on which an action has been pressed at this frame.
func (s *State) ActionPressed(action *scene.Action) (_ Device, pressed bool) {
	buttons := buttonsOf(action)
	if at := slices.IndexFunc(buttons, s.pressed); at >= 0 {
		return buttons[at].Device, true
	}
	return 0, false
}

// Down tells whether a button is held.
func (s *State) Down(device Device, name string) bool { return s.isDown(Button{device, name}) }

// KeyPressed tells whether a key has been pressed at this frame.
func (s *State) KeyPressed(key string) bool { return s.pressed(Button{Keyboard, key}) }
