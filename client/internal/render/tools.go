package render

import (
	"math"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// What tools that lie over a match need of its renderer.

// Camera returns the one through which the field is shown, apart from any shake.
func (r *Renderer) Camera() canvas.Camera { return canvas.Fit(r.view.Catalog.Field) }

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
func (r *Renderer) DrawLook(c *canvas.Canvas, look *scene.Look, pose motion.Pose, ink canvas.Ink) {
	if sheet := r.library.sheets.At(look.Sprite); sheet != nil {
		c.Stamp(sheet.frame(look.Frame, 0, 0), sheet.placeLook(look, pose), ink)
	}
}

// Succeed takes over from the renderer of the same match before a keyframe, so that nothing is heard twice.
func (r *Renderer) Succeed(old *Renderer) {
	if r.library == old.library {
		r.music = old.music
	}
	r.Overlook(float64(r.view.Scene.Tick()))
}
