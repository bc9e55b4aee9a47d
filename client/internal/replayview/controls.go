package replayview

import (
	"fmt"
	"math"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/replay"
	"github.com/perilune-engine/perilune/net/scene"
)

// The viewer's controls are a seek bar, and below it buttons that each name their key.
// They end above the strip in which games keep their HUD.
const (
	controlsTop     = 798
	controlsHeight  = 62 * ui.Pixel
	controlsLeft    = 24 * ui.Pixel
	controlsWidth   = canvas.Width - 2*controlsLeft
	controlsPadding = 8 * ui.Pixel
	// clockWidth is the room for a time, at either end of the seek bar.
	clockWidth = 50 * ui.Pixel

	// controlsSeconds is how long they stay over a replay that plays, after their last use.
	controlsSeconds = 3
)

var (
	controlsArea = canvas.Box(controlsLeft, controlsTop, controlsWidth, controlsHeight)
	seekBarArea  = screen.CentredBox(controlsTop+controlsPadding, controlsWidth-2*(controlsPadding+clockWidth), 9*ui.Pixel)
)

type button struct {
	ui.Item
	key       string // the label of its key, if it has one
	triggered bool   // by that key, at this frame
	lit       bool
}

// buttonRow lays buttons out from left to right.
type buttonRow struct {
	in      *input.State
	x       float64
	buttons []button
}

// add takes a width in pixels of the art. The result is valid until the next call.
func (r *buttonRow) add(label string, width float64, do func()) *button {
	area := canvas.Box(r.x, controlsTop+24*ui.Pixel, width*ui.Pixel, 18*ui.Pixel)
	r.x = area.Max.X + 2*ui.Pixel
	r.buttons = append(r.buttons, button{Item: ui.Item{Label: label, Small: true, Area: area, Do: do}})
	return &r.buttons[len(r.buttons)-1]
}

func (r *buttonRow) addWithKey(command input.Command, label string, width float64, do func()) {
	r.add(label, width, do).bind(r.in, command)
}

func (r *buttonRow) addGap() { r.x += 16 * ui.Pixel }

func (b *button) bind(in *input.State, command input.Command) {
	b.key = in.Label(command)
	b.triggered = in.Triggered(command)
}

func (v *viewer) buttons() []button {
	p := v.playback
	row := buttonRow{in: v.ctx.Input, x: controlsLeft + controlsPadding}
	row.addWithKey(input.Left, "-10 s", 42, func() { v.seek(p.position() - skipTicks) })
	row.addWithKey(input.Accept, v.playLabel(), 50, v.togglePause)
	row.addWithKey(input.Right, "+10 s", 42, func() { v.seek(p.position() + skipTicks) })
	row.addGap()
	row.addWithKey(input.StepBack, "-Frame", 50, v.stepBack)
	row.addWithKey(input.StepForward, "+Frame", 50, v.stepForward)
	row.addGap()
	for _, speed := range [...]float64{0.5, 1, 2} {
		b := row.add(fmt.Sprint(speed, "×"), 34, func() { v.speed = speed })
		switch speed {
		case v.speed:
			b.lit = true
		case v.speed / 2:
			b.bind(row.in, input.Down)
		case v.speed * 2:
			b.bind(row.in, input.Up)
		}
	}
	row.addGap()
	clipLabel := "Clip from"
	if v.clipStart != noClip {
		clipLabel = "Clip to"
	}
	row.addWithKey(input.Clip, clipLabel, 62, v.markClip)
	row.addGap()
	row.addWithKey(input.Hide, "Hide", 42, func() { v.controlsHidden = v.controlsVisible() })
	row.addWithKey(input.Back, "Exit", 42, v.exit)
	return row.buttons
}

func (v *viewer) playLabel() string {
	switch {
	case v.playback.ended():
		return "Again"
	case v.paused:
		return "Play"
	}
	return "Pause"
}

func (v *viewer) controlsVisible() bool {
	inUse := v.ctx.Hovers(controlsArea) || v.clipStart != noClip || v.ctx.Time-v.usedAt < controlsSeconds
	return !v.controlsHidden && (!v.running() || inUse)
}

func (v *viewer) updateControls() {
	in := v.ctx.Input
	pointer, moved := in.Pointer()
	clicked := in.Triggered(input.Click)
	clickedControls := clicked && v.controlsVisible() && controlsArea.Contains(pointer)
	switch {
	case clicked && v.controlsHidden:
		v.controlsHidden = false
	case clicked && !clickedControls:
		v.togglePause()
	}
	for _, b := range v.buttons() {
		if b.triggered || clickedControls && b.Area.Contains(pointer) {
			b.Do()
			v.usedAt = v.ctx.Time
			return
		}
	}
	v.dragging = clickedControls && nearSeekBar(pointer) || v.dragging && in.Held(input.Click)
	if v.dragging && v.positionAt(pointer) != v.playback.position() {
		v.seek(v.positionAt(pointer))
	}
	if _, pressed := in.PressedButton(); pressed || moved || v.dragging {
		v.usedAt = v.ctx.Time
	}
}

func nearSeekBar(pointer motion.Vec) bool {
	return seekBarArea.Grow(motion.Vec{X: 3 * ui.Pixel, Y: 5 * ui.Pixel}).Contains(pointer)
}

// positionAt returns the whole tick that is at a point of the seek bar.
func (v *viewer) positionAt(pointer motion.Vec) float64 {
	share := (pointer.X - seekBarArea.Min.X) / canvas.WidthOf(seekBarArea)
	return math.Round(v.playback.length() * max(0, min(share, 1)))
}

func (v *viewer) shareOf(position float64) float64 { return position / max(1, v.playback.length()) }

// seekBarX returns where a position is on the seek bar.
func (v *viewer) seekBarX(position float64) float64 {
	return ui.Snap(seekBarArea.Min.X + v.shareOf(position)*canvas.WidthOf(seekBarArea))
}

func clock(position float64) string { return replay.Clock(durationOf(position)) }

// preciseClock gives hundredths too, so that a step of one frame shows.
func preciseClock(position float64) string {
	return fmt.Sprintf("%s.%02d", clock(position), durationOf(position).Milliseconds()%1000/10)
}

func (v *viewer) drawControls(c *canvas.Canvas) {
	ctx := v.ctx
	ui.Panel(c, controlsArea, ui.Glass, 1)
	keyStyle := ctx.Theme.Body.Colored(ui.Amber).Aligned(scene.AlignCenter)
	for _, b := range v.buttons() {
		b.DrawButton(c, ctx.Theme, b.lit || ctx.Hovers(b.Area), ctx.Time)
		c.Text(b.key, ui.Snap(canvas.Centre(b.Area).X), b.Area.Max.Y+3*ui.Pixel, keyStyle)
	}
	v.drawSeekBar(c)
	v.drawClocks(c)
}

func (v *viewer) drawSeekBar(c *canvas.Canvas) {
	position := v.playback.position()
	top := seekBarArea.Min.Y
	ui.Bar{Area: seekBarArea, Value: v.shareOf(position), Color: ui.Sky}.Draw(c, 1)
	if v.clipStart != noClip {
		from, to := v.seekBarX(min(v.clipStart, position)), v.seekBarX(max(v.clipStart, position))
		c.Fill(canvas.Box(from-ui.Pixel, top+ui.Pixel, to-from+2*ui.Pixel, 7*ui.Pixel), canvas.TintOf(ui.Amber))
	}
	handle := canvas.Box(v.seekBarX(position)-ui.Pixel, top-2*ui.Pixel, 2*ui.Pixel, 13*ui.Pixel)
	c.Fill(handle, canvas.TintOf(scene.White))
}

// drawClocks draws the position, the length, and the time that is under the mouse.
func (v *viewer) drawClocks(c *canvas.Canvas) {
	style := v.ctx.Theme.Body
	now := clock(v.playback.position())
	if v.paused {
		now = preciseClock(v.playback.position())
	}
	y := seekBarArea.Min.Y - ui.Pixel
	c.Text(now, controlsArea.Min.X+controlsPadding, y, style)
	lengthStyle := style.Colored(ui.Dim).Aligned(scene.AlignRight)
	c.Text(clock(v.playback.length()), controlsArea.Max.X-controlsPadding, y, lengthStyle)

	pointer, _ := v.ctx.Input.Pointer()
	if v.ctx.Input.Device() == input.Mouse && (v.dragging || nearSeekBar(pointer)) {
		hovered := v.positionAt(pointer)
		x := v.seekBarX(hovered)
		ui.Panel(c, canvas.Box(x-clockWidth/2, controlsTop-18*ui.Pixel, clockWidth, 18*ui.Pixel), ui.Glass, 1)
		c.Text(clock(hovered), x, controlsTop-15*ui.Pixel, style.Aligned(scene.AlignCenter))
	}
}
