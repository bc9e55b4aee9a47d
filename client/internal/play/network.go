package play

import (
	"fmt"
	"time"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	networkPadding = 6 * ui.Pixel
	networkPitch   = 12 * ui.Pixel // from one line to the next
	networkWidth   = 150 * ui.Pixel
	networkRight   = canvas.Width - networkPadding
	networkTop     = 30 * ui.Pixel
)

// networkPanel shows how the connection is doing, in figures that it reads once a second.
type networkPanel struct {
	frame *ui.Frame
	shown bool

	figures []figure
	lag     protocol.LagReport

	lastStats remote.Stats
	lastRead  time.Time
	frames    int // since then
}

type figure struct{ label, value string }

func (n *networkPanel) update(conn session.Remote) {
	if n.frame.Input.Triggered(input.ShowNetwork) {
		n.shown = !n.shown
	}
	n.lag = conn.LobbyState().LagReport
	n.frames++
	elapsed := n.frame.Now.Sub(n.lastRead)
	if elapsed < time.Second {
		return
	}
	stats := conn.Stats()
	rate := func(bytes int) string { return fmt.Sprintf("%.1f kB/s", float64(bytes)/1000/elapsed.Seconds()) }
	n.figures = []figure{
		{"Round trip", fmt.Sprintf("%d ms", stats.RoundTrip.Milliseconds())},
		{"Ahead of news", fmt.Sprintf("%d ms", stats.Lateness.Milliseconds())},
		{"Loss", fmt.Sprintf("%.1f%%", 100*stats.Loss)},
		{"Down", rate(stats.Received - n.lastStats.Received)},
		{"Up", rate(stats.Sent - n.lastStats.Sent)},
		{"Corrections", fmt.Sprint(stats.Corrections)},
		{"Frames", fmt.Sprintf("%.0f/s", float64(n.frames)/elapsed.Seconds())},
	}
	n.lastStats = stats
	n.lastRead = n.frame.Now
	n.frames = 0
}

// drawNetworkBox draws a panel for some lines against the right edge, and returns the area within its padding.
func drawNetworkBox(c *canvas.Canvas, top, width float64, lines int) motion.Rect {
	area := canvas.Box(networkRight-width, top, width, float64(lines)*networkPitch+2*networkPadding)
	ui.Panel(c, area, ui.Glass, 1)
	return area.Grow(motion.Vec{X: -networkPadding, Y: -networkPadding})
}

func (n *networkPanel) draw(c *canvas.Canvas) {
	if !n.shown {
		return
	}
	style := n.frame.Theme.Body
	inside := drawNetworkBox(c, networkTop, networkWidth, len(n.figures))
	for i, figure := range n.figures {
		y := inside.Min.Y + float64(i)*networkPitch
		c.Text(figure.label, inside.Min.X, y, style.Colored(ui.Dim))
		c.Text(figure.value, inside.Max.X, y, style.Aligned(scene.AlignRight))
	}
	if n.lag.BehindMS > 0 {
		n.drawLagReport(c, inside.Max.Y+2*networkPadding)
	}
}

// drawLagReport says that the game sends more than the line carries, and which definitions send the most.
func (n *networkPanel) drawLagReport(c *canvas.Canvas, top float64) {
	const maxCauses = 4
	lines := []string{fmt.Sprintf("The game outruns this line by %d ms", n.lag.BehindMS)}
	for _, cause := range n.lag.Causes[:min(len(n.lag.Causes), maxCauses)] {
		percent := 100 * max(0, min(cause.Share, 1))
		lines = append(lines, fmt.Sprintf("%.0f%%  %.60s", percent, screen.Printable(cause.Name)))
	}
	body := n.frame.Theme.Body
	inside := drawNetworkBox(c, top, body.MaxWidth(lines)+2*networkPadding, len(lines))
	for i, text := range lines {
		style := body
		if i == 0 {
			style = body.Colored(ui.Amber)
		}
		c.Text(text, inside.Min.X, inside.Min.Y+float64(i)*networkPitch, style)
	}
}
