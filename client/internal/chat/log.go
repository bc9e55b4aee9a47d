package chat

import (
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
)

const (
	// RecentSeconds is how long a line shows over a match.
	RecentSeconds = 10
	// unrankedSeconds is shorter, since nobody asked for that line, and the results repeat it.
	unrankedSeconds = 4
)

// Log is what has been said in the room, and when it arrived. The zero Log is empty.
type Log struct {
	lines []line
	count int // of all lines so far, as in remote.LobbyState
}

type line struct {
	protocol.Chat
	at float64
}

// secondsLeft returns for how much longer it shows, if lines show for a lifetime in seconds.
func (l line) secondsLeft(time, lifetime float64) float64 {
	if l.From == "" && strings.HasPrefix(l.Text, protocol.UnrankedNotice) {
		lifetime -= RecentSeconds - unrankedSeconds
	}
	return l.at + lifetime - time
}

// Update adds the lines that are new, and keeps about as many as the lobby state has.
func (l *Log) Update(state remote.LobbyState, time float64) {
	unseen := state.Lines - l.count
	for _, said := range state.Chat[max(0, len(state.Chat)-unseen):] {
		kept := l.lines[max(0, len(l.lines)-len(state.Chat)):]
		l.lines = append(kept, line{said, time})
	}
	l.count = state.Lines
}

// Draw fills an area from its bottom with the lines that are younger than a lifetime in seconds.
func (l *Log) Draw(c *canvas.Canvas, frame *ui.Frame, area motion.Rect, lifetime float64) {
	style := frame.Theme.Body
	y := area.Max.Y
	for _, said := range slices.Backward(l.lines) {
		opacity := said.secondsLeft(frame.Time, lifetime) // it fades in its last second
		if opacity <= 0 {
			continue
		}
		text := said.Text
		color := ui.Amber
		if said.From != "" {
			text = said.From + ": " + text
			color = ui.Silver
		}
		style.Tint = canvas.TintOf(color).Faded(opacity)
		for _, part := range slices.Backward(screen.Wrap(style, text, canvas.WidthOf(area))) {
			y -= style.LineHeight()
			if y < area.Min.Y {
				return
			}
			behind := canvas.Box(area.Min.X-2*ui.Pixel, y, style.Width(part)+4*ui.Pixel, style.LineHeight())
			c.Fill(behind, canvas.TintOf(ui.Void).Faded(min(opacity, 1)/2))
			c.Text(part, area.Min.X, y, style)
		}
	}
}
