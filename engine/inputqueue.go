package engine

import (
	"github.com/perilune-engine/perilune/engine/internal/console"
	"github.com/perilune-engine/perilune/engine/internal/loader"
	"github.com/perilune-engine/perilune/engine/internal/sim"
	"github.com/perilune-engine/perilune/engine/internal/world"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// inputKind is stored in input logs, so the numbers cannot change.
type inputKind uint8

const (
	joinInput inputKind = iota
	leaveInput
	controlInput
	commandInput
	graceInput
	suspendInput
	resumeInput
	evalInput
	orderInput
	delayInput
	aimedControlInput // is how a log holds a controlInput that aims by a stick
)

// input is one thing that a match is told from outside.
type input struct {
	tick     int
	kind     inputKind
	seat     int
	controls motion.Controls
	words    []string // a name and a key; a command's id and its words; or a mod's id and a line of Lua
	ticks    int      // of grace or delay
	order    *scene.Request
}

func (in *input) applyTo(s *sim.Sim) {
	switch in.kind {
	case joinInput:
		s.Players.Join(in.seat, in.words[0], in.words[1])
	case suspendInput:
		s.Players.Suspend(in.seat)
	case resumeInput:
		s.Players.Resume(in.seat)
	case leaveInput:
		s.Players.Leave(in.seat)
	case controlInput:
		s.Players.SetControls(in.seat, in.controls)
	case graceInput:
		s.Players.SetGrace(in.seat, in.ticks)
	case delayInput:
		s.Players.SetDelay(in.seat, in.ticks)
	case commandInput:
		s.RunCommand(in.seat, in.words[0], in.words[1:])
	case orderInput:
		s.GiveOrder(in.seat, in.order)
	case evalInput:
		// It compiled when it was queued, so it fails only if a reload has taken its mod away since.
		if line, err := console.Compile(s.Loaded, in.words[0], in.words[1]); err == nil {
			s.Standing.Unrank("the console was used")
			line.Run(s.VM, s.Tasks, s.Players.At(in.seat).Value(), s.Config.Print)
		}
	}
}

// inputQueue holds the input for the next Step. It takes only what is valid once the input before it is applied.
type inputQueue struct {
	pending []input
	seats   [scene.MaxSeats + 1]queuedSeat

	loaded *loader.Loaded
	world  *world.World
}

// queuedSeat is a seat as it will be once the pending input is applied.
type queuedSeat struct {
	taken, away bool
	controls    motion.Controls
}

// add keeps an input, and returns true, if it is valid and changes something.
func (q *inputQueue) add(in input) (kept bool) {
	if in.seat < 0 || in.seat > q.loaded.Game.MaxPlayers {
		return false
	}
	seat := &q.seats[in.seat]
	in.controls = in.controls.Clamped()
	in.controls.Held &= q.loaded.Set.Actions
	if !seat.accepts(&in) {
		return false
	}
	seat.apply(&in)
	in.tick = q.world.Now()
	q.pending = append(q.pending, in)
	return true
}

// addDue adds those of some logged inputs whose tick has come, and returns the rest.
func (q *inputQueue) addDue(logged []input) []input {
	for ; len(logged) > 0 && logged[0].tick <= q.world.Now(); logged = logged[1:] {
		q.add(logged[0])
	}
	return logged
}

// take empties the queue. The result is good until the next add.
func (q *inputQueue) take() []input {
	inputs := q.pending
	q.pending = inputs[:0]
	return inputs
}

func (s *queuedSeat) accepts(in *input) bool {
	present := s.taken && !s.away
	switch in.kind {
	case joinInput:
		return !s.taken && in.seat > 0
	case leaveInput:
		return s.taken
	case resumeInput:
		return s.away
	case controlInput:
		return present && in.controls != s.controls
	case commandInput, evalInput:
		return present || in.seat == 0 // the host
	}
	return present
}

func (s *queuedSeat) apply(in *input) {
	switch in.kind {
	case joinInput, resumeInput:
		*s = queuedSeat{taken: true}
	case leaveInput:
		*s = queuedSeat{}
	case suspendInput:
		*s = queuedSeat{taken: true, away: true}
	case controlInput:
		s.controls = in.controls
	}
}
