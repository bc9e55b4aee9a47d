package workshop

import (
	"fmt"
	"math"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// barTop is the top of the timeline, which covers the game's own status bar.
const barTop = canvas.Height - 2*buttonHeight - 3*gap

var (
	barArea      = canvas.Box(0, barTop, canvas.Width, canvas.Height-barTop)
	scrubberArea = canvas.Box(3*gap, barTop+buttonHeight+2*gap, canvas.Width-6*gap, buttonHeight)

	speeds = []int{25, 50, 100, 200, 400} // percent
)

// timeline pauses, steps and seeks the match.
type timeline struct {
	*env
	requests  *requests
	state     protocol.Timeline // as the server last reported it
	scrubbing bool
}

// span returns the ticks that the scrubber covers, which grow by ten seconds at a time.
func (t *timeline) span() float64 {
	const step = 10 * motion.TickRate
	return float64(max(0, t.state.To-t.state.From)/step+1) * step
}

func (t *timeline) togglePause()  { t.requests.setFlag(protocol.Pause, !t.state.Paused) }
func (t *timeline) toggleRewind() { t.requests.setFlag(protocol.Rewind, !t.state.Rewind) }
func (t *timeline) stepBack()     { t.requests.work(protocol.Work{Do: protocol.Step, Value: -1}) }
func (t *timeline) stepForward()  { t.requests.work(protocol.Work{Do: protocol.Step, Value: 1}) }

func (t *timeline) nextSpeed() {
	t.requests.work(protocol.Work{Do: protocol.SetPace, Value: ui.Cycle(speeds, t.state.Percent, 1)})
}

func (t *timeline) handleKeys() {
	if t.Input.Triggered(input.PauseTimeline) {
		t.togglePause()
	}
	if t.Input.Triggered(input.TickBack) {
		t.stepBack()
	}
	if t.Input.Triggered(input.TickForward) {
		t.stepForward()
	}
}

// addButtons returns where the next button goes.
func (t *timeline) addButtons(buttons *buttons, at motion.Vec) motion.Vec {
	speed := fmt.Sprint(float64(t.state.Percent)/100, "×")
	at = buttons.add(at, "Pause F8", t.state.Paused, t.togglePause)
	at = buttons.add(at, "← F6", false, t.stepBack)
	at = buttons.add(at, "F7 →", false, t.stepForward)
	at = buttons.add(at, speed, t.state.Percent != protocol.FullSpeed, t.nextSpeed)
	return buttons.add(at, "Rewind on save", t.state.Rewind, t.toggleRewind)
}

// scrub seeks to where the scrubber is clicked or dragged.
func (t *timeline) scrub() {
	pointer, moved := t.Input.Pointer()
	clicked := t.Input.Triggered(input.Click)
	t.scrubbing = t.Input.Held(input.Click) && (t.scrubbing || clicked && scrubberArea.Contains(pointer))
	if t.scrubbing && (moved || clicked) {
		ticks := int(t.span() * (pointer.X - scrubberArea.Min.X) / canvas.WidthOf(scrubberArea))
		t.requests.work(protocol.Work{Do: protocol.Seek, Value: t.state.From + ticks})
	}
}

// xOf returns where a tick is on the scrubber.
func (t *timeline) xOf(tick float64) float64 {
	share := (tick - float64(t.state.From)) / t.span()
	return scrubberArea.Min.X + canvas.WidthOf(scrubberArea)*max(0, min(share, 1))
}

func (t *timeline) draw(c *canvas.Canvas) {
	now := t.renderer.Tick()
	top := scrubberArea.Min.Y
	played := scrubberArea
	played.Max.X = t.xOf(max(float64(t.state.To), now))
	c.Fill(barArea, canvas.TintOf(ui.Void))
	c.Fill(scrubberArea, canvas.TintOf(ui.Slate).Faded(0.5))
	c.Fill(played, canvas.TintOf(ui.Navy))
	drawRuler(c, t.text, scrubberArea, t.span()/motion.TickRate)

	seconds := float64(t.state.Now-t.state.From) / motion.TickRate
	status := fmt.Sprintf("%s  %.2f s  tick %d", t.text.Truncate(t.state.Section, 330), seconds, t.state.Now)
	if t.state.Seeking != 0 {
		status = "Playing it again…"
		c.Fill(canvas.Box(t.xOf(float64(t.state.Seeking))-2, top, 4, buttonHeight), canvas.TintOf(ui.Silver))
	}
	c.Fill(canvas.Box(t.xOf(now)-3, top-4, 6, buttonHeight+8), canvas.TintOf(ui.Amber))
	c.Text(status, scrubberArea.Max.X, barTop+2*gap+2, t.text.Aligned(scene.AlignRight))
}

// drawRuler marks the seconds along an area.
func drawRuler(c *canvas.Canvas, style canvas.Style, area motion.Rect, seconds float64) {
	const maxMarks = 20
	every := max(1, math.Ceil(seconds/maxMarks))
	for second := 0.0; second < seconds; second += every {
		x := math.Round(area.Min.X + canvas.WidthOf(area)*second/seconds)
		c.Fill(canvas.Box(x, area.Min.Y, 2, canvas.HeightOf(area)), canvas.TintOf(ui.Steel))
		c.Text(fmt.Sprint(second), x+gap, area.Max.Y-lineHeight, style.Colored(ui.Dim))
	}
}
