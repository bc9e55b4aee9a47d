package render

import (
	"cmp"
	"math"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	maxParticles = 8192
	maxGroups    = 64 // of particles in one effect
	// effectShakeSeconds is how long an effect's shake takes to die away.
	effectShakeSeconds = 0.35
	// stillSeconds is the life of a particle that has neither a life nor an animation.
	stillSeconds = 0.5
)

// particle is fixed at birth: its place is a function of its age.
type particle struct {
	group        *scene.Particles
	sheet        *sheet
	since, life  float64
	origin       motion.Vec
	heading      motion.Vec
	speed, scale float64
	on           scene.ID   // what it moves with, if anything
	base         motion.Vec // where that was last seen
}

func (r *Renderer) playEffect(ref scene.Ref, pose motion.Pose, scale float64, on scene.ID) {
	effect := r.view.Catalog.Effects.At(ref)
	base, placed := r.Pose(on)
	if effect == nil || on != 0 && !placed {
		return
	}
	r.playSound(effect.Sound, base.Position.Add(pose.Position), 1, cmp.Or(effect.Pitch, 1))
	r.startShake(effect.Shake*r.nearness(base.Position.Add(pose.Position)), effectShakeSeconds)
	for i := range min(len(effect.Particles), maxGroups) {
		group := &effect.Particles[i]
		if sheet := r.library.sheets.At(group.Sprite); sheet != nil {
			for range min(group.Count, maxParticles-len(r.particles)) {
				p := r.newParticle(group, sheet, pose, scale)
				p.on, p.base = on, base.Position
				r.particles = append(r.particles, p)
			}
		}
	}
}

func (r *Renderer) newParticle(group *scene.Particles, sheet *sheet, pose motion.Pose, scale float64) particle {
	within := func(bounds scene.Range) float64 { return bounds[0] + r.random.Float64()*(bounds[1]-bounds[0]) }
	life := within(group.Life)
	if life == 0 && sheet.FPS > 0 {
		life = float64(sheet.length()) / sheet.FPS
	} else if life == 0 {
		life = stillSeconds
	}
	scatter := motion.Direction(360 * r.random.Float64()).Scale(group.Scatter * math.Sqrt(r.random.Float64()))
	return particle{
		group: group, sheet: sheet,
		since: r.time + clamp(within(group.Delay), 0, maxSeconds), life: clamp(life, 0, maxSeconds),
		origin:  pose.Position.Add(scatter.Scale(scale)),
		heading: motion.Direction(pose.Angle + group.Spread*(r.random.Float64()-0.5)),
		speed:   within(group.Speed) * scale, scale: group.Scale * scale,
	}
}

func (r *Renderer) drawParticles(c *canvas.Canvas) {
	for i := range r.particles {
		p := &r.particles[i]
		if p.on != 0 {
			if pose, placed := r.Pose(p.on); placed {
				p.base = pose.Position
			}
		}
		if r.time >= p.since {
			p.draw(c, r.time-p.since)
		}
	}
}

func (p *particle) draw(c *canvas.Canvas, age float64) {
	flown := age // in seconds at its first speed
	if damping := p.group.Damping; damping > 0 {
		flown = -math.Expm1(-damping*age) / damping
	}
	place := p.sheet.place(p.base.Add(p.origin).Add(p.heading.Scale(p.speed*flown)).Add(p.group.Drift.Scale(age)), p.scale)
	if p.group.Rotate {
		place.Rotation = p.heading
	}
	tint := canvas.TintOf(p.group.Tint)
	if p.group.Fade {
		tint = tint.Faded(2 * (1 - age/p.life)) // over the second half of its life
	}
	c.Draw(p.sheet.frame(0, age, 0), place, p.sheet.tint(tint))
}
