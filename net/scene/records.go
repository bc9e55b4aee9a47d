package scene

import (
	"cmp"

	"github.com/perilune-engine/perilune/net/motion"
)

// Color is 0xRRGGBBAA, not premultiplied.
type Color uint32

// White changes nothing when it is used as a tint.
const White Color = 0xFFFFFFFF

// Times multiplies two colours channel by channel.
func (c Color) Times(other Color) (product Color) {
	for shift := 0; shift < 32; shift += 8 {
		a, b := c>>shift&0xFF, other>>shift&0xFF
		product |= (a * b / 0xFF) << shift
	}
	return product
}

// MaxTeams is the most teams in one match. Team 0 is those that have none.
const MaxTeams = 32

// MaxText is the most bytes in a record's text.
const MaxText = 512

// Volley is bullets in flight.
type Volley struct {
	motion.Volley
	Bullet Ref
	Team   int
	// Plan, unless it is empty, is what AppendPlan has made. Then the record lasts until it is removed.
	Plan string
}

// Spent marks the bullets of a volley that ended early.
type Spent struct {
	Mask  uint64
	Until int // the tick at which the volley ends, or 0 if it has a plan

	// These are only for a volley that has a plan.
	More string // the mask's further bits, eight to a byte
	Aims string // what AddAim has made
}

func (v *Volley) endTick() int {
	if v.Plan != "" {
		return maxTick
	}
	return v.Start + v.Life
}

func (s *Spent) endTick() int { return cmp.Or(s.Until, maxTick) }

// Notice is a message from the engine to the players, which no script can hide.
type Notice struct {
	Text  string
	Alarm bool // it reports an error
	Until int  // the tick at which it goes
}

// Stage is what belongs to the match as a whole.
type Stage struct {
	Background      Ref
	BackgroundSince int     // the tick at which it replaced Previous
	Previous        Ref     // the background that it fades in over
	Fade            float64 // seconds
	// Scroll.At(tick).X is how far the world has scrolled. A background's layers move
	// left by their share of that, counted from ScrollBase (PreviousBase for Previous).
	Scroll                   motion.Path
	ScrollBase, PreviousBase float64

	Music      Ref
	MusicSince int
	MusicFade  float64 // seconds

	Outcome string // empty while the match runs
}

// Unlock is a record that tells clients to remember that a Choice has been earned.
type Unlock struct{ Option, Value string }
