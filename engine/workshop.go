package engine

// What a modder's tools need of a match that is running.

import (
	"fmt"
	"slices"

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

// Retake gives a new match the input of a log, under mods that may have been edited since.
// It prints nothing, and leaves the store as it is, until it is taken over.
type Retake struct {
	match  *Match
	inputs []input
	store  *retakenStore
	live   bool
}

// NewRetake uses neither Game, Options, Seed nor Limits of setup.
func NewRetake(l *Library, log *Log, setup Setup) (*Retake, error) {
	r := &Retake{inputs: log.inputs}
	store := &retakenStore{Store: setup.config().Store, live: &r.live}
	r.store = store
	setup.Game, setup.Options, setup.Seed, setup.Limits, setup.Store, setup.Record = log.Game, log.Options, log.Seed, log.Limits, store, true
	if show := setup.Print; show != nil {
		setup.Print = func(mod, line string) {
			if r.live {
				show(mod, line)
			}
		}
	}
	var err error
	if r.match, err = NewMatch(l, setup); err != nil {
		return nil, err
	}
	if !log.Unrepeatable && slices.Equal(r.match.log.Mods, log.Mods) {
		store.answers = &replayedStore{answers: log.answers}
	}
	return r, nil
}

// Match returns the match, to be read and closed, and after TakeOver to be played.
func (r *Retake) Match() *Match { return r.match }

// Extend replaces the log with one that is the same up to the present tick.
func (r *Retake) Extend(log *Log) {
	first, _ := slices.BinarySearchFunc(log.inputs, r.match.Tick(), func(in input, tick int) int { return in.tick - tick })
	r.inputs = log.inputs[first:]
	if answers := r.store.answers; answers != nil {
		first, _ = slices.BinarySearchFunc(log.answers, answers.calls+1, func(a answer, call int) int { return a.call - call })
		answers.answers = log.answers[first:]
	}
}

// Step runs one tick with the logged input. Past the log's end, the players hold their last controls.
func (r *Retake) Step() {
	r.inputs = r.match.requeue(r.inputs)
	r.match.Step()
}

// TakeOver lets the match print and use the store, from now on.
func (r *Retake) TakeOver() { r.live = true }

// retakenStore answers as the log does if the mods are the same, and otherwise as the store now would.
type retakenStore struct {
	Store
	answers *replayedStore
	live    *bool
}

func (s *retakenStore) Get(mod, key string) string {
	if s.answers != nil && !*s.live {
		return s.answers.Get(mod, key)
	}
	return s.Store.Get(mod, key)
}

func (s *retakenStore) Set(mod, key, value string) bool {
	if *s.live {
		return s.Store.Set(mod, key, value)
	}
	return s.answers == nil || s.answers.Set(mod, key, value)
}
