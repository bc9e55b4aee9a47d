package engine

// What a match is told from outside. It is queued, and applied and logged in the next Step.

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// ErrFull is the error of joining a match that has no free seat.
var ErrFull = errors.New("the match is full")

// seat is as it will be once the pending input is applied.
type seat struct {
	taken, away bool
	controls    motion.Controls
}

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
)

type input struct {
	tick     int
	kind     inputKind
	seat     int
	controls motion.Controls
	words    []string
	ticks    int // of grace or delay
	order    *scene.Request
}

// Join gives a player the lowest free seat, from 1, or fails with ErrFull. Their key
// is what mods know them by from one match to the next.
func (m *Match) Join(name, key string) (seat int, err error) {
	for seat := 1; seat <= m.runtime.Game.MaxPlayers; seat++ {
		if m.queue(input{kind: joinInput, seat: seat, words: []string{cleanWord(name), cleanWord(key)}}) {
			return seat, nil
		}
	}
	return 0, ErrFull
}

// Leave frees a seat. It does nothing to one that is free.
func (m *Match) Leave(seat int) { m.queue(input{kind: leaveInput, seat: seat}) }

// Suspend takes a player out of the match, but keeps their seat for Resume, or until Leave.
func (m *Match) Suspend(seat int) { m.queue(input{kind: suspendInput, seat: seat}) }

// Resume brings back a player who was suspended.
func (m *Match) Resume(seat int) { m.queue(input{kind: resumeInput, seat: seat}) }

// Control sets what the player in a seat does, until it is called again. Actions that the game lacks are ignored.
func (m *Match) Control(seat int, held motion.Controls) {
	m.queue(input{kind: controlInput, seat: seat, controls: held})
}

// SetGrace says how many ticks, up to half a second's worth, news takes to show on a player's screen.
// A hazard cannot hurt them where they could not yet have seen it.
func (m *Match) SetGrace(seat, ticks int) {
	m.queue(input{kind: graceInput, seat: seat, ticks: max(0, min(ticks, scene.MaxGrace))})
}

// SetDelay gives the scene.View.Delay of a player's client, up to half a second's worth of ticks.
// A hazard that a script moves tick by tick then hurts them when, and where, they see it touch.
func (m *Match) SetDelay(seat, ticks int) {
	m.queue(input{kind: delayInput, seat: seat, ticks: max(0, min(ticks, scene.MaxGrace))})
}

// Command describes a command that a mod defines.
type Command struct {
	ID, Help  string
	ForAnyone bool // or else only for admins
}

// Commands returns those that the match's mods define.
func (m *Match) Commands() (commands []Command) {
	for _, command := range m.runtime.Commands() {
		commands = append(commands, Command(command))
	}
	return commands
}

// Command runs a command that a mod defines, for the player in a seat, or for the host as seat 0.
func (m *Match) Command(seat int, id string, words ...string) error {
	if err := m.runtime.CheckCommand(id); err != nil {
		return err
	}
	if len(words) >= maxWords {
		return fmt.Errorf("a command takes at most %d words", maxWords-1)
	}
	in := input{kind: commandInput, seat: seat, words: []string{id}}
	for _, word := range words {
		in.words = append(in.words, cleanWord(word))
	}
	if !m.queue(in) {
		return fmt.Errorf("nobody is in seat %d", seat)
	}
	return nil
}

// Order passes on what the player in a seat asks for, in the ids of their SceneFor. What they may not ask for is left out.
func (m *Match) Order(seat int, asked scene.Request) {
	known := slices.ContainsFunc(m.Catalog().Orders, func(order scene.Order) bool { return order.ID == asked.Order })
	if !known || seat < 1 || seat > scene.MaxSeats || len(asked.Value) > scene.MaxValue || math.IsNaN(asked.Point.X+asked.Point.Y) {
		return
	}
	order, at := asked, motion.Rect{Max: m.Catalog().Field}.Clamp(asked.Point)
	order.Point, order.Units = motion.Vec{X: math.Round(at.X), Y: math.Round(at.Y)}, nil
	order.Target, order.Value = m.runtime.Original(seat, asked.Target), cleanWord(asked.Value)
	for _, id := range asked.Units[:min(len(asked.Units), scene.MaxUnits)] {
		order.Units = append(order.Units, m.runtime.Original(seat, id))
	}
	m.queue(input{kind: orderInput, seat: seat, order: &order})
}

// cleanWord makes text fit the scene and the log.
func cleanWord(word string) string {
	return strings.ToValidUTF8(word[:min(len(word), scene.MaxText)], "")
}

// queue keeps an input for the next Step, if it is valid and changes something.
func (m *Match) queue(in input) bool {
	if in.seat < 0 || in.seat > m.runtime.Game.MaxPlayers {
		return false
	}
	s := &m.seats[in.seat]
	in.controls = in.controls.Clamped()
	in.controls.Held &= m.runtime.Set.Actions
	switch {
	case in.kind == joinInput && !s.taken && in.seat > 0:
		*s = seat{taken: true}
	case in.kind == leaveInput && s.taken:
		*s = seat{}
	case in.kind == resumeInput && s.away:
		s.away = false
	case s.away:
		return false
	case in.kind == suspendInput && s.taken:
		*s = seat{taken: true, away: true}
	case in.kind == controlInput && s.taken && in.controls != s.controls:
		s.controls = in.controls
	case (in.kind == graceInput || in.kind == delayInput || in.kind == orderInput) && s.taken:
	case (in.kind == commandInput || in.kind == evalInput) && (s.taken || in.seat == 0):
	default:
		return false
	}
	in.tick = m.Tick()
	m.pending = append(m.pending, in)
	return true
}

func (m *Match) applyInput() {
	for _, in := range m.pending {
		switch in.kind {
		case joinInput:
			m.runtime.Join(in.seat, in.words[0], in.words[1])
		case suspendInput:
			m.runtime.Suspend(in.seat)
		case resumeInput:
			m.runtime.Resume(in.seat)
		case leaveInput:
			m.runtime.Leave(in.seat)
		case controlInput:
			m.runtime.Control(in.seat, in.controls)
		case graceInput:
			m.runtime.SetGrace(in.seat, in.ticks)
		case delayInput:
			m.runtime.SetDelay(in.seat, in.ticks)
		case commandInput:
			m.runtime.Command(in.seat, in.words[0], in.words[1:])
		case orderInput:
			m.runtime.Order(in.seat, in.order)
		case evalInput:
			m.runtime.Eval(in.seat, in.words[0], in.words[1])
		}
	}
	if m.log != nil {
		m.log.inputs = append(m.log.inputs, m.pending...)
	}
	m.pending = m.pending[:0]
}
