package platform

import (
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// keyNames goes by Ebitengine's own names for keys, which include all of scene's.
var keyNames = func() map[ebiten.Key]string {
	names := map[ebiten.Key]string{ebiten.KeyNumpadEnter: "Enter", ebiten.KeyEscape: "Escape"}
	for _, name := range append(scene.KeyNames(), strings.Fields("F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11")...) {
		var key ebiten.Key
		if err := key.UnmarshalText([]byte(name)); err != nil {
			panic(err) // the list is constant, so the first run of any test finds this
		}
		names[key] = name
	}
	return names
}()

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

var mouseNames = map[ebiten.MouseButton]string{
	ebiten.MouseButtonLeft: "Left", ebiten.MouseButtonRight: "Right", ebiten.MouseButtonMiddle: "Middle",
}

// devices reads the keyboard, the mouse and every gamepad.
type devices struct {
	pads         []ebiten.GamepadID
	cursorHidden bool
	hadFocus     bool
}

func (d *devices) read(viewport image.Rectangle) input.Snapshot {
	cursor := image.Pt(ebiten.CursorPosition()).Sub(viewport.Min)
	now := input.Snapshot{
		Pointer: motion.Vec{X: float64(cursor.X), Y: float64(cursor.Y)}.Scale(canvas.Width / float64(viewport.Dx())),
		Down:    taps(),
		Typed:   ebiten.AppendInputChars(nil),
		Wheel:   wheel(),
	}
	// With no window manager, a window gets keys without ever being given the focus.
	focused := ebiten.IsFocused()
	d.hadFocus = d.hadFocus || focused
	now.Unfocused = d.hadFocus && !focused
	now.Down = appendDown(now.Down, input.Keyboard, keyNames, ebiten.IsKeyPressed)
	now.Down = appendDown(now.Down, input.Mouse, mouseNames, ebiten.IsMouseButtonPressed)
	d.pads = ebiten.AppendGamepadIDs(d.pads[:0])
	for _, pad := range d.pads {
		// A device without the standard layout may be a pedal or a sensor, whose axes never rest.
		if !ebiten.IsStandardGamepadLayoutAvailable(pad) {
			continue
		}
		now.Down = appendDown(now.Down, input.Gamepad, padNames, func(button ebiten.StandardGamepadButton) bool {
			return ebiten.IsStandardGamepadButtonPressed(pad, button)
		})
		stick := motion.Vec{
			X: ebiten.StandardGamepadAxisValue(pad, ebiten.StandardGamepadAxisLeftStickHorizontal),
			Y: ebiten.StandardGamepadAxisValue(pad, ebiten.StandardGamepadAxisLeftStickVertical),
		}
		if stick.Len() > now.Stick.Len() {
			now.Stick = stick
		}
	}
	return now
}

func appendDown[B comparable](down []input.Button, device input.Device, names map[B]string, isDown func(B) bool) []input.Button {
	for button, name := range names {
		if isDown(button) {
			down = append(down, input.Button{Device: device, Name: name})
		}
	}
	return down
}

func (d *devices) hideCursor(hidden bool) {
	if hidden == d.cursorHidden {
		return
	}
	if d.cursorHidden = hidden; hidden {
		ebiten.SetCursorMode(ebiten.CursorModeHidden)
	} else {
		ebiten.SetCursorMode(ebiten.CursorModeVisible)
	}
}
