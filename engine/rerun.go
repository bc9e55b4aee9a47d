package engine

import "slices"

// Rerun gives a new match the input of a log, under mods that may have been edited since. Unlike a Replay,
// it may go otherwise than the logged match. It prints nothing, and leaves the store as it is, until it is taken over.
type Rerun struct {
	match  *Match
	inputs []input
	store  *rerunStore
}

// NewRerun uses neither Game, Options, Seed, Start nor Limits of setup.
func NewRerun(l *Library, log *Log, setup Setup) (*Rerun, error) {
	store := &rerunStore{real: setup.config().Store}
	setup.copyFrom(log)
	setup.Store = store
	setup.Record = true
	setup.Print = store.gatePrint(setup.Print)
	match, err := NewMatch(l, setup)
	if err != nil {
		return nil, err
	}
	isAlike := slices.EqualFunc(match.recorder.log.Mods, log.Mods, haveSameScripts)
	if isAlike && !log.Unrepeatable && len(log.reloads) == 0 {
		store.logged = &replayedStore{answers: log.answers}
	}
	return &Rerun{match: match, inputs: log.inputs, store: store}, nil
}

// Match returns the match, to be read and closed, and after TakeOver to be played.
func (r *Rerun) Match() *Match { return r.match }

// Extend replaces the log with one that is the same up to the present tick.
func (r *Rerun) Extend(log *Log) {
	first, _ := slices.BinarySearchFunc(log.inputs, r.match.Tick(), func(in input, tick int) int { return in.tick - tick })
	r.inputs = log.inputs[first:]
	if logged := r.store.logged; logged != nil {
		first, _ = slices.BinarySearchFunc(log.answers, logged.calls+1, func(a answer, call int) int { return a.call - call })
		logged.answers = log.answers[first:]
	}
}

// Step runs one tick with the logged input. Past the log's end, the players hold their last controls.
func (r *Rerun) Step() {
	r.inputs = r.match.inputs.addDue(r.inputs)
	r.match.Step()
}

// TakeOver lets the match print and use the store, from now on.
func (r *Rerun) TakeOver() { r.store.takenOver = true }

// rerunStore changes nothing until it is taken over. Meanwhile it answers as the log does if the mods
// are the same, and otherwise as the real store now would.
type rerunStore struct {
	real      Store
	logged    *replayedStore // nil if the mods differ
	takenOver bool
}

// gatePrint returns a Setup.Print that does nothing until the store is taken over.
func (s *rerunStore) gatePrint(show func(mod, line string)) func(mod, line string) {
	return func(mod, line string) {
		if s.takenOver && show != nil {
			show(mod, line)
		}
	}
}

func (s *rerunStore) Get(mod, key string) string {
	if s.logged != nil && !s.takenOver {
		return s.logged.Get(mod, key)
	}
	return s.real.Get(mod, key)
}

func (s *rerunStore) Set(mod, key, value string) bool {
	if s.takenOver {
		return s.real.Set(mod, key, value)
	}
	return s.logged == nil || s.logged.Set(mod, key, value)
}

func (s *rerunStore) Delayed() bool {
	if s.takenOver {
		return s.real.Delayed()
	}
	return s.logged != nil && s.logged.Delayed()
}

func (s *rerunStore) Expire(mod, prefix string, days int) {
	if s.takenOver {
		s.real.Expire(mod, prefix, days)
	}
}
