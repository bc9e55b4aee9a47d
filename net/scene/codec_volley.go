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
	planned := v.Plan != ""
	c.Flags(&angled, &many, &curved, &continued, &planned)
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
	if planned {
		c.bytes(&v.Plan, MaxPlanBytes)
	}
	if planned && c.Reading() {
		var room [4]motion.Step
		if _, valid := v.ReadPlan(room[:]); !valid {
			c.Fail()
		}
	}
}

// codeSpent opens its long form with a mask of 0, which the short form never has.
func codeSpent(c *coder, s *Spent) {
	var short uint64
	if s.Until != 0 && s.More == "" && s.Aims == "" {
		short = s.Mask
	}
	wire.Uint(&c.Coder, &short, math.MaxUint64)
	if short != 0 {
		s.Mask = short
		c.tick(&s.Until)
		return
	}
	masked, ends, more, aimed := s.Mask != 0, s.Until != 0, s.More != "", s.Aims != ""
	c.Flags(&masked, &ends, &more, &aimed)
	if masked {
		wire.Uint(&c.Coder, &s.Mask, math.MaxUint64)
	}
	if ends {
		c.tick(&s.Until)
	}
	if more {
		c.bytes(&s.More, maxMoreBytes)
	}
	if aimed {
		c.bytes(&s.Aims, maxAimsBytes)
	}
}

// bytes codes a uint length, and then that many bytes of any value.
func (c *coder) bytes(field *string, limit int) {
	size := len(*field)
	wire.Uint(&c.Coder, &size, limit)
	if c.Reading() {
		*field = string(c.Take(size))
	} else {
		wire.Put(&c.Coder, *field)
	}
}
