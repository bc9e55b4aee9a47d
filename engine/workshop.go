package engine

// What a modder's tools need of a match that is running. retake.go plays one again.

import (
	"fmt"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Eval runs a line of Lua in a mod's sandbox at the next Step, for the player in a seat or for the
// host as seat 0. Setup.Print is given its values, or its error. It is input, and leaves the run unranked.
func (m *Match) Eval(seat int, mod, line string) error {
	if len(line) > scene.MaxText {
		return fmt.Errorf("a line may have at most %d bytes", scene.MaxText)
	}
	if _, err := m.runtime.CompileLine(mod, line); err != nil {
		return err
	}
	if !m.queue(input{kind: evalInput, seat: seat, words: []string{mod, cleanWord(line)}}) {
		return fmt.Errorf("nobody is in seat %d", seat)
	}
	return nil
}

// Section returns what was last given to world.mark, and when.
func (m *Match) Section() (name string, since int) { return m.runtime.Mark.Name, m.runtime.Mark.Tick }

// Seated tells whether a seat is taken, and whether its player is suspended.
func (m *Match) Seated(seat int) (taken, away bool) { return m.seats[seat].taken, m.seats[seat].away }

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
func (m *Match) Original(seat int, id scene.ID) scene.ID { return m.runtime.Original(seat, id) }

// Inspect describes an entity of Scene.
func (m *Match) Inspect(id scene.ID) Inspection { return Inspection(m.runtime.Inspect(id)) }

// Words returns what is worth completing: the ids of definitions, and the names of the API.
func (m *Match) Words() []string { return m.runtime.Words() }

// Source returns the file that defines something, as MOD:FILE, and the line. It is "" if none does.
func (m *Match) Source(kind, id string) (file string, line int) { return m.runtime.Source(kind, id) }
