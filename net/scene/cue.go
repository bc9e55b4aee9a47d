package scene

import "github.com/perilune-engine/perilune/net/motion"

// MaxCueVolleys is the most volleys in one Cue.
const MaxCueVolleys = 6

// Cue is what an action will be seen to do, so that its player's client can show that without waiting for the server.
type Cue struct {
	Seat    int
	Action  int
	Release bool // it plays when the action is let go, and not while it is held
	// It plays only if the action has been held for this range of ticks. A MaxHeld of 0 is no limit.
	MinHeld, MaxHeld int
	// Cooldown is the ticks for which it then keeps all cues that have one from playing.
	// A press that comes up to Buffer ticks too soon plays when they are over.
	Cooldown, Buffer int

	Aimed   bool // its volleys and its effect are turned by the player's aim
	Effect  Ref
	Offset  motion.Vec            // of the effect, from the player's entity
	Volleys [MaxCueVolleys]Volley // those with a Bullet. Origin is from the player's entity; Start and Team are unused
}

// PlanBytes returns the size of the plans of the cue's volleys.
func (c *Cue) PlanBytes() (bytes int) {
	for i := range c.Volleys {
		bytes += len(c.Volleys[i].Plan)
	}
	return bytes
}
