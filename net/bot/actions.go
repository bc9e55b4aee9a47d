package bot

import (
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	tapTicks = 8
	// Each round of this length ends with a charged shot.
	roundTicks                    = 6 * motion.TickRate
	shortestCharge, longestCharge = motion.TickRate, 3 * motion.TickRate / 2
)

// heldActions returns the game's own actions that a bot holds down in a tick.
func heldActions(actions []scene.Action, tick int, d dice) (held uint64) {
	tick += d.between(0, roundTicks)
	tapping := tick%tapTicks >= tapTicks/2
	chargeTicks := d.about(tick/roundTicks).between(shortestCharge, longestCharge)
	charging := roundTicks-tick%roundTicks <= chargeTicks
	for i := range actions {
		switch use := actions[i].Bot; {
		case use == "hold", use == "tap" && tapping, use == "charge" && (tapping || charging):
			held |= 1 << i
		}
	}
	return held
}
