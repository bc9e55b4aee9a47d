package protocol

// The layout of each datagram is the order of the calls in its code method, in the
// forms that package wire describes.

import (
	"math"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/net/wire"
)

const (
	// MaxDatagram stays below what QUIC can carry on any path, even after a migration.
	MaxDatagram = 1100
	// StateInterval is the ticks from one State to the next.
	StateInterval = 2
	// MaxChanges is the most changes in one Input.
	MaxChanges = 32
	// ClockSteps is how finely clocks divide a tick.
	ClockSteps = 16

	maxTick  = math.MaxInt32
	maxClock = maxTick * ClockSteps
)

// Input is a client's datagram. Each player at its screen has their own.
type Input struct {
	Epoch uint8
	Guest int // the number of the Guest whose Changes these are, or 0 for the first player
	Ack   scene.Ack
	Clock int64 // the client's own steady clock, in ClockSteps to a tick
	// Changes are those not yet acknowledged, in order of tick.
	Changes []Change
}

// Change is the controls from a tick on.
type Change struct {
	Tick     int
	Controls motion.Controls
}

// Code writes or reads it within another message.
func (in *Input) Code(c *wire.Coder) {
	wire.Uint(c, &in.Epoch, math.MaxUint8)
	wire.Uint(c, &in.Guest, MaxGuests)
	wire.Uint(c, &in.Ack.Latest, math.MaxUint32)
	missed := ^in.Ack.Earlier // mostly zeros, and so short
	wire.Uint(c, &missed, math.MaxUint64)
	in.Ack.Earlier = ^missed
	wire.Uint(c, &in.Clock, maxClock)
	previous := 0
	wire.List(c, &in.Changes, MaxChanges, func(c *wire.Coder, change *Change) {
		wire.Delta(c, &change.Tick, previous, maxTick)
		previous = change.Tick
		change.Controls.Code(c)
		change.Controls.CodeAim(c)
	})
}

// Append appends the datagram.
func (in *Input) Append(dst []byte) []byte {
	c := wire.Writer(dst)
	in.Code(&c)
	return c.Bytes()
}

// Decode replaces in with what a datagram holds.
func (in *Input) Decode(datagram []byte) error {
	c := wire.Reader(datagram)
	in.Code(&c)
	return c.Finish()
}

// State is the head of a server's datagram. A scene packet follows it.
type State struct {
	Epoch    uint8
	InputAck int // the tick of the last Change received
	// Transit is the server's clock, as the slowest Input
	// since the last State arrived, less that Input's Clock. It is set only if Timed is.
	Transit  int64
	Timed    bool
	Schedule Schedule
	Delay    int // the scene.View.Delay by which the server judges the player
	Guests   [MaxGuests]GuestState
}

// GuestState is a Guest's part of a State.
type GuestState struct {
	Seat     int // 0 while they have none
	InputAck int
}

func (s *State) code(c *wire.Coder) {
	wire.Uint(c, &s.Epoch, math.MaxUint8)
	wire.Uint(c, &s.InputAck, maxTick)
	wire.Uint(c, &s.Delay, scene.MaxGrace)
	paced := s.Schedule != Schedule{}
	shared := s.Guests != [MaxGuests]GuestState{}
	c.Flags(&s.Timed, &paced, &shared)
	if s.Timed {
		wire.Int(c, &s.Transit, maxClock)
	}
	if paced {
		s.Schedule.code(c)
	}
	for i := 0; shared && i < MaxGuests; i++ {
		wire.Uint(c, &s.Guests[i].Seat, scene.MaxSeats)
		wire.Uint(c, &s.Guests[i].InputAck, maxTick)
	}
}

// Append appends the head.
func (s *State) Append(dst []byte) []byte {
	c := wire.Writer(dst)
	s.code(&c)
	return c.Bytes()
}

// Decode replaces s with the head of a datagram, and returns the scene packet.
func (s *State) Decode(datagram []byte) (packet []byte, err error) {
	*s = State{}
	c := wire.Reader(datagram)
	s.code(&c)
	return c.Bytes(), c.Err()
}
