package engine

import (
	"errors"
	"fmt"

	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/sim"
	"github.com/perilune-engine/perilune/net/scene"
)

// Match is one game being played. Its methods belong to one
// goroutine. Those that give it input take effect in the next Step.
type Match struct {
	sim      *sim.Sim
	inputs   inputQueue
	recorder *recorder // nil unless it is recorded
}

// NewMatch loads the game's mod, the mods that extend the game, and what those depend
// on. A mod that fails is reported and left out, with what depends on it. If that is
// the game's own, the error is its Fault.
func NewMatch(l *Library, setup Setup) (*Match, error) {
	id, err := l.modOfGame(setup.Game)
	if err != nil {
		return nil, err
	}
	s, err := l.load([]string{id}, l.installed.Extending(setup.Game), setup.config())
	if err != nil {
		return nil, err
	}
	return newMatch(s, setup)
}

// newMatch takes over a Sim whose mods have loaded, and closes it if it fails.
func newMatch(s *sim.Sim, setup Setup) (*Match, error) {
	if setup.From.Data != "" { // a game may have lost an option since
		setup.Options = s.Loaded.Set.AcceptedOptions(setup.Game, setup.Options)
	}
	if err := errors.Join(s.GoOnFrom(setup.From.Data), s.ChooseGame(setup.Game, setup.Options)); err != nil {
		s.Close()
		return nil, err
	}
	m := &Match{sim: s, inputs: inputQueue{loaded: s.Loaded, world: s.World}}
	if setup.Record {
		m.recorder = newRecorder(s, setup)
	}
	return m, nil
}

// Close lets go of the match's scripts. Its scene stays readable.
func (m *Match) Close() { m.sim.Close() }

// Step runs one tick: input, tasks, systems, motion, collisions.
func (m *Match) Step() {
	m.sim.Step(m.applyInput)
	if m.recorder != nil {
		m.recorder.endTick()
	}
}

func (m *Match) applyInput() {
	inputs := m.inputs.take()
	for i := range inputs {
		inputs[i].applyTo(m.sim)
	}
	if m.recorder != nil {
		m.recorder.addInputs(inputs)
	}
}

// Log returns the match so far, or nil unless Setup.Record was set. Later steps do not change it.
func (m *Match) Log() *Log {
	if m.recorder == nil {
		return nil
	}
	return m.recorder.snapshot()
}

// Catalog returns what the match can show. Any goroutine may read it. After a Step or a Reload
// that has changed the mods, it may be another.
func (m *Match) Catalog() *scene.Catalog { return m.sim.Loaded.Set.Catalog }

// Assets returns the catalog's files by hash. Any goroutine may read them.
func (m *Match) Assets() map[string][]byte { return m.sim.Loaded.Set.Assets }

// MadeAssets returns the hashes of the Assets that are no file of a mod, but were made from a map or an Aseprite file.
func (m *Match) MadeAssets() []string { return m.sim.Loaded.Set.Made }

// Scene returns the whole match as it is shown, which each Step changes in place.
func (m *Match) Scene() *scene.Scene { return m.sim.Scene }

// SceneFor returns what the player in a seat may be sent, or with 0, a spectator. In a game with fog
// that is their team's own scene, which has ids of its own, and is another once their team is.
func (m *Match) SceneFor(seat int) *scene.Scene { return m.sim.Fog.SceneFor(seat) }

// Players returns how many players the game is meant for.
func (m *Match) Players() (least, most int) {
	return m.sim.Loaded.Game.MinPlayers, m.sim.Loaded.Game.MaxPlayers
}

// Tick returns how many steps have been taken.
func (m *Match) Tick() int { return m.sim.World.Now() }

// Outcome returns what the game ended with, or "" while it runs.
func (m *Match) Outcome() string { return m.sim.Scene.Stage().Outcome }

// Died tells whether the game can no longer be played as it was meant: its run has ended in an error,
// or a mod that it needs has been switched off.
func (m *Match) Died() bool { return m.sim.Died() }

// Entities returns how many entities are alive.
func (m *Match) Entities() int { return m.sim.World.Len() }

// Bullets returns how many bullets are in flight.
func (m *Match) Bullets() int { return m.sim.Bullets.Count(entity.EveryTeam) }

// State returns a copy of each mod's state table, by mod id, in the types that encoding/json writes.
func (m *Match) State() map[string]any { return m.sim.State() }

// StateHash returns a digest of the match. Two runs that have gone alike have the same.
func (m *Match) StateHash() string { return fmt.Sprintf("%016x", m.sim.Hash()) }

// Standing is how a run stands for the boards.
type Standing struct {
	Scored bool // the game has boards
	Score  float64
	Board  string // the options that choose one, such as "difficulty=hard"
	// Unranked, if set, is why the run may go on none, in words that follow "because".
	Unranked string
	// Save is the latest that the game has made, or else the one that it went on from. It is JSON, or "" for none.
	Save string
}

// Standing returns how the run stands so far.
func (m *Match) Standing() Standing {
	standing := &m.sim.Standing
	if m.sim.VM.Overran() {
		standing.Unrank("a script was stopped by the clock")
	}
	if m.recorder != nil && m.recorder.truncated != nil {
		standing.Unrank("its input log grew too large to keep")
	}
	return Standing(*standing)
}
