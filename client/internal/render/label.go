package render

import (
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	maxCaptions    = 128
	captionSeconds = 1
	captionRise    = 24 * ui.Pixel
	captionStack   = 3 // the most lines by which one makes way for others
	nameOpacity    = 0.8
)

// caption is text that floats up from a place in the field.
type caption struct {
	fade
	text   string
	origin motion.Vec
	font   scene.Ref
	// area is where it starts, around the origin, once it has been drawn.
	area *motion.Rect
}

// captions owns those that are showing.
type captions struct{ live []caption }

func (s *captions) add(event *scene.Event, time float64) {
	if len(s.live) < maxCaptions {
		fading := fade{color: event.Color, since: time, seconds: captionSeconds}
		s.live = append(s.live, caption{fading, event.Text, event.Position, event.Ref, nil})
	}
}

func (s *captions) dropFinished(time float64) {
	s.live = slices.DeleteFunc(s.live, func(c caption) bool { return c.remaining(time) == 0 })
}

func (s *captions) draw(c *canvas.Canvas, f *frame, transform canvas.Camera) {
	var taken []motion.Rect
	for i := range s.live {
		caption := &s.live[i]
		style := f.library.InFont(f.theme.Body.Aligned(scene.AlignCenter), caption.font, 1)
		at := transform.ToScreen(caption.origin)
		if caption.area == nil {
			caption.area = new(placeCaption(caption.text, style, at, taken))
		}
		area := canvas.Moved(*caption.area, at)
		taken = append(taken, area)
		remaining := caption.remaining(f.time)
		rise := captionRise * motion.EaseOut.Apply(1-remaining)
		style.Tint = canvas.TintOf(caption.color).Faded(3 * remaining)
		c.Text(caption.text, at.X, area.Min.Y-rise, style)
	}
}

// placeCaption puts one below those that it would cover: they began to rise sooner, so it never catches them up.
func placeCaption(text string, style canvas.Style, at motion.Vec, taken []motion.Rect) motion.Rect {
	width, height := style.Width(text), style.LineHeight()
	area := canvas.Box(-width/2, -style.Middle(), width, height)
	shift := canvas.PushClear(canvas.Moved(area, at), taken, motion.Vec{Y: 1})
	shift.Y = min(shift.Y, captionStack*height)
	return canvas.Moved(area, shift)
}

// drawPlayerNames labels the entities of the other players, and at a shared screen, of all.
func drawPlayerNames(c *canvas.Canvas, f *frame, transform canvas.Camera, style canvas.Style) {
	style.Align = scene.AlignCenter
	style.Tint = canvas.TintOf(ui.Silver).Faded(nameOpacity)
	var taken []motion.Rect
	for id := range scene.ID(scene.MaxSeats + 1) {
		seat := f.view.Scene.Seats.Get(id)
		if seat == nil || int(id) == f.seats[0] && !f.isShared() {
			continue
		}
		if top, found := topOf(f, seat.Entity); found {
			at := transform.ToScreen(top)
			width, height := style.Width(seat.Name), style.LineHeight()
			area := canvas.Box(at.X-width/2, at.Y-height, width, height)
			area = canvas.Moved(area, canvas.PushClear(area, taken, motion.Vec{Y: -1}))
			taken = append(taken, area)
			c.Text(seat.Name, at.X, area.Min.Y, style)
		}
	}
}

// topOf returns the point above an entity at which its sprite ends.
func topOf(f *frame, id scene.ID) (top motion.Vec, found bool) {
	look := f.view.Scene.Looks.Get(id)
	pose, found := f.view.Pose(id, f.tick)
	if look == nil || !found {
		return top, false
	}
	height := look.Hitbox.Extent().Y
	if sheet := f.library.sheet(look.Sprite); sheet != nil {
		height = sheet.Pivot.Y * sheet.Scale * look.Scale
	}
	return pose.Position.Sub(motion.Vec{Y: height}), true
}
