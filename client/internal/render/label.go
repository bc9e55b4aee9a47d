package render

import (
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	maxCaptions    = 128
	captionSeconds = 1
	captionRise    = 24 * ui.Pixel
	nameOpacity    = 0.8
)

// caption is text that floats up from a place in the field.
type caption struct {
	fading
	text   string
	origin motion.Vec
}

func (r *Renderer) addCaption(event *scene.Event) {
	if len(r.captions) < maxCaptions {
		r.captions = append(r.captions, caption{
			fading{color: event.Color, since: r.time, seconds: captionSeconds}, event.Text, event.Position,
		})
	}
}

// drawLabels draws the text that is tied to the field, at a size that does not depend on the field's.
func (r *Renderer) drawLabels(c *canvas.Canvas) {
	camera := c.Camera
	c.BeginPass()
	style := r.theme.Body.Aligned(scene.AlignCenter)
	for _, caption := range r.captions {
		at, left := camera.ToScreen(caption.origin), caption.left(r.time)
		style.Tint = canvas.TintOf(caption.color).Faded(3 * left)
		c.Text(caption.text, at.X, at.Y-style.Middle()-captionRise*motion.EaseOut.Apply(1-left), style)
	}

	style.Tint = canvas.TintOf(ui.Silver).Faded(nameOpacity)
	for id := range scene.ID(scene.MaxSeats + 1) {
		if seat := r.view.Scene.Seats.Get(id); seat != nil && int(id) != r.seat {
			if top, found := r.topOf(seat.Entity); found {
				at := camera.ToScreen(top)
				c.Text(seat.Name, at.X, at.Y-style.LineHeight(), style)
			}
		}
	}
}

// topOf returns the point above an entity at which its sprite ends.
func (r *Renderer) topOf(id scene.ID) (top motion.Vec, found bool) {
	look := r.view.Scene.Looks.Get(id)
	pose, found := r.view.Pose(id, r.tick)
	if look == nil || !found {
		return top, false
	}
	height := look.Hitbox.Extent().Y
	if sheet := r.library.sheets.At(look.Sprite); sheet != nil {
		height = sheet.Pivot.Y * sheet.Scale * look.Scale
	}
	return pose.Position.Sub(motion.Vec{Y: height}), true
}
