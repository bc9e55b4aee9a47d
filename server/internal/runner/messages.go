package runner

import (
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// Message is a pointer to one of the structs in this file, or to one that the runner's Controller handles.
type Message any

// SeatID names one connection's place in a match. The room chooses it, and never uses it again. 0 is none.
// It is not the seat's number, which the engine gives and the players see.
type SeatID int

// Call pairs a message with its Reply. Once the match has ended, calls get none.
type Call struct{ Number int }

// CallNumber makes an event that embeds a Call a Reply.
func (c Call) CallNumber() int { return c.Number }

// Start starts the clock. Until then a runner only seats players and reloads.
type Start struct{}

// Stop makes Run return. A match that has started loses all its seats, and ends as abandoned.
type Stop struct{}

// Suspend makes Run return with the match unfinished, after a last Commit and Suspended.
type Suspend struct{}

// Reload says that the mods have changed. The match plays on with the old ones until it has a turn to load.
type Reload struct{}

// Join asks for a seat. Joined answers it.
type Join struct {
	Call
	Seat      SeatID
	Replaces  SeatID // the seat that the player dropped from, whose number they get back
	Name, Key string
	Spectator bool
	LastEpoch uint8 // of the connection's last keyframe, which the seat's epochs follow
}

// SetGuests says who shares a seat's screen from now on. GuestChanged follows for each who comes or goes.
type SetGuests struct {
	Seat   SeatID
	Guests Guests
}

// Guests has each at their number less one. One without a key is none.
type Guests [protocol.MaxGuests]Player

// Leave gives up a seat.
type Leave struct{ Seat SeatID }

// Drop says that a seat's connection is lost. The seat is kept until a Join replaces it, or the match ends.
type Drop struct{ Seat SeatID }

// RunCommand runs a command that a mod defines. CommandRan answers it.
type RunCommand struct {
	Call
	Seat  SeatID
	Admin bool
	ID    string
	Words []string
}

// ListCommands asks for the commands that the mods define. CommandList answers it.
type ListCommands struct{ Call }

// SaveNow asks for any save that has been put off. SaveSent answers it.
type SaveNow struct{ Call }

// Input is a player's datagram. In a flood, it is dropped.
type Input struct {
	Seat    SeatID
	Input   protocol.Input
	Arrived time.Time
}

// Orders is some of a player's orders. In a flood, they are dropped.
type Orders struct {
	Seat     SeatID
	Guest    int // as in protocol.Orders
	Requests []scene.Request
}

// SetSpeed asks for a pause or for slow motion, which hold while the player is alone.
type SetSpeed struct {
	Seat    SeatID
	Percent int
}

// Poll asks for a seat's next Update. No other may be posted for that seat until the update has been sent on.
type Poll struct {
	Seat SeatID
	Line Line
}

// Line is what has been measured of a player's connection.
type Line struct {
	RoundTrip, Jitter time.Duration
	Allowance         int // the bytes that congestion control lets through in an UpdateInterval
}
