package engine

// What a match is told from outside. It is queued, and applied and logged in the next Step.

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// ErrFull is the error of joining a match that has no free seat.
var ErrFull = errors.New("the match is full")

// Join gives a player the lowest free seat, from 1, or fails with ErrFull. Their key
// is what mods know them by from one match to the next.
func (m *Match) Join(name, key string) (seat int, err error) {
	words := []string{cleanWord(name), cleanWord(key)}
	for seat := 1; seat <= m.sim.Loaded.Game.MaxPlayers; seat++ {
		if free := m.inputs.add(input{kind: joinInput, seat: seat, words: words}); free {
			return seat, nil
		}
	}
	return 0, ErrFull
}

// Leave frees a seat. It does nothing to one that is free.
func (m *Match) Leave(seat int) { m.inputs.add(input{kind: leaveInput, seat: seat}) }

// Suspend takes a player out of the match, but keeps their seat for Resume, or until Leave.
func (m *Match) Suspend(seat int) { m.inputs.add(input{kind: suspendInput, seat: seat}) }

// Resume brings back a player who was suspended.
func (m *Match) Resume(seat int) { m.inputs.add(input{kind: resumeInput, seat: seat}) }

// Seated tells whether a seat is taken, and whether its player is suspended.
func (m *Match) Seated(seat int) (taken, away bool) {
	return m.inputs.seats[seat].taken, m.inputs.seats[seat].away
}

// Control sets what the player in a seat does, until it is called again. Actions that the game lacks are ignored.
func (m *Match) Control(seat int, held motion.Controls) {
	m.inputs.add(input{kind: controlInput, seat: seat, controls: held})
}

// SetGrace says how many ticks, up to half a second's worth, a change takes to show on a player's screen.
// A hazard cannot hurt them where they could not yet have seen it.
func (m *Match) SetGrace(seat, ticks int) {
	m.inputs.add(input{kind: graceInput, seat: seat, ticks: max(0, min(ticks, scene.MaxGrace))})
}

// SetDelay gives the scene.View.Delay of a player's client, up to half a second's worth of ticks.
// A hazard that a script moves tick by tick then hurts them when, and where, they see it touch.
func (m *Match) SetDelay(seat, ticks int) {
	m.inputs.add(input{kind: delayInput, seat: seat, ticks: max(0, min(ticks, scene.MaxGrace))})
}

// Command describes a command that a mod defines.
type Command struct {
	ID, Help  string
	ForAnyone bool // or else only for admins
}

// Commands returns those that the match's mods define.
func (m *Match) Commands() (commands []Command) {
	for _, def := range m.sim.Loaded.Registry.Kind("command").Defs {
		v := def.Values()
		commands = append(commands, Command{
			ID:        def.ID,
			Help:      v.String("help"),
			ForAnyone: v.String("permission") == defs.Anyone,
		})
	}
	return commands
}

// Command runs a command that a mod defines, for the player in a seat, or for the host as seat 0.
func (m *Match) Command(seat int, id string, words ...string) error {
	if registry := m.sim.Loaded.Registry; !registry.Has("command", id) {
		return fmt.Errorf("there is no command %q%s", id, schema.HintID(id, registry.IDs("command")))
	}
	if len(words) >= maxWords {
		return fmt.Errorf("a command takes at most %d words", maxWords-1)
	}
	in := input{kind: commandInput, seat: seat, words: []string{id}}
	for _, word := range words {
		in.words = append(in.words, cleanWord(word))
	}
	if kept := m.inputs.add(in); !kept {
		return fmt.Errorf("nobody is in seat %d", seat)
	}
	return nil
}

// Order passes on what the player in a seat asks for, in the ids of their SceneFor.
// What they may not ask for is left out.
func (m *Match) Order(seat int, asked scene.Request) {
	catalog := m.Catalog()
	known := slices.ContainsFunc(catalog.Orders, func(order scene.Order) bool { return order.ID == asked.Order })
	wellFormed := len(asked.Value) <= scene.MaxValue && !math.IsNaN(asked.Point.X+asked.Point.Y)
	if !known || !wellFormed || seat < 1 || seat > scene.MaxSeats {
		return
	}
	at := motion.Rect{Max: catalog.Field}.Clamp(asked.Point)
	order := asked
	order.Point = motion.Vec{X: math.Round(at.X), Y: math.Round(at.Y)}
	order.Target = m.Original(seat, asked.Target)
	order.Value = cleanWord(asked.Value)
	order.Units = nil
	for _, id := range asked.Units[:min(len(asked.Units), scene.MaxUnits)] {
		order.Units = append(order.Units, m.Original(seat, id))
	}
	m.inputs.add(input{kind: orderInput, seat: seat, order: &order})
}

// cleanWord makes text fit the scene and the log.
func cleanWord(word string) string {
	return strings.ToValidUTF8(word[:min(len(word), scene.MaxText)], "")
}
