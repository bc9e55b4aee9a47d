package input

import (
	"math"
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
	return buttons
}

// Controls returns what the player does with a game's actions, while pointing at a place in its field.
func (s *State) Controls(actions []scene.Action, pointer motion.Vec, autoFire bool) motion.Controls {
	controls := motion.Controls{PointerX: int32(pointer.X), PointerY: int32(pointer.Y)}
	holds := func(action scene.Action) bool { return slices.ContainsFunc(buttonsOf(&action), s.holds) }
	for i, action := range actions {
		yields := slices.ContainsFunc(actions, func(other scene.Action) bool { return other.ID == action.YieldsTo && holds(other) })
		if (holds(action) || action.Auto && autoFire) && !yields {
			controls.Held |= 1 << i
		}
	}
	if tilt := s.now.Stick.Len(); tilt > deadZone {
		push := s.now.Stick.Scale(min(1, (tilt-deadZone)/(fullTilt-deadZone)) / tilt * motion.StickRange)
		controls.StickX, controls.StickY = int8(math.Round(push.X)), int8(math.Round(push.Y))
	}
	return controls
}
