package workshop

import (
	"fmt"
	"math"
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// barTop is that of the timeline, which covers the game's own status bar.
const barTop = canvas.Height - 2*buttonHeight - 3*gap

var speeds = [...]int{25, 50, 100, 200, 400}

func scrubber() motion.Rect {
	return canvas.Box(3*gap, barTop+buttonHeight+2*gap, canvas.Width-6*gap, buttonHeight)
}

// span is the ticks that the scrubber covers, which grow by ten seconds at a time.
func span(line protocol.Timeline) float64 {
	const step = 10 * motion.TickRate
	return float64(max(0, line.To-line.From)/step+1) * step
}

func (w *Workshop) updateTimeline() {
	line := w.report.Timeline
	pause := func() { w.work(protocol.Pause, !line.Paused) }
	step := func(ticks int) func() { return func() { w.ask(protocol.Work{Do: protocol.Step, Value: ticks}) } }
	for command, do := range map[input.Command]func(){
		input.PauseTimeline: pause,
		input.TickBack:      step(-1),
		input.TickForward:   step(1),
	} {
		if w.In.Triggered(command) {
			do()
		}
	}
	at := w.addButton(motion.Vec{X: 3 * gap, Y: barTop + gap}, "Pause F8", line.Paused, pause)
	at = w.addButton(at, "← F6", false, step(-1))
	at = w.addButton(at, "F7 →", false, step(1))
	at = w.addButton(at, fmt.Sprint(float64(line.Percent)/100, "×"), line.Percent != protocol.FullSpeed, func() {
		w.ask(protocol.Work{Do: protocol.SetPace, Value: speeds[(slices.Index(speeds[:], line.Percent)+1)%len(speeds)]})
	})
	at = w.addButton(at, "Rewind on save", line.Rewind, func() { w.work(protocol.Rewind, !line.Rewind) })
	at = w.addSwitch(at.Add(motion.Vec{X: 3 * gap}), "Hitboxes", &w.hitboxes)
	at = w.addSwitch(at, "Paths", &w.paths)
	at = w.addSwitch(at, "Cost", &w.costs)
	at = w.addSwitch(at, "Console F4", &w.console.open)
	if track := w.selectedTrack(); track != nil {
		w.addButton(at, "Edit its path", false, func() { w.editor.openPath(track.ID) })
	}

	pointer, moved := w.In.Pointer()
	area, clicked := scrubber(), w.In.Triggered(input.Click)
	w.scrubbing = w.In.Held(input.Click) && (w.scrubbing || clicked && area.Holds(pointer))
	if w.scrubbing && (moved || clicked) {
		w.ask(protocol.Work{
			Do:    protocol.Seek,
			Value: line.From + int(span(line)*(pointer.X-area.Min.X)/(area.Max.X-area.Min.X)),
		})
	}
}

func (w *Workshop) drawTimeline(c *canvas.Canvas) {
	line, area := w.report.Timeline, scrubber()
	xOf := func(tick float64) float64 {
		return area.Min.X + (area.Max.X-area.Min.X)*max(0, min((tick-float64(line.From))/span(line), 1))
	}
	c.Fill(canvas.Box(0, barTop, canvas.Width, canvas.Height-barTop), canvas.TintOf(ui.Void))
	c.Fill(area, canvas.TintOf(ui.Slate).Faded(0.5))
	c.Fill(motion.Rect{Min: area.Min, Max: motion.Vec{X: xOf(max(float64(line.To), w.Tick)), Y: area.Max.Y}}, canvas.TintOf(ui.Navy))
	drawRuler(c, w.text, area, span(line)/motion.TickRate)
	status := fmt.Sprintf("%s  %.2f s  tick %d",
		w.text.Truncate(line.Section, 330), float64(line.Now-line.From)/motion.TickRate, line.Now)
	if line.Seeking != 0 {
		status = "Playing it again…"
		c.Fill(canvas.Box(xOf(float64(line.Seeking))-2, area.Min.Y, 4, buttonHeight), canvas.TintOf(ui.Silver))
	}
	c.Fill(canvas.Box(xOf(w.Tick)-3, area.Min.Y-4, 6, buttonHeight+8), canvas.TintOf(ui.Amber))
	c.Text(status, area.Max.X, barTop+2*gap+2, w.text.Aligned(scene.AlignRight))
}

// drawRuler marks the seconds along an area.
func drawRuler(c *canvas.Canvas, style canvas.Style, area motion.Rect, seconds float64) {
	const mostMarks = 20
	every := max(1, math.Ceil(seconds/mostMarks))
	for second := 0.0; second < seconds; second += every {
		x := math.Round(area.Min.X + (area.Max.X-area.Min.X)*second/seconds)
		c.Fill(canvas.Box(x, area.Min.Y, 2, area.Max.Y-area.Min.Y), canvas.TintOf(ui.Steel))
		c.Text(fmt.Sprint(second), x+gap, area.Max.Y-lineHeight, style.Colored(ui.Dim))
	}
}
