package render

import (
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
)

// drawBullets draws the bullets of the viewer's team, or those of all the others.
func (r *Renderer) drawBullets(c *canvas.Canvas, friendly bool) {
	for id, volley := range affordable(c, r.view.Scene.Volleys.All()) {
		bullet := r.view.Catalog.Bullets.At(volley.Bullet)
		if bullet == nil || (volley.Team == r.team) != friendly {
			continue
		}
		sheet := r.library.sheets.At(bullet.Sprite)
		if sheet == nil {
			continue
		}
		frame, place, ink := sheet.frame(0, r.secondsSince(volley.Start), 0), sheet.place(motion.Vec{}, 1), sheet.ink(canvas.Plain())
		r.shots = r.view.AppendShots(r.shots[:0], id, volley, r.tick)
		for i := range r.shots {
			shot := &r.shots[i]
			place.At = shot.Position
			if bullet.Rotate && shot.Speed < 0 {
				place.Turn = shot.Heading.Scale(-1)
			} else if bullet.Rotate {
				place.Turn = shot.Heading
			}
			c.Stamp(frame, place, ink)
		}
	}
}
