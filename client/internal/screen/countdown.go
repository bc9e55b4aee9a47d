package screen

import (
	"fmt"
	"math"
	"time"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// urgentSeconds is the part of a countdown that is heard as well.
const urgentSeconds = 5

// countdown is the time until a room's timer starts the match.
type countdown struct {
	seconds int // zero while no timer runs
}

func (d *countdown) update(now, startsAt time.Time, theme *ui.Theme) {
	before := d.seconds
	d.seconds = 0
	if !startsAt.IsZero() {
		// It stays at 1 until the server's word comes.
		d.seconds = max(1, int(math.Ceil(startsAt.Sub(now).Seconds())))
	}
	if d.seconds != before && d.urgent() {
		theme.Play(ui.AcceptSound)
	}
}

func (d *countdown) urgent() bool { return d.seconds > 0 && d.seconds <= urgentSeconds }

func (d *countdown) color() scene.Color {
	if d.urgent() {
		return ui.Alarm
	}
	return ui.Silver
}

// drawBeside draws it large, in the top right corner of the room's invitation.
func (d *countdown) drawBeside(c *canvas.Canvas, theme *ui.Theme, invitation motion.Rect) {
	if d.seconds == 0 {
		return
	}
	right, top := invitation.Max.X-invitationPadding, invitation.Min.Y
	figure := theme.Heading.Colored(d.color()).Aligned(scene.AlignRight)
	c.Text("Starts in", right, top+4*ui.Pixel, theme.Body.Colored(ui.Dim).Aligned(scene.AlignRight))
	c.Text(fmt.Sprint(d.seconds), right, top+29*ui.Pixel-figure.Middle(), figure)
}

// drawNotice draws it below the dialogs, where it shows whichever of them the player has opened.
func (d *countdown) drawNotice(c *canvas.Canvas, theme *ui.Theme) {
	if d.seconds == 0 {
		return
	}
	notice := fmt.Sprintf("The match starts in %d s", d.seconds)
	const top, width = listTop + listHeight, 160 * ui.Pixel
	c.Fill(canvas.Box(middle-width/2, top, width, 14*ui.Pixel), canvas.TintOf(ui.Glass))
	c.Text(notice, middle, top+ui.Pixel, theme.Body.Colored(d.color()).Aligned(scene.AlignCenter))
}
