package platform

import (
	"image"
	"io/fs"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// keyNames goes by Ebitengine's own names for keys, which include all of scene's.
var keyNames = func() map[ebiten.Key]string {
	names := map[ebiten.Key]string{ebiten.KeyNumpadEnter: "Enter", ebiten.KeyEscape: "Escape", ebiten.KeyMeta: "Meta"}
	for _, name := range append(scene.KeyNames(), strings.Fields("F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11")...) {
		var key ebiten.Key
		if err := key.UnmarshalText([]byte(name)); err != nil {
			panic(err) // the list is constant, so the first run of any test finds this
		}
		names[key] = name
	}
	return names
}()

var mouseNames = map[ebiten.MouseButton]string{
	ebiten.MouseButtonLeft: "Left", ebiten.MouseButtonRight: "Right", ebiten.MouseButtonMiddle: "Middle",
}

// devices reads the keyboard, the mouse, fingers and every gamepad.
type devices struct {
	keyboard     *keyboard
	wheel        *wheel
	fingers      *fingers
	cursorHidden bool
	hadFocus     bool
}

func newDevices() devices {
	keys := newKeyboard()
	return devices{keyboard: keys, wheel: newWheel(), fingers: newFingers(keys)}
}

func (d *devices) read(viewport image.Rectangle) (now input.Snapshot) {
	cursor := image.Pt(ebiten.CursorPosition()).Sub(viewport.Min)
	now.Pointer = motion.Vec{X: float64(cursor.X), Y: float64(cursor.Y)}.Scale(canvas.Width / float64(viewport.Dx()))
	margin := motion.Vec{X: float64(viewport.Min.X), Y: float64(viewport.Min.Y)}
	now.Margin = margin.Scale(canvas.Width / float64(viewport.Dx()))
	now.Down = appendDown(nil, input.Mouse, mouseNames, ebiten.IsMouseButtonPressed)
	d.wheel.read(&now)
	d.keyboard.read(&now)
	d.fingers.read(&now, viewport)
	readGamepads(&now)
	now.Dropped = droppedPaths()

	// With no window manager, a window gets keys without ever being given the focus.
	focused := ebiten.IsFocused()
	d.hadFocus = d.hadFocus || focused
	now.Unfocused = d.hadFocus && !focused
	return now
}

// droppedPaths returns none in a browser, where a file has no path.
func droppedPaths() (paths []string) {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return nil
	}
	entries, _ := fs.ReadDir(dropped, ".") // what has vanished since cannot be installed
	for _, entry := range entries {
		if file, hasPath := entry.(ebiten.AbsPather); hasPath {
			paths = append(paths, file.AbsPath())
		}
	}
	return paths
}

// setTextEntry tells the keyboard whether a field wants text, and where in the window its caret is.
func (d *devices) setTextEntry(entry input.TextEntry, viewport image.Rectangle) {
	d.keyboard.setTextEntry(entry, inViewport(entry.Caret, viewport))
}

func appendDown[B comparable](
	down []input.Button, device input.Device, names map[B]string, isDown func(B) bool,
) []input.Button {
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
	d.cursorHidden = hidden
	if hidden {
		ebiten.SetCursorMode(ebiten.CursorModeHidden)
	} else {
		ebiten.SetCursorMode(ebiten.CursorModeVisible)
	}
}
