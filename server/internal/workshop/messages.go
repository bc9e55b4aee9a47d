package workshop

// The messages and events that a workshop has besides its runner's. They are plain data too.

import (
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/runner"
)

// Work is something that an admin does to the match. WorkDone answers it.
type Work struct {
	runner.Call
	Seat runner.SeatID // 0 if they have none yet
	Work protocol.Work
}

// WorkDone says how the match stands after a Work.
type WorkDone struct {
	runner.Call
	Report protocol.Workshop
}

// Report is sent five times a second, for each seat that has the workshop open.
type Report struct {
	Seat   runner.SeatID
	Report protocol.Workshop
}

// FindPath asks for a path that the mods define. PathFound answers it.
type FindPath struct {
	runner.Call
	ID string
}

// PathFound has a path and the file that defines it, as MOD:FILE. File is "" if there is no such path.
type PathFound struct {
	runner.Call
	Track motion.Track
	File  string
}
