// Package scene holds all that a client learns about a match, and replicates it.
//
// A Catalog lists what can be shown. A Scene is tables of records that refer to it.
// The engine writes the scene, a Feed turns its changes into packets for one
// player, a Replica applies them, and a View finds where things are at any moment.
// Nothing here is safe for use by two goroutines at once.
package scene

import "math/bits"

// ID names a record within its table.
type ID uint32

// FirstLocalID is the lowest of the ids that a server never uses. They are for what a viewer adds to its own replica.
const FirstLocalID ID = 1 << 31

// MaxSeats is the most players in one match.
const MaxSeats = 16

// Audience is a set of seats. Bit n is seat n, and bit 0 those who only watch.
type Audience uint32

// Everyone is the audience of a public record.
const Everyone = ^Audience(0)

// Only returns the audience of one seat.
func Only(seat int) Audience { return 1 << seat }

// Seat returns the one seat that is the audience, or 0 if that is everyone.
func (a Audience) Seat() int { return bits.TrailingZeros32(uint32(a)) }

// Scene is a match as it is shown at one tick.
type Scene struct {
	Bodies    Table[Body]     // by entity
	Looks     Table[Look]     // by entity; one without a Body is not shown
	Volleys   Table[Volley]   // each ends by itself, unless it has a plan
	Spent     Table[Spent]    // by volley
	Tiles     Table[TileEdit] // changes to terrain
	Widgets   Table[Widget]
	Events    Table[Event]  // each ends by itself
	Seats     Table[Seat]   // by seat, from 1
	Stages    Table[Stage]  // one record; see Stage
	Notices   Table[Notice] // each ends by itself
	Cues      Table[Cue]    // each for one seat
	Unlocks   Table[Unlock]
	Panels    Table[Panel]
	Rows      Table[Row]
	FogChunks Table[FogChunk]

	tick   int
	tables []table
	feeds  []*Feed
	// expiring lists the records that end by themselves under their last tick, modulo
	// its length. Server and replica both drop them, so no message has to.
	expiring [256][]key
}

// key names a record within a scene.
type key struct {
	table uint32 // as wide as an id, since a key without padding is hashed as one word
	id    ID
}

// New returns an empty scene at tick 0.
func New() *Scene {
	s := &Scene{}
	// This order numbers the tables on the wire.
	s.Bodies.init(s, codeBody, nil)
	s.Looks.init(s, codeLook, nil)
	s.Volleys.init(s, codeVolley, (*Volley).endTick)
	s.Spent.init(s, codeSpent, (*Spent).endTick)
	s.Tiles.init(s, codeTileEdit, nil)
	s.Widgets.init(s, codeWidget, nil)
	s.Events.init(s, codeEvent, func(e *Event) int { return e.Tick + eventTicks })
	s.Seats.init(s, codeSeat, nil)
	s.Stages.init(s, codeStage, nil)
	s.Notices.init(s, codeNotice, func(n *Notice) int { return n.Until })
	s.Cues.init(s, codeCue, nil)
	s.Unlocks.init(s, codeUnlock, nil)
	s.Panels.init(s, codePanel, nil)
	s.Rows.init(s, codeRow, nil)
	s.FogChunks.init(s, codeFogChunk, nil)
	return s
}

// Version grows with each change.
func (s *Scene) Version() (version int) {
	for _, t := range s.tables {
		version += t.Version()
	}
	return version
}

func (s *Scene) records() (count int) {
	for _, t := range s.tables {
		count += t.Len()
	}
	return count
}

// Tick returns the tick that the scene shows.
func (s *Scene) Tick() int { return s.tick }

// Advance moves the scene on to a tick, and drops the records that have ended.
func (s *Scene) Advance(tick int) {
	for due := max(s.tick+1, tick-len(s.expiring)+1); due <= tick; due++ {
		slot := &s.expiring[due%len(s.expiring)]
		kept := (*slot)[:0]
		for _, k := range *slot {
			if !s.tables[k.table].expire(k.id, tick) {
				kept = append(kept, k)
			}
		}
		*slot = kept
	}
	s.tick = max(s.tick, tick)
}

const stageID = 1

// Stage returns the record of the whole match.
func (s *Scene) Stage() Stage {
	if stage := s.Stages.Get(stageID); stage != nil {
		return *stage
	}
	return Stage{}
}

// SetStage replaces the record of the whole match.
func (s *Scene) SetStage(stage Stage) { s.Stages.Set(stageID, stage) }
