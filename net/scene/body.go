package scene

import "github.com/perilune-engine/perilune/net/motion"

// Body says where an entity is.
type Body struct {
	Path    motion.Path
	Anchor  ID   // if set, Path is relative to this body
	Turns   bool // the anchor's angle applies too
	Steered bool // a player moves it: Path is its position and velocity at Path.Start

	// Scripted says that a script moves it tick by tick, so that Path is only a Forecast.
	Scripted bool
	Reach    int // the ticks ahead for which that is expected to be good

	Physical *Physical // nil unless it is a body that falls, or one that blocks
}
