package screen

import (
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
)

const (
	// chatSeconds is how long a line shows over a match.
	chatSeconds = 10
	// unrankedSeconds is shorter, since nobody asked for that line, and the results repeat it.
	unrankedSeconds = 4
)

// chatLog is what has been said in the room, and when.
type chatLog struct {
	lines []chatLine
	taken int
}

type chatLine struct {
	protocol.Chat
	at float64
}

// secondsLeft returns for how much longer it shows, where lines show for so many seconds.
func (l chatLine) secondsLeft(time, seconds float64) float64 {
	if l.From == "" && strings.HasPrefix(l.Text, protocol.UnrankedNotice) {
		seconds -= chatSeconds - unrankedSeconds
	}
	return l.at + seconds - time
}

func (l *chatLog) follow(news remote.News, time float64) {
	for _, line := range news.Chat[max(0, len(news.Chat)-(news.Lines-l.taken)):] {
		l.lines = append(l.lines[max(0, len(l.lines)-len(news.Chat)):], chatLine{line, time})
	}
	l.taken = news.Lines
}

// drawChat fills an area from its bottom with the lines of the last so many seconds.
func (a *App) drawChat(c *canvas.Canvas, area motion.Rect, seconds float64) {
	style, y := a.theme.Body, area.Max.Y
	for _, line := range slices.Backward(a.visit.chat.lines) {
		text, color, opacity := line.Text, ui.Amber, line.secondsLeft(a.time, seconds)
		if opacity <= 0 {
			continue
		}
		if line.From != "" {
			text, color = line.From+": "+text, ui.Silver
		}
		for _, part := range slices.Backward(a.wrap(text, area.Max.X-area.Min.X)) {
			y -= style.LineHeight()
			if y < area.Min.Y {
				return
			}
			c.Fill(canvas.Box(area.Min.X-2*ui.Pixel, y, style.Width(part)+4*ui.Pixel, style.LineHeight()), canvas.TintOf(ui.Void).Faded(min(opacity, 1)/2))
			style.Tint = canvas.TintOf(color).Faded(opacity)
			c.Text(part, area.Min.X, y, style)
		}
	}
}
