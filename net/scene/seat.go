package scene

import "github.com/perilune-engine/perilune/net/motion"

// Seat is a player.
type Seat struct {
	Name     string
	Entity   ID // what they steer, or 0
	Steering motion.Steering
	Team     int
	Focus    Focus
}

// Focus is where a player's camera was last sent.
type Focus struct {
	Count  int // grows each time that it is sent
	At     motion.Vec
	Follow ID
}
