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
		style := f.view.Style(id, volley, f.tick)
		if style.Bullet == nil {
			continue
		}
		sheet := f.library.sheet(style.Sprite)
		if sheet == nil {
			continue
		}
		p.shots = f.view.AppendShots(p.shots[:0], id, volley, f.tick)
		if len(p.shots) == 0 {
			continue
		}
		tint := canvas.White()
		if style.Tint != scene.White {
			tint = canvas.TintOf(style.Tint)
		}
		picture := sheet.frame(0, f.secondsSince(style.Since), 0)
		c.DrawShots(picture, sheet.place(motion.Vec{}, style.Scale), sheet.blend(tint), p.shots, style.Rotate)
	}
}
