package platform

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/net/motion"
)

var padNames = map[ebiten.StandardGamepadButton]string{
	ebiten.StandardGamepadButtonRightBottom:      "A",
	ebiten.StandardGamepadButtonRightRight:       "B",
	ebiten.StandardGamepadButtonRightLeft:        "X",
	ebiten.StandardGamepadButtonRightTop:         "Y",
	ebiten.StandardGamepadButtonFrontTopLeft:     "LB",
	ebiten.StandardGamepadButtonFrontTopRight:    "RB",
	ebiten.StandardGamepadButtonFrontBottomLeft:  "LT",
	ebiten.StandardGamepadButtonFrontBottomRight: "RT",
	ebiten.StandardGamepadButtonCenterLeft:       "Back",
	ebiten.StandardGamepadButtonCenterRight:      "Start",
	ebiten.StandardGamepadButtonLeftStick:        "LeftStick",
	ebiten.StandardGamepadButtonRightStick:       "RightStick",
	ebiten.StandardGamepadButtonLeftLeft:         "Left",
	ebiten.StandardGamepadButtonLeftRight:        "Right",
	ebiten.StandardGamepadButtonLeftTop:          "Up",
	ebiten.StandardGamepadButtonLeftBottom:       "Down",
}

func readGamepads(now *input.Snapshot) {
	for _, pad := range ebiten.AppendGamepadIDs(nil) {
		if ebiten.IsStandardGamepadLayoutAvailable(pad) {
			readStandardPad(now, pad)
		} else {
			now.RawPads = append(now.RawPads, readRawPad(pad))
		}
	}
}

func readStandardPad(now *input.Snapshot, pad ebiten.GamepadID) {
	now.Down = appendDown(now.Down, input.Gamepad, padNames, func(button ebiten.StandardGamepadButton) bool {
		return ebiten.IsStandardGamepadButtonPressed(pad, button)
	})
	readStick(&now.Stick, pad,
		ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical)
	readStick(&now.RightStick, pad,
		ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical)
}

// readStick keeps whichever pad's leans most.
func readStick(most *motion.Vec, pad ebiten.GamepadID, x, y ebiten.StandardGamepadAxis) {
	stick := motion.Vec{X: ebiten.StandardGamepadAxisValue(pad, x), Y: ebiten.StandardGamepadAxisValue(pad, y)}
	if stick.Len() > most.Len() {
		*most = stick
	}
}

func readRawPad(pad ebiten.GamepadID) input.RawPad {
	raw := input.RawPad{ID: int(pad), Model: ebiten.GamepadSDLID(pad) + ebiten.GamepadName(pad)}
	for button := range ebiten.GamepadButtonCount(pad) {
		raw.Buttons = append(raw.Buttons, ebiten.IsGamepadButtonPressed(pad, ebiten.GamepadButton(button)))
	}
	for axis := range ebiten.GamepadAxisCount(pad) {
		raw.Axes = append(raw.Axes, ebiten.GamepadAxisValue(pad, axis))
	}
	return raw
}
