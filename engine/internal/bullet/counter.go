package bullet

import (
	"math/bits"

	"github.com/perilune-engine/perilune/net/scene"
)

// calendarTicks is a power of two above the longest life of a bullet.
const calendarTicks = 8192

var _ [calendarTicks - scene.MaxLife - 1]struct{} // fails to compile if it is not

// counter counts bullets without visiting them: each is entered, when it is fired,
// under the tick at which it will be gone.
type counter struct {
	now    int
	teams  uint32
	flying [scene.MaxTeams]int
	ending [scene.MaxTeams]*[calendarTicks]int32
}

func (c *counter) add(team, end, bullets int) {
	if end <= c.now {
		return
	}
	if c.ending[team] == nil {
		c.ending[team] = new([calendarTicks]int32)
		c.teams |= 1 << team
	}
	c.flying[team] += bullets
	c.ending[team][end%calendarTicks] += int32(bullets)
}

func (c *counter) advance() {
	c.now++
	for teams := c.teams; teams != 0; teams &= teams - 1 {
		team := bits.TrailingZeros32(teams)
		ending := &c.ending[team][c.now%calendarTicks]
		c.flying[team] -= int(*ending)
		*ending = 0
	}
}

func (c *counter) count(teams uint32) (bullets int) {
	for teams &= c.teams; teams != 0; teams &= teams - 1 {
		bullets += c.flying[bits.TrailingZeros32(teams)]
	}
	return bullets
}
