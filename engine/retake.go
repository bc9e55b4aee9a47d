package engine

import "slices"

// Retake gives a new match the input of a log, under mods that may have been edited since.
// It prints nothing, and leaves the store as it is, until it is taken over.
type Retake struct {
	match  *Match
	inputs []input
	store  *retakenStore
}

// NewRetake uses neither Game, Options, Seed nor Limits of setup.
func NewRetake(l *Library, log *Log, setup Setup) (*Retake, error) {
	r := &Retake{inputs: log.inputs, store: &retakenStore{Store: setup.config().Store}}
	setup.repeat(log)
	setup.Store, setup.Record = r.store, true
	if show := setup.Print; show != nil {
		setup.Print = func(mod, line string) {
			if r.store.live {
				show(mod, line)
			}
		}
	}
	var err error
	if r.match, err = NewMatch(l, setup); err != nil {
		return nil, err
	}
	if !log.Unrepeatable && slices.Equal(r.match.log.Mods, log.Mods) {
		r.store.answers = &replayedStore{answers: log.answers}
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
func (r *Retake) TakeOver() { r.store.live = true }

// retakenStore answers as the log does if the mods are the same, and otherwise as the store now would.
type retakenStore struct {
	Store
	answers *replayedStore
	live    bool // the retake has been taken over
}

func (s *retakenStore) Get(mod, key string) string {
	if s.answers != nil && !s.live {
		return s.answers.Get(mod, key)
	}
	return s.Store.Get(mod, key)
}

func (s *retakenStore) Set(mod, key, value string) bool {
	if s.live {
		return s.Store.Set(mod, key, value)
	}
	return s.answers == nil || s.answers.Set(mod, key, value)
}
