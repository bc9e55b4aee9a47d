package render

import (
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// drawBullets draws the bullets of the viewer's team, or those of all the others.
func (r *Renderer) drawBullets(c *canvas.Canvas, friendly bool) {
	chosen := func(volley *scene.Volley) bool { return (volley.Team == r.team) == friendly }
	for id, volley := range affordable(c, r.view.Volleys(chosen)) {
		bullet := r.view.Catalog.Bullets.At(volley.Bullet)
		if bullet == nil {
			continue
		}
		sheet := r.library.sheets.At(bullet.Sprite)
		if sheet == nil {
			continue
		}
		r.shots = r.view.AppendShots(r.shots[:0], id, volley, r.tick)
		if len(r.shots) == 0 {
			continue
		}
		frame := sheet.frame(0, r.secondsSince(volley.Start), 0)
		c.DrawShots(frame, sheet.place(motion.Vec{}, 1), sheet.tint(canvas.White()), r.shots, bullet.Rotate)
	}
}
