package render

import (
	"math"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// What tools that lie over a match need of its renderer.

// Team returns the viewer's.
func (r *Renderer) Team() int { return r.team }

// Reach returns how far from its centre something that looks so can be seen or touched.
func (r *Renderer) Reach(look *scene.Look) motion.Vec {
	reach := look.Hitbox.Extent()
	if sheet := r.library.sheets.At(look.Sprite); sheet != nil {
		half := sheet.size().Scale(math.Abs(look.Scale) / 2)
		reach = motion.Vec{X: max(reach.X, half.X), Y: max(reach.Y, half.Y)}
	}
	return reach
}

// DrawLook draws a sprite that is not in the scene.
func (r *Renderer) DrawLook(c *canvas.Canvas, look *scene.Look, pose motion.Pose, tint canvas.Tint) {
	if sheet := r.library.sheets.At(look.Sprite); sheet != nil {
		c.Draw(sheet.frame(look.Frame, 0, 0), sheet.placeLook(look, pose), tint)
	}
}

// DrawIcon draws a sprite as large as fits an area, in whole pixels if it can.
func (r *Renderer) DrawIcon(c *canvas.Canvas, sprite scene.Ref, frame int, area motion.Rect, tint canvas.Tint) {
	if sheet := r.library.sheets.At(sprite); sheet != nil {
		picture, room := sheet.frame(max(frame, 1), 0, 0), area.Max.Sub(area.Min)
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
}

// Succeed takes over from the renderer of the same match before a keyframe, so that nothing is heard twice.
func (r *Renderer) Succeed(old *Renderer) {
	if r.library == old.library {
		r.music = old.music
	}
	r.KeepCamera(old)
	r.Overlook(float64(r.view.Scene.Tick()))
}
