package render

import (
	"math"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Extent returns how far from its centre an entity with a look can be seen or touched.
func (l *Library) Extent(look *scene.Look) motion.Vec {
	extent := look.Hitbox.Extent()
	if sheet := l.sheet(look.Sprite); sheet != nil {
		half := sheet.size().Scale(math.Abs(look.Scale) / 2)
		extent = motion.Vec{X: max(extent.X, half.X*look.ScaleX.Value()), Y: max(extent.Y, half.Y*look.ScaleY.Value())}
	}
	return extent
}

// DrawLook draws a sprite that need not be in the scene, without animation.
func (l *Library) DrawLook(c *canvas.Canvas, look *scene.Look, pose motion.Pose, tint canvas.Tint) {
	if sheet := l.sheet(look.Sprite); sheet != nil {
		c.Draw(sheet.frame(look.Frame, 0, 0), sheet.placeLook(look, pose), tint)
	}
}

// DrawIcon draws a sprite as large as fits an area, in whole pixels if it can.
func (l *Library) DrawIcon(c *canvas.Canvas, sprite scene.Ref, frame int, area motion.Rect, tint canvas.Tint) {
	sheet := l.sheet(sprite)
	if sheet == nil {
		return
	}
	picture := sheet.frame(max(frame, 1), 0, 0)
	room := area.Max.Sub(area.Min)
	scale := min(room.X/picture.Size().X, room.Y/picture.Size().Y, ui.Pixel)
	if scale > 1 {
		scale = math.Floor(scale)
	}
	c.Draw(picture, canvas.Placement{
		At:    area.Min.Add(room.Scale(0.5)),
		Pivot: picture.Size().Scale(0.5),
		Scale: motion.Vec{X: scale, Y: scale},
	}, tint)
}
