package menus

import (
	"fmt"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// urgentSeconds is the last part of a room's countdown, which is heard as well.
const urgentSeconds = 5

func urgent(seconds int) bool { return seconds > 0 && seconds <= urgentSeconds }

func countdownColor(seconds int) scene.Color {
	if urgent(seconds) {
		return ui.Alarm
	}
	return ui.Silver
}

// SoundCountdown beeps at each of the last seconds before the room's timer starts the match.
// It is called in every frame, whichever screen is shown.
func (r *Room) SoundCountdown() {
	seconds := r.session.SecondsToStart(r.ctx.Now)
	if seconds != r.lastCountdown && urgent(seconds) {
		r.ctx.Theme.Play(ui.AcceptSound)
	}
	r.lastCountdown = seconds
}

// drawLargeCountdown draws it in the top right corner of the room's invitation.
func (r *Room) drawLargeCountdown(c *canvas.Canvas, invitation motion.Rect) {
	seconds := r.session.SecondsToStart(r.ctx.Now)
	if seconds == 0 {
		return
	}
	right, top := invitation.Max.X-invitationPadding, invitation.Min.Y
	label := r.ctx.Theme.Body.Colored(ui.Dim).Aligned(scene.AlignRight)
	figure := r.ctx.Theme.Heading.Colored(countdownColor(seconds)).Aligned(scene.AlignRight)
	c.Text("Starts in", right, top+4*ui.Pixel, label)
	c.Text(fmt.Sprint(seconds), right, top+29*ui.Pixel-figure.Middle(), figure)
}

// DrawCountdown draws it below the dialogs, where it shows whichever of them the player has opened.
func (r *Room) DrawCountdown(c *canvas.Canvas) {
	const top = screen.ListTop + screen.ListHeight
	seconds := r.session.SecondsToStart(r.ctx.Now)
	if seconds == 0 || r.session.Stage() != session.AwaitingReady {
		return
	}
	c.Fill(screen.CentredBox(top, 160*ui.Pixel, 14*ui.Pixel), canvas.TintOf(ui.Glass))
	r.ctx.DrawCentred(c, fmt.Sprintf("The match starts in %d s", seconds), top+ui.Pixel, countdownColor(seconds))
}
