package render

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	maxParticles = 8192
	maxGroups    = 64 // of particles in one effect
	// defaultLife, in seconds, is for a particle that has neither a life nor an animation.
	defaultLife = 0.5
)

// particleSystem owns the live particles.
type particleSystem struct {
	live   []particle
	random *rand.Rand
}

// emitter is where an effect's particles start.
type emitter struct {
	pose     motion.Pose // relative to the anchor, if there is one
	scale    float64
	anchor   scene.ID
	anchorAt motion.Vec
}

// particle is fixed at birth: its place is a function of its age.
type particle struct {
	group        *scene.Particles
	sheet        *sheet
	since, life  float64
	origin       motion.Vec
	heading      motion.Vec
	speed, scale float64
	anchor       scene.ID   // what it moves with, if anything
	anchorAt     motion.Vec // where that was last seen
}

func (s *particleSystem) emit(f *frame, groups []scene.Particles, from emitter) {
	for i := range min(len(groups), maxGroups) {
		group := &groups[i]
		sheet := f.library.sheet(group.Sprite)
		if sheet == nil {
			continue
		}
		for range min(group.Count, maxParticles-len(s.live)) {
			s.live = append(s.live, s.newParticle(group, sheet, from, f.time))
		}
	}
}

func (s *particleSystem) newParticle(group *scene.Particles, sheet *sheet, from emitter, time float64) particle {
	life := s.within(group.Life)
	if life == 0 && sheet.FPS > 0 {
		life = float64(sheet.length()) / sheet.FPS
	} else if life == 0 {
		life = defaultLife
	}
	scatterDirection := motion.Direction(360 * s.random.Float64())
	scatter := scatterDirection.Scale(group.Scatter * math.Sqrt(s.random.Float64()))
	return particle{
		group:    group,
		sheet:    sheet,
		since:    time + canvas.Clamp(s.within(group.Delay), 0, maxSeconds),
		life:     canvas.Clamp(life, 0, maxSeconds),
		origin:   from.pose.Position.Add(scatter.Scale(from.scale)),
		heading:  motion.Direction(from.pose.Angle + group.Spread*(s.random.Float64()-0.5)),
		speed:    s.within(group.Speed) * from.scale,
		scale:    group.Scale * from.scale,
		anchor:   from.anchor,
		anchorAt: from.anchorAt,
	}
}

// within returns a random number in a range.
func (s *particleSystem) within(bounds scene.Range) float64 {
	return bounds[0] + s.random.Float64()*(bounds[1]-bounds[0])
}

func (s *particleSystem) dropFinished(time float64) {
	s.live = slices.DeleteFunc(s.live, func(p particle) bool { return time >= p.since+p.life })
}

func (s *particleSystem) draw(c *canvas.Canvas, f *frame) {
	for i := range s.live {
		p := &s.live[i]
		if p.anchor != 0 {
			if pose, found := f.pose(p.anchor); found {
				p.anchorAt = pose.Position
			}
		}
		if f.time >= p.since {
			p.draw(c, f.time-p.since)
		}
	}
}

func (p *particle) draw(c *canvas.Canvas, age float64) {
	flown := age // in seconds at its first speed
	if damping := p.group.Damping; damping > 0 {
		flown = -math.Expm1(-damping*age) / damping
	}
	start := p.anchorAt.Add(p.origin)
	position := start.Add(p.heading.Scale(p.speed * flown)).Add(p.group.Drift.Scale(age))
	place := p.sheet.place(position, p.scale)
	if p.group.Rotate {
		place.Rotation = p.heading
	}
	tint := canvas.TintOf(p.group.Tint)
	if p.group.Fade {
		tint = tint.Faded(2 * (1 - age/p.life)) // over the second half of its life
	}
	c.Draw(p.sheet.frame(0, age, 0), place, p.sheet.blend(tint))
}
