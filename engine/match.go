package engine

import (
	"fmt"
	"maps"

	"github.com/perilune-engine/perilune/engine/internal/api"
	"github.com/perilune-engine/perilune/internal/release"
	"github.com/perilune-engine/perilune/net/scene"
)

// Match is one game being played. Its methods belong to one
// goroutine. Those that give it input take effect in the next Step.
type Match struct {
	runtime  *api.Runtime
	seats    [scene.MaxSeats + 1]seat
	pending  []input
	log      *Log // nil unless it is recorded
	reloaded bool

	logSize logSize
	cutLog  *Log // the log as it was when it grew too large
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
		m.log = &Log{
			Engine:  release.Version,
			Game:    setup.Game,
			Options: maps.Clone(setup.Options),
			Seed:    setup.Seed,
			Limits:  setup.Limits.orDefault(),
		}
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

// Step runs one tick: input, tasks, systems, motion, collisions.
func (m *Match) Step() {
	m.runtime.Step(m.applyInput)
	if m.log == nil {
		return
	}
	if m.Tick()%checkpointTicks == 0 {
		m.log.checkpoints = append(m.log.checkpoints, checkpoint{m.Tick(), m.runtime.Hash()})
	}
	m.boundLog()
}
