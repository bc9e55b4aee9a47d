package scene

import (
	"math"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/wire"
)

func codePath(c *coder, p *motion.Path) {
	moves := isSet(p.Velocity)
	waves := isSet(p.Wave)
	angled := p.Angle != 0 || p.Spin != 0
	glides := isSet(p.Glide)
	orbits := isSet(p.Orbit)
	follows := isSet(p.Follow)
	accelerates := isSet(p.Accel)
	c.Flags(&moves, &waves, &angled, &glides, &orbits, &follows, &accelerates, &p.Face, &p.Follow.Mirror)
	c.tick(&p.Start)
	c.vec(&p.Origin)
	if moves {
		c.vec(&p.Velocity)
	}
	if waves {
		c.cycle(&p.Wave)
	}
	if angled {
		c.Number(&p.Angle, &p.Spin)
	}
	if glides {
		c.Number(&p.Glide.By.X, &p.Glide.By.Y, &p.Glide.Seconds)
		wire.Uint(&c.Coder, &p.Glide.Ease, motion.EaseInOut)
	}
	if orbits {
		c.cycle(&p.Orbit)
	}
	if follows {
		wire.Uint(&c.Coder, &p.Follow.Track, MaxRef)
		c.Number(&p.Follow.Rate)
	}
	if accelerates {
		c.vec(&p.Accel)
	}
}

func codeBody(c *coder, b *Body) {
	anchored, physical := b.Anchor != 0, b.Physical != nil
	c.Flags(&anchored, &b.Turns, &b.Steered, &physical)
	if anchored {
		c.id(&b.Anchor)
	}
	if physical {
		codePhysical(c, b)
	} else {
		codePath(c, &b.Path)
	}
}

func codeSeat(c *coder, s *Seat) {
	c.Text(&s.Name, MaxText)
	c.id(&s.Entity)
	c.Number(&s.Steering.Speed, &s.Steering.Accel, &s.Steering.Damping)
	c.vec(&s.Steering.Bounds.Min)
	c.vec(&s.Steering.Bounds.Max)
	wire.Uint(&c.Coder, &s.Steering.SlowWith, math.MaxUint64)
	c.Number(&s.Steering.SlowSpeed)
	wire.Uint(&c.Coder, &s.Team, MaxTeams-1)
	wire.Uint(&c.Coder, &s.Focus.Count, maxTick)
	c.vec(&s.Focus.At)
	c.id(&s.Focus.Follow)
}
