package engine

import (
	"errors"
	"fmt"

	"github.com/perilune-engine/perilune/engine/internal/mod"
)

// ErrUnrepeatable is the error of resuming a match whose log is Unrepeatable.
var ErrUnrepeatable = errors.New("a script was stopped by the clock, or the input log grew too large")

// Replay plays a match again from its log, a tick at a time.
type Replay struct {
	match       *Match
	mods        *loggedMods
	outside     *rerunStore
	ticks       int
	inputs      []input
	checkpoints []checkpoint
	reloads     []reloadEntry
}

// NewReplay loads just the mods that a log names, and fails if one is neither installed as it was, nor among
// the setup's KeptMods. Of setup it uses neither Game, Options, Seed, Start, Limits nor Store.
func NewReplay(l *Library, log *Log, setup Setup) (*Replay, error) {
	setup.Store = nil
	return newReplay(l, log, setup, newReplayStore(log, setup))
}

// NewResumption is NewReplay for a match that is to go on. It prints, reports and stores nothing until TakeOver.
func NewResumption(l *Library, log *Log, setup Setup) (*Replay, error) {
	if log.Unrepeatable {
		return nil, ErrUnrepeatable
	}
	store := newReplayStore(log, setup)
	setup.Record = true
	setup.Print = store.gatePrint(setup.Print)
	if report := setup.Report; report != nil {
		setup.Report = func(fault Fault) {
			if store.takenOver {
				report(fault)
			}
		}
	}
	return newReplay(l, log, setup, store)
}

func newReplayStore(log *Log, setup Setup) *rerunStore {
	return &rerunStore{real: setup.config().Store, logged: &replayedStore{answers: log.answers}}
}

func newReplay(l *Library, log *Log, setup Setup, store *rerunStore) (*Replay, error) {
	setup.copyFrom(log)
	setup.Store = store
	mods := &loggedMods{installed: &l.installed, read: setup.KeptMods}
	first, err := mods.find(log.Mods)
	if err != nil {
		return nil, err
	}
	exact := &Library{}
	exact.installed.Add(mod.Found{Mods: first})
	if _, err := exact.modOfGame(log.Game); err != nil {
		return nil, err
	}
	s, err := exact.load(exact.installed.IDs(), nil, setup.config())
	if err != nil {
		return nil, err
	}
	if log.version == 1 {
		s.Config.ReloadsOnSwitchOff = true
		s.Loader.Renewer.Data = nil
	}
	match, err := newMatch(s, setup)
	if err != nil {
		return nil, err
	}
	r := &Replay{
		match:       match,
		mods:        mods,
		outside:     store,
		ticks:       log.Ticks,
		inputs:      log.inputs,
		checkpoints: log.checkpoints,
		reloads:     log.reloads,
	}
	if err := r.reloadIfDue(); err != nil {
		match.Close()
		return nil, err
	}
	return r, nil
}

// Match returns the match, to be read and closed. It may also be played on from where the replay has got to.
func (r *Replay) Match() *Match { return r.match }

// Done tells whether the log has been played to its end.
func (r *Replay) Done() bool { return r.match.Tick() >= r.ticks }

// TakeOver lets the match of a resumption print, report and use the store, from now on.
func (r *Replay) TakeOver() { r.outside.takenOver = true }

// Step runs one tick with the logged input, and any reload that followed it. It fails if the match is not as it was.
func (r *Replay) Step() error {
	r.inputs = r.match.inputs.addDue(r.inputs)
	r.match.Step()
	if len(r.checkpoints) > 0 && r.checkpoints[0].tick <= r.match.Tick() {
		logged := r.checkpoints[0]
		r.checkpoints = r.checkpoints[1:]
		if logged.hash != r.match.sim.Hash() {
			return fmt.Errorf("the match diverges from its log between ticks %d and %d",
				(logged.tick-1)/checkpointTicks*checkpointTicks, logged.tick)
		}
	}
	return r.reloadIfDue()
}

func (r *Replay) reloadIfDue() error {
	for ; len(r.reloads) > 0 && r.reloads[0].tick <= r.match.Tick(); r.reloads = r.reloads[1:] {
		mods, err := r.mods.find(r.reloads[0].mods)
		if err != nil {
			return fmt.Errorf("for its reload at tick %d, %w", r.reloads[0].tick, err)
		}
		_ = r.match.tryReload(mods) // one that failed is logged too, since it has used budgets
	}
	return nil
}

// loggedMods finds the mods that a log names.
type loggedMods struct {
	installed *mod.Installed
	read      mod.ReadContent // or nil
	cache     mod.Cache
}

func (l *loggedMods) find(versions []ModVersion) (mods []*mod.Mod, _ error) {
	for _, wanted := range versions {
		m, err := l.findOne(wanted)
		if err != nil {
			return nil, fmt.Errorf("the log needs mod %s %s%w", wanted.ID, wanted.Version, err)
		}
		mods = append(mods, m)
	}
	return mods, nil
}

// findOne prefers the very bytes. Failing those, the same scripts will do. Its error goes on from the mod's name.
func (l *loggedMods) findOne(wanted ModVersion) (*mod.Mod, error) {
	found := l.installed.WithHash(wanted.ID, wanted.Hash)
	isSame := found != nil && found.Content() == wanted.Content
	if !isSame && l.read != nil && wanted.Content != "" {
		if found != nil {
			l.cache.Seed(found) // which has most of the files, compiled
		}
		kept, err := l.cache.Mod(mod.Listed{ID: wanted.ID, Content: wanted.Content}, l.read)
		if err == nil && kept.Hash() == wanted.Hash {
			return kept, nil
		}
	}
	switch {
	case found == nil:
		return nil, fmt.Errorf(", which %s", l.installed.WhyAbsent(wanted.ID))
	case found.Hash() != wanted.Hash:
		return nil, fmt.Errorf(" with the hash %.12s, but the one installed is %s with %.12s",
			wanted.Hash, found.Version, found.Hash())
	}
	return found, nil
}
