package engine

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/api"
	"github.com/perilune-engine/perilune/internal/controls"
	"github.com/perilune-engine/perilune/internal/release"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// ErrFull is the error of joining a match that has no free seat.
var ErrFull = errors.New("the match is full")

// Match is one game being played. Its methods belong to one
// goroutine. Those that give it input take effect in the next Step.
type Match struct {
	runtime  *api.Runtime
	seats    [scene.MaxSeats + 1]seat
	pending  []input
	log      *Log // nil unless it is recorded
	reloaded bool
}

// seat is as it will be once the pending input is applied.
type seat struct {
	taken, away bool
	controls    motion.Controls
}

// NewMatch loads the game's mod, the mods that extend the game, and what those depend
// on. A mod that fails is reported and left out, with what depends on it. If that is
// the game's own, the error is its Fault.
func NewMatch(l *Library, setup Setup) (*Match, error) {
	id, err := l.modOfGame(setup.Game)
	if err != nil {
		return nil, err
	}
	runtime, err := l.load([]string{id}, l.shelf.Extending(setup.Game), setup.config())
	if err != nil {
		return nil, err
	}
	return newMatch(runtime, setup)
}

func newMatch(runtime *api.Runtime, setup Setup) (*Match, error) {
	if err := runtime.Choose(setup.Game, setup.Options); err != nil {
		runtime.Close()
		return nil, err
	}
	m := &Match{runtime: runtime}
	if setup.Record {
		m.log = &Log{Engine: release.Version, Game: setup.Game, Options: maps.Clone(setup.Options), Seed: setup.Seed, Limits: setup.Limits.orDefault()}
		runtime.Store = &loggedStore{Store: runtime.Store, answers: &m.log.answers}
		m.log.Mods = m.modVersions()
	}
	return m, nil
}

func (m *Match) modVersions() (versions []ModVersion) {
	for _, loaded := range m.runtime.Mods() {
		versions = append(versions, ModVersion{loaded.ID, loaded.Version.String(), loaded.Hash()})
	}
	return versions
}

// Close lets go of the match's scripts. Its scene stays readable.
func (m *Match) Close() { m.runtime.Close() }

// Catalog returns what the match can show. Any goroutine may read it. After a Step or a Reload
// that has changed the mods, it may be another.
func (m *Match) Catalog() *scene.Catalog { return m.runtime.Set.Catalog }

// Assets returns the catalog's files by hash. Any goroutine may read them.
func (m *Match) Assets() map[string][]byte { return m.runtime.Set.Assets }

// Scene returns the whole match as it is shown, which each Step changes in place.
func (m *Match) Scene() *scene.Scene { return m.runtime.Scene }

// SceneFor returns what the player in a seat may be sent, or with 0, a spectator. In a game with fog
// that is their team's own scene, which has ids of its own, and is another once their team is.
func (m *Match) SceneFor(seat int) *scene.Scene { return m.runtime.SceneFor(seat) }

// Players returns how many players the game is meant for.
func (m *Match) Players() (least, most int) {
	return m.runtime.Game.MinPlayers, m.runtime.Game.MaxPlayers
}

// Tick returns how many steps have been taken.
func (m *Match) Tick() int { return m.runtime.World.Now() }

// Outcome returns what the game ended with, or "" while it runs.
func (m *Match) Outcome() string { return m.runtime.Scene.Stage().Outcome }

// Entities returns how many entities are alive.
func (m *Match) Entities() int { return m.runtime.World.Len() }

// Bullets returns how many bullets are in flight.
func (m *Match) Bullets() int { return m.runtime.Bullets.Count(^uint32(0)) }

// State returns a copy of each mod's state table, by mod id, in the types that encoding/json writes.
func (m *Match) State() map[string]any { return m.runtime.State() }

// StateHash returns a digest of the match. Two runs that have gone alike have the same.
func (m *Match) StateHash() string { return fmt.Sprintf("%016x", m.runtime.Hash()) }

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
	m.queue(input{kind: graceInput, seat: seat, grace: max(0, min(ticks, scene.MaxGrace))})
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
	in.controls = controls.Clamp(in.controls)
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
	case (in.kind == graceInput || in.kind == orderInput) && s.taken:
	case (in.kind == commandInput || in.kind == evalInput) && (s.taken || in.seat == 0):
	default:
		return false
	}
	in.tick = m.Tick()
	m.pending = append(m.pending, in)
	return true
}

// Step runs one tick: input, tasks, systems, motion, collisions.
func (m *Match) Step() {
	m.runtime.Step(m.applyInput)
	if m.log != nil && m.Tick()%checkpointTicks == 0 {
		m.log.checkpoints = append(m.log.checkpoints, checkpoint{m.Tick(), m.runtime.Hash()})
	}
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
			m.runtime.SetGrace(in.seat, in.grace)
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
