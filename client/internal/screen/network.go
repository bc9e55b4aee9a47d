package screen

import (
	"fmt"
	"time"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
)

// networkPanel shows how the connection is doing.
type networkPanel struct {
	*App
	shown   bool
	last    remote.Stats
	readAt  time.Time
	frames  int
	figures [][2]string
	strain  protocol.Strain
}

func (n *networkPanel) update(session Session) {
	n.shown = n.shown != n.input.Triggered(input.ShowNetwork)
	n.strain = session.News().Strain
	n.frames++
	if n.now.Sub(n.readAt) < time.Second {
		return
	}
	stats, seconds := session.Stats(), n.now.Sub(n.readAt).Seconds()
	rate := func(now, before int) string { return fmt.Sprintf("%.1f kB/s", float64(now-before)/1000/seconds) }
	n.figures = [][2]string{
		{"Round trip", fmt.Sprintf("%d ms", stats.RoundTrip.Milliseconds())},
		{"Ahead of news", fmt.Sprintf("%d ms", stats.Lateness.Milliseconds())},
		{"Loss", fmt.Sprintf("%.1f%%", 100*stats.Loss)},
		{"Down", rate(stats.Received, n.last.Received)},
		{"Up", rate(stats.Sent, n.last.Sent)},
		{"Corrections", fmt.Sprint(stats.Corrections)},
		{"Frames", fmt.Sprintf("%.0f/s", float64(n.frames)/seconds)},
	}
	n.last, n.readAt, n.frames = stats, n.now, 0
}

func (n *networkPanel) draw(c *canvas.Canvas) {
	const width, pad, line = 150 * ui.Pixel, 6 * ui.Pixel, 12 * ui.Pixel
	const left, top = canvas.Width - width - pad, 30 * ui.Pixel
	if !n.shown {
		return
	}
	ui.Panel(c, canvas.Box(left, top, width, float64(len(n.figures))*line+2*pad), ui.Glass, 1)
	for i, figure := range n.figures {
		y := top + pad + float64(i)*line
		c.Text(figure[0], left+pad, y, n.theme.Body.Colored(ui.Dim))
		c.Text(figure[1], left+width-pad, y, n.theme.Body.Aligned(scene.AlignRight))
	}
	n.drawStrain(c, left+width, top+float64(len(n.figures))*line+3*pad)
}

// drawStrain says, below a top right corner, that the game outruns the line, and which definitions do it.
func (n *networkPanel) drawStrain(c *canvas.Canvas, right, top float64) {
	const pad, line, mostCauses = 6 * ui.Pixel, 12 * ui.Pixel, 4
	if n.strain.BehindMS <= 0 {
		return
	}
	lines := []string{fmt.Sprintf("The game outruns this line by %d ms", n.strain.BehindMS)}
	for _, cause := range n.strain.Causes[:min(len(n.strain.Causes), mostCauses)] {
		lines = append(lines, fmt.Sprintf("%.0f%%  %.60s", 100*max(0, min(cause.Share, 1)), printable(cause.Name)))
	}
	width := 0.0
	for _, text := range lines {
		width = max(width, n.theme.Body.Width(text)+2*pad)
	}
	ui.Panel(c, canvas.Box(right-width, top, width, float64(len(lines))*line+2*pad), ui.Glass, 1)
	style := n.theme.Body.Colored(ui.Amber)
	for i, text := range lines {
		c.Text(text, right-width+pad, top+pad+float64(i)*line, style)
		style = n.theme.Body
	}
}
