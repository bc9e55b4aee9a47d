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
			now.Pads = append(now.Pads, readStandardPad(pad))
		} else {
			now.RawPads = append(now.RawPads, readRawPad(pad))
		}
	}
}

func readStandardPad(pad ebiten.GamepadID) input.Pad {
	isDown := func(button ebiten.StandardGamepadButton) bool {
		return ebiten.IsStandardGamepadButtonPressed(pad, button)
	}
	stick := func(x, y ebiten.StandardGamepadAxis) motion.Vec {
		return motion.Vec{X: ebiten.StandardGamepadAxisValue(pad, x), Y: ebiten.StandardGamepadAxisValue(pad, y)}
	}
	return input.Pad{
		ID:         int(pad),
		Down:       appendDown(nil, input.Gamepad, padNames, isDown),
		Stick:      stick(ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical),
		RightStick: stick(ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical),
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
