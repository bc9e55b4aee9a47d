package screen

import (
	"fmt"
	"time"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/internal/net/remote"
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
}

func (n *networkPanel) update(session Session) {
	n.shown = n.shown != n.input.Asks(input.ShowNetwork)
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
		c.Text(figure[0], left+pad, y, n.theme.Body.In(ui.Dim))
		c.Text(figure[1], left+width-pad, y, n.theme.Body.Aligned(scene.AlignRight))
	}
}
