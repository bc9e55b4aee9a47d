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

// panelLine has its text on the left, and its figures on the right.
type panelLine struct {
	text, figures string
	color         scene.Color
}

func (n *inspector) drawPanels(c *canvas.Canvas) {
	if n.showCosts {
		n.drawPanel(c, gap, costLines(n.costs))
	}
	if n.selected == nil {
		return
	}
	pose, _ := n.pose(n.selected.ID)
	x := float64(canvas.Width - panelWidth - gap)
	if n.renderer.Camera().Transform().ToScreen(pose.Position).X > x-100 { // it would cover what it describes
		x = panelWidth + 2*gap
	}
	n.drawPanel(c, x, n.entityLines(n.selected, pose.Position))
}

func (n *inspector) drawPanel(c *canvas.Canvas, x float64, lines []panelLine) {
	lines = lines[:min(len(lines), panelLines)]
	ui.Panel(c, canvas.Box(x, 10*gap, panelWidth, float64(len(lines))*lineHeight+4*gap), ui.Glass, 0.9)
	for i, line := range lines {
		y := 12*gap + float64(i)*lineHeight
		style := n.text.Colored(line.color)
		c.Text(style.Truncate(line.text, panelWidth-4*gap-style.Width(line.figures)), x+2*gap, y, style)
		c.Text(line.figures, x+panelWidth-2*gap, y, style.Aligned(scene.AlignRight))
	}
}

func costLines(costs []protocol.Cost) []panelLine {
	lines := []panelLine{{"Cost", "µs a tick, bytes a second", ui.Dim}}
	for _, cost := range costs {
		line := panelLine{"  " + cost.Name, fmt.Sprintf("%.1f  %5.0f", cost.Microseconds, cost.Bytes), ui.Silver}
		if cost.Name == "" { // it is a mod's total
			line.text = fmt.Sprintf("%s: %.1f MB, %d errors", cost.Mod, float64(cost.Memory)/1e6, cost.Errors)
			line.color = ui.Sky
		}
		lines = append(lines, line)
	}
	return lines
}

func (n *inspector) entityLines(e *protocol.Entity, at motion.Vec) []panelLine {
	if e.Kind == "" {
		return []panelLine{{text: fmt.Sprint("Entity ", e.ID, " is not alive at this moment."), color: ui.Dim}}
	}
	lines := []panelLine{{fmt.Sprint(e.Kind, " #", e.ID), fmt.Sprintf("%.0f, %.0f", at.X, at.Y), ui.Amber}}
	if track := n.trackOf(n.selectedBody()); track != nil {
		lines = append(lines, panelLine{text: "follows " + track.ID, color: ui.Silver})
	}
	for _, place := range e.Waits {
		lines = append(lines, panelLine{text: "waits at " + place, color: friendColor})
	}
	for _, value := range e.Values[:min(len(e.Values), panelLines)] {
		color := ui.Sky
		if strings.Contains(value, "=") {
			color = ui.Silver
		}
		for _, part := range n.text.Wrap(fmt.Sprintf("%.200s", value), panelWidth-4*gap) {
			lines = append(lines, panelLine{text: part, color: color})
		}
	}
	return lines
}
