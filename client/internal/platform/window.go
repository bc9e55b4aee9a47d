// Package platform is the window, the input devices and the speaker. It is the only
// package that knows Ebitengine and oto, and it decides nothing.
package platform

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"math"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/perilune-engine/perilune/client/internal/app"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/internal/brand"
	"github.com/perilune-engine/perilune/net/motion"
)

// Run shows an app in a window until it ends, the window is closed or ctx is done.
// Only the main goroutine may call it.
func Run(ctx context.Context, client *app.App, looks brand.Brand) error {
	icon, err := png.Decode(bytes.NewReader(looks.Icon))
	if err != nil {
		return err
	}
	painter, err := NewPainter()
	if err != nil {
		return err
	}
	ebiten.SetWindowTitle(looks.Title)
	ebiten.SetWindowIcon([]image.Image{icon})
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetWindowSizeLimits(320, 180, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetTPS(ebiten.SyncWithFPS) // one update a frame, at the display's rate

	w := &window{
		ctx:        ctx,
		client:     client,
		painter:    painter,
		devices:    newDevices(),
		fullscreen: fullscreen{system: &systemFullscreen{}},
		display:    app.Display{VSync: true},
	}
	running, stop := context.WithCancel(ctx)
	defer stop()
	go whileHidden(running, w.advanceHidden)
	options := &ebiten.RunGameOptions{X11ClassName: looks.Title, X11InstanceName: looks.ID}
	if err := ebiten.RunGameWithOptions(w, options); err != nil {
		return fmt.Errorf("cannot draw in a window (%w): check that the graphics driver is installed", err)
	}
	return w.err
}

// window is an ebiten.Game.
type window struct {
	ctx     context.Context
	client  *app.App
	painter *Painter
	devices devices
	// advancing is held during a frame of the app, which may wait for a connection to close.
	advancing sync.Mutex

	fullscreen fullscreen

	viewport image.Rectangle // the part that shows the canvas
	display  app.Display
	due      time.Time  // when the next frame may start, under a cap on the frame rate
	pointer  motion.Vec // at the last frame
	canvas   *canvas.Canvas
	err      error
}

// Layout is never called, as there is LayoutF. Its sizes are cut to whole
// numbers, which at a density of 1.5 would make 2559 pixels of 2560.
func (w *window) Layout(width, height int) (int, int) { return width, height }

// LayoutF draws at the display's own resolution, so that nothing is scaled twice.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	density := ebiten.Monitor().DeviceScaleFactor()
	size := motion.Vec{X: width, Y: height}.Scale(density)
	whole := image.Pt(int(math.Ceil(size.X)), int(math.Ceil(size.Y)))
	zoom := min(size.X/canvas.Width, size.Y/canvas.Height)
	shown := image.Pt(max(1, int(math.Round(canvas.Width*zoom))), max(1, int(math.Round(canvas.Height*zoom))))
	w.viewport = image.Rectangle{Max: shown}.Add(whole.Sub(shown).Div(2))
	return size.X, size.Y
}

// Update reads the devices, runs a frame of the app, and does what that asks of the window.
func (w *window) Update() error {
	w.limitFrameRate()
	w.advancing.Lock()
	defer w.advancing.Unlock()
	devices := w.devices.read(w.viewport)
	w.pointer = devices.Pointer
	frame := w.client.Advance(time.Now(), devices)
	w.canvas = frame.Canvas
	w.err = frame.Err
	if frame.Screenshot != "" {
		w.err = w.painter.saveScreenshot(frame.Canvas, frame.Screenshot)
	}
	if capture := frame.Capture; capture != nil {
		capture.Take(w.painter.capture(capture.Canvas, capture.Size))
	}
	if frame.Quit || w.ctx.Err() != nil {
		return ebiten.Termination
	}
	if frame.Display != w.display {
		w.display = frame.Display
		ebiten.SetVsyncEnabled(w.display.VSync)
	}
	isFullscreen := w.fullscreen.sync(time.Now(), frame.Display.Fullscreen)
	w.client.SetFullscreen(isFullscreen)
	w.devices.setTextEntry(frame.TextEntry, w.viewport)
	w.devices.hideCursor(frame.HideCursor)
	return nil
}

// advanceHidden runs a frame that is not drawn. It lets go of the player's keys, and keeps or regains their seat.
func (w *window) advanceHidden() {
	w.advancing.Lock()
	defer w.advancing.Unlock()
	w.client.Advance(time.Now(), input.Snapshot{Unfocused: true, Pointer: w.pointer})
}

// limitFrameRate waits before the devices are read, so that a cap on the frame rate adds nothing to their delay.
func (w *window) limitFrameRate() {
	if w.display.FrameCap > 0 {
		time.Sleep(time.Until(w.due))
		period := time.Second / time.Duration(w.display.FrameCap)
		w.due = w.due.Add(period)
		if time.Since(w.due) > 0 {
			w.due = time.Now().Add(period)
		}
	}
}

// Draw paints the canvas that the last Update made.
func (w *window) Draw(target *ebiten.Image) {
	w.painter.paintIn(target, w.viewport, w.canvas)
}

// DrawFinalScreen copies pixel for pixel, where Ebitengine would blur by a fractional density.
func (w *window) DrawFinalScreen(final ebiten.FinalScreen, frame *ebiten.Image, _ ebiten.GeoM) {
	final.DrawImage(frame, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
}
