package engine

// What a modder's tools need of a match that is running. rerun.go plays one again.

import (
	"fmt"

	"github.com/perilune-engine/perilune/engine/internal/console"
	"github.com/perilune-engine/perilune/engine/internal/inspect"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Eval runs a line of Lua in a mod's sandbox at the next Step, for the player in a seat or for the
// host as seat 0. Setup.Print is given its values, or its error. It is input, and leaves the run unranked.
func (m *Match) Eval(seat int, mod, line string) error {
	if len(line) > scene.MaxText {
		return fmt.Errorf("a line may have at most %d bytes", scene.MaxText)
	}
	if _, err := console.Compile(m.sim.Loaded, mod, line); err != nil {
		return err
	}
	if kept := m.inputs.add(input{kind: evalInput, seat: seat, words: []string{mod, cleanWord(line)}}); !kept {
		return fmt.Errorf("nobody is in seat %d", seat)
	}
	return nil
}

// Section returns what was last given to world.mark, and when.
func (m *Match) Section() (name string, since int) { return m.sim.Mark.Name, m.sim.Mark.Tick }

// Inspection describes an entity.
type Inspection struct {
	Kind   string   // empty if it is not alive
	Values []string // its components and its data, a line each
	Waits  []string // where each of its tasks is asleep, as MOD:FILE:LINE
	Pose   motion.Pose
	Look   scene.Look
	Shots  []scene.PlacedBullet // that it has fired, and that are in flight
}

// Original returns the id in Scene of an entity in a seat's SceneFor, or 0.
func (m *Match) Original(seat int, id scene.ID) scene.ID { return m.sim.Fog.Original(seat, id) }

// Inspect describes an entity of Scene. Of one that is gone, only its bullets may be left.
func (m *Match) Inspect(id scene.ID) Inspection {
	found := inspect.Entity(m.sim.Entities, m.sim.Loaded.Set, id)
	found.Shots = inspect.Shots(m.sim.Bullets, id)
	return Inspection(found)
}

// Completions returns what is worth completing: the ids of definitions, and the names of the API.
func (m *Match) Completions() []string { return inspect.Completions(m.sim.Loaded) }

// Source returns the file that defines something, as MOD:FILE, and the line. It is "" if none does.
func (m *Match) Source(kind, id string) (file string, line int) {
	if def := m.sim.Loaded.Registry.Find(kind, id); def != nil {
		return def.Sites[0].File, def.Sites[0].Line
	}
	return "", 0
}
