package render

import (
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Whose bullets are drawn: those of the viewer's team, or those of all the others.
const friendlyBullets, hostileBullets = true, false

// bulletPass draws volleys.
type bulletPass struct {
	shots []scene.Shot // reused from volley to volley
}

func (p *bulletPass) draw(c *canvas.Canvas, f *frame, friendly bool) {
	chosen := func(volley *scene.Volley) bool { return (volley.Team == f.team) == friendly }
	for id, volley := range withinBudget(c, f.view.Volleys(chosen)) {
		bullet := f.view.Catalog.Bullets.At(volley.Bullet)
		if bullet == nil {
			continue
		}
		sheet := f.library.sheets.At(bullet.Sprite)
		if sheet == nil {
			continue
		}
		p.shots = f.view.AppendShots(p.shots[:0], id, volley, f.tick)
		if len(p.shots) == 0 {
			continue
		}
		picture := sheet.frame(0, f.secondsSince(volley.Start), 0)
		c.DrawShots(picture, sheet.place(motion.Vec{}, 1), sheet.blend(canvas.White()), p.shots, bullet.Rotate)
	}
}
