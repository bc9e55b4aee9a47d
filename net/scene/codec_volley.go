package scene

import (
	"math"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/wire"
)

func codeVolley(c *coder, v *Volley) {
	if c.Reading() {
		v.Count = 1
	}
	angled := v.Angle != 0
	many := v.Count != 1 || v.Spread != 0
	curved := v.Accel != 0 || v.Turn != 0
	continued := v.First != 0
	c.Flags(&angled, &many, &curved, &continued)
	c.ref(&v.Bullet)
	wire.Uint(&c.Coder, &v.Team, MaxTeams-1)
	c.tick(&v.Start)
	wire.Uint(&c.Coder, &v.Life, MaxLife)
	c.Fixed(&v.Origin.X, motion.PixelSteps)
	c.Fixed(&v.Origin.Y, motion.PixelSteps)
	c.Fixed(&v.Speed, motion.PixelSteps)
	if angled {
		c.Fixed(&v.Angle, motion.DegreeSteps)
	}
	if many {
		wire.Uint(&c.Coder, &v.Count, MaxCount)
		c.Fixed(&v.Spread, motion.DegreeSteps)
	}
	if curved {
		c.Fixed(&v.Accel, motion.PixelSteps)
		c.Fixed(&v.Turn, motion.DegreeSteps)
	}
	if continued {
		wire.Uint(&c.Coder, &v.First, MaxCount)
	}
}

func codeSpent(c *coder, s *Spent) {
	wire.Uint(&c.Coder, &s.Mask, math.MaxUint64)
	c.tick(&s.Until)
}
