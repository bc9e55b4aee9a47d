package bullet

import (
	"math/bits"

	"github.com/perilune-engine/perilune/engine/internal/physics"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	longestSleep = 255
	// A team's pace is set this far above what was seen, so that speeding up a little wakes nobody.
	paceHeadroom = 1.25
	// fastestPace, in pixels a tick, keeps one teleport from spoiling sleep for long.
	fastestPace = 48
	// paceMemory is how many ticks a team must stay slower before its pace comes down.
	paceMemory = 240
)

// dormitory knows when each volley must next be looked at.
//
// A volley sleeps on the assumption that no target of a team comes nearer by more
// than the team's pace in a tick. That is checked against how far bodies really went,
// so it holds for paths, players and scripts alike. When it fails, or a target
// appears or changes shape, all that aim at the team wake.
type dormitory struct {
	beds  []bed // by slot
	wheel [longestSleep + 1][]int32
	pace  [scene.MaxTeams]float64
	peak  [scene.MaxTeams]float64
	maps  int
}

type bed struct {
	targets uint32
	wake    int32 // 0 if the volley is not in the wheel
}

func (d *dormitory) admit(slot int32, targets uint32, wake int) {
	if int(slot) == len(d.beds) {
		d.beds = append(d.beds, bed{})
	}
	d.beds[slot].targets = targets
	d.schedule(slot, wake)
}

func (d *dormitory) dismiss(slot int32) { d.beds[slot] = bed{} }

// schedule leaves any earlier entry in the wheel, to be skipped when its turn comes.
func (d *dormitory) schedule(slot int32, wake int) {
	d.beds[slot].wake = int32(wake)
	d.wheel[wake%len(d.wheel)] = append(d.wheel[wake%len(d.wheel)], slot)
}

// appendAwake appends the slots to look at in a tick, each once.
func (d *dormitory) appendAwake(awake []int32, now int, space *physics.Space, maps int) []int32 {
	if alarm := d.alarm(now, space); alarm != 0 || maps > d.maps {
		for slot, b := range d.beds {
			if int(b.wake) > now && (b.targets&alarm != 0 || maps > d.maps) {
				d.schedule(int32(slot), now)
			}
		}
	}
	d.maps = maps
	due := &d.wheel[now%len(d.wheel)]
	for _, slot := range *due {
		if b := &d.beds[slot]; int(b.wake) == now {
			b.wake = 0
			awake = append(awake, slot)
		}
	}
	*due = (*due)[:0]
	return awake
}

// alarm returns the teams that sleepers were wrong about.
func (d *dormitory) alarm(now int, space *physics.Space) uint32 {
	alarm := uint32(space.Entered())
	for teams := uint32(space.Occupied()); teams != 0; teams &= teams - 1 {
		team := bits.TrailingZeros32(teams)
		travel := space.Travel(team)
		d.peak[team] = max(d.peak[team], min(travel*paceHeadroom, fastestPace))
		if travel > d.pace[team] {
			alarm |= 1 << team
			d.pace[team] = max(d.pace[team], d.peak[team])
		} else if now%paceMemory == 0 {
			d.pace[team], d.peak[team] = min(d.pace[team], d.peak[team]), 0
		}
	}
	return alarm
}
