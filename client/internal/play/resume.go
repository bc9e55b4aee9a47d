package play

import (
	"fmt"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// The notice is above the middle of the field, which the players need to see before play goes on.
const (
	resumeTop   = 40 * ui.Pixel
	resumeWidth = 300 * ui.Pixel
)

// drawResume says what a restored match stands still for: its players, and then some seconds of countdown.
func drawResume(c *canvas.Canvas, ctx *screen.Context, room *protocol.Room, seconds int) {
	if seconds > 0 {
		drawResumeCountdown(c, ctx, seconds)
		return
	}
	const height = screen.HeadingHeight + 22*ui.Pixel
	awaited := ctx.Theme.Body.Truncate(describeAwaited(room), resumeWidth-2*screen.Margin)
	ctx.DrawDialog(c, "Match restored", ui.Sky, resumeTop, resumeWidth, height)
	ctx.DrawCentred(c, awaited, resumeTop+screen.HeadingHeight, ui.Silver)
}

func drawResumeCountdown(c *canvas.Canvas, ctx *screen.Context, seconds int) {
	const size, magnification = 84 * ui.Pixel, 3
	figure := ctx.Theme.Heading.Colored(ui.Amber).Aligned(scene.AlignCenter)
	figure.Scale *= magnification
	ui.Panel(c, screen.CentredBox(resumeTop, size, size), ui.Glass, 0.8)
	ctx.DrawCentred(c, "Get ready", resumeTop+7*ui.Pixel, ui.Silver)
	c.Text(fmt.Sprint(seconds), screen.Middle, ui.Snap(resumeTop+50*ui.Pixel-figure.Middle()), figure)
}

// describeAwaited names the players who have yet to come back.
func describeAwaited(room *protocol.Room) string {
	var names []string
	for _, member := range room.Members {
		if member.Away && !member.Spectator {
			names = append(names, member.Name)
		}
	}
	last := len(names) - 1
	switch len(names) {
	case 0:
		return "Waiting for everyone to load it"
	case 1:
		return "Waiting for " + names[0]
	}
	return "Waiting for " + strings.Join(names[:last], ", ") + " and " + names[last]
}
