package runner

import (
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// Event is a pointer to one of the structs in this file, or to one that the runner's Controller sends.
type Event any

// Reply is an event that answers a message.
type Reply interface{ CallNumber() int }

// Loaded is the last event of New, or for a match that is resumed, follows its last CatchingUp.
type Loaded struct {
	Title  string
	Seats  int
	Tick   int
	Memory int // as in MemoryUsed
}

// Started follows Start.
type Started struct {
	Game string
	Seed uint64
}

// Joined answers Join.
type Joined struct {
	Call
	Number   int  // 0 for a spectator
	Returned bool // the seat that it was to replace is gone, with no Left
	Error    string
}

// Left says that a seat is gone.
type Left struct {
	Seat   SeatID
	Number int // 0 for a spectator
}

// GuestChanged says that a seat's guest has come, gone or been refused.
type GuestChanged struct {
	Seat    SeatID
	Guest   int
	Number  int    // the engine's; 0 if they are not playing
	Refusal string // why not, unless they asked to go
}

// CommandRan answers RunCommand.
type CommandRan struct {
	Call
	Error string
}

// CommandList answers ListCommands.
type CommandList struct {
	Call
	Commands []engine.Command
}

// SaveSent answers SaveNow, after any Saved and its Commit.
type SaveSent struct{ Call }

// Update answers a Poll with what to send the player: either a Start, or datagrams.
type Update struct {
	Seat      SeatID
	Start     *protocol.Start
	LagReport *protocol.LagReport
	// Datagrams are lent until the seat's next Poll, after which the runner writes over them.
	Datagrams [][]byte
}

// MediaChanged has what the match can show from now on. Neither field's contents ever change.
type MediaChanged struct {
	Catalog *scene.Catalog
	Assets  map[string][]byte // by hash
	Made    []string          // the hashes of those that are no file of a mod
}

// Reloaded ends the turn that Parent.TryTurnToLoad gave.
type Reloaded struct{ Error string }

// Ticked follows each tick of the clock, even in a pause and after the end.
type Ticked struct {
	Clock int
	Took  time.Duration
}

// Stalled says that the clock has skipped some time.
type Stalled struct{ For time.Duration }

// MemoryUsed has the bytes that the scripts and the input log hold. It ends a turn to grow.
type MemoryUsed struct{ Bytes int }

// ModsUsed has the instructions and errors of each mod since the last such event.
type ModsUsed struct{ Usage []engine.Usage }

// Printed is a line that a mod has printed.
type Printed struct{ Mod, Line string }

// ScriptFailed is a mod that was left out, or a place where a script has failed.
type ScriptFailed struct{ Fault engine.Fault }

// HealthChanged says whether the game has failed, so that a newcomer would find nothing to play.
type HealthChanged struct{ Died bool }

// FaultLog is the input log up to a tick in which a script failed.
type FaultLog struct{ InputLog []byte }

// Expire asks to remove, at the next Commit, a mod's keys that start with a prefix and have not been set for some days.
type Expire struct {
	Mod, Prefix string
	Days        int
}

// Commit makes the writes to the store since the last one count, and has the journal up to the same moment.
// It is sent four times a second, and at once after a write, or a change of the status or the seats.
type Commit struct {
	Status  Status
	Ranking Ranking
	Journal []byte // the next part, or nil
	IsWhole bool   // it replaces the earlier parts
}

// Saved is the game's latest save, which counts with the next Commit or Ended. One with no data is to be removed.
type Saved struct {
	Save    engine.Save
	Options map[string]string
	Scored  bool // the game has boards
	Earlier Earlier
}

// CatchingUp says how much of its journal a match has played again.
type CatchingUp struct{ Percent int }

// NotResumed says why a match cannot go on from its journal. Run then returns.
type NotResumed struct{ Reason string }

// Resuming says that a resumed match will go on in a time, or with 0, that it has.
type Resuming struct{ In time.Duration }

// Suspended answers Suspend.
type Suspended struct{ InputLog []byte }

// Overrunning says that the match has fallen behind because its ticks take too long. It comes once a minute at most.
type Overrunning struct {
	Mod  string // that runs most instructions
	Took time.Duration
}

// Status is whose run a match is, and whether it is ranked.
type Status struct {
	Scored   bool     // the game has boards
	Unranked string   // why, or ""
	Players  []Player // all who have taken part; it only grows
}

// Player is someone who has taken part.
type Player struct {
	Key  string `json:"key"`
	Name string `json:"name"`
}

// Unranked is sent once, within a second of when a game with boards has become unranked.
type Unranked struct{ Reason string }

// Ended ends a match that has started, and is its last Commit. Updates go on until every seat has left.
type Ended struct {
	Outcome    string // "" if it was abandoned
	Status     Status
	Game       string
	Board      string // as in engine.Standing
	Score      int64
	MostSeated int
	Ticks      int    // of the whole run
	Hash       string // of its last state
	Mods       []engine.ModVersion
	InputLog   []byte
}

// Crashed reports a panic. The match cannot go on.
type Crashed struct{ Message, Error, Stack string }

// CrashLog is the input log of a match that has crashed.
type CrashLog struct{ InputLog []byte }
