package workshop

import (
	"fmt"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	panelWidth = 620
	panelLines = 34
)

type line struct {
	text, figures string
	color         scene.Color
}

func (w *Workshop) drawPanel(c *canvas.Canvas, x float64, lines []line) {
	lines = lines[:min(len(lines), panelLines)]
	ui.Panel(c, canvas.Box(x, 10*gap, panelWidth, float64(len(lines))*lineHeight+4*gap), ui.Glass, 0.9)
	for i, l := range lines {
		y, style := 12*gap+float64(i)*lineHeight, w.text.Colored(l.color)
		c.Text(style.Truncate(l.text, panelWidth-4*gap-style.Width(l.figures)), x+2*gap, y, style)
		c.Text(l.figures, x+panelWidth-2*gap, y, style.Aligned(scene.AlignRight))
	}
}

func (w *Workshop) drawPanels(c *canvas.Canvas) {
	if w.costs {
		w.drawPanel(c, gap, w.costLines())
	}
	if selected := w.report.Selected; selected != nil {
		pose, _ := w.View.Pose(selected.ID, w.Tick)
		x := float64(canvas.Width - panelWidth - gap)
		if w.Renderer.Camera().ToScreen(pose.Position).X > x-100 { // it would cover what it describes
			x = panelWidth + 2*gap
		}
		w.drawPanel(c, x, w.entityLines(selected, pose))
	}
}

func (w *Workshop) costLines() []line {
	lines := []line{{"Cost", "µs a tick, bytes a second", ui.Dim}}
	for _, cost := range w.report.Costs {
		l := line{"  " + cost.Name, fmt.Sprintf("%.1f  %5.0f", cost.Microseconds, cost.Bytes), ui.Silver}
		if cost.Name == "" {
			l.text, l.color = fmt.Sprintf("%s: %.1f MB, %d errors", cost.Mod, float64(cost.Memory)/1e6, cost.Errors), ui.Sky
		}
		lines = append(lines, l)
	}
	return lines
}

func (w *Workshop) entityLines(e *protocol.Entity, pose motion.Pose) []line {
	if e.Kind == "" {
		return []line{{text: fmt.Sprint("Entity ", e.ID, " is not alive at this moment."), color: ui.Dim}}
	}
	lines := []line{{
		fmt.Sprint(e.Kind, " #", e.ID), fmt.Sprintf("%.0f, %.0f", pose.Position.X, pose.Position.Y), ui.Amber,
	}}
	if track := w.selectedTrack(); track != nil {
		lines = append(lines, line{text: "follows " + track.ID, color: ui.Silver})
	}
	for _, place := range e.Waits {
		lines = append(lines, line{text: "waits at " + place, color: friendColor})
	}
	for _, value := range e.Values[:min(len(e.Values), panelLines)] {
		color := ui.Sky
		if strings.Contains(value, "=") {
			color = ui.Silver
		}
		for _, part := range w.text.Wrap(fmt.Sprintf("%.200s", value), panelWidth-4*gap) {
			lines = append(lines, line{text: part, color: color})
		}
	}
	return lines
}
