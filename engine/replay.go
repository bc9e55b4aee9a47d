package engine

import (
	"fmt"

	"github.com/perilune-engine/perilune/engine/internal/mod"
)

// Replay plays a match again from its log, a tick at a time.
type Replay struct {
	match       *Match
	ticks       int
	inputs      []input
	checkpoints []checkpoint
}

// NewReplay loads just the mods that a log names, and fails if one is missing or has
// changed. Of setup it uses neither Game, Options, Seed, Start, Limits nor Store.
func NewReplay(l *Library, log *Log, setup Setup) (*Replay, error) {
	setup.copyFrom(log)
	setup.Store = &replayedStore{answers: log.answers}
	exact := &Library{}
	var ids []string
	for _, wanted := range log.Mods {
		switch found := l.installed.WithHash(wanted.ID, wanted.Hash); {
		case found == nil:
			return nil, fmt.Errorf("the log needs mod %s %s, which %s",
				wanted.ID, wanted.Version, l.installed.WhyAbsent(wanted.ID))
		case found.Hash() != wanted.Hash:
			return nil, fmt.Errorf("the log needs mod %s %s with the hash %.12s, but the one installed is %s with %.12s",
				wanted.ID, wanted.Version, wanted.Hash, found.Version, found.Hash())
		default:
			exact.installed.Add(mod.Found{Mods: []*mod.Mod{found}})
			ids = append(ids, wanted.ID)
		}
	}
	if _, err := exact.modOfGame(log.Game); err != nil {
		return nil, err
	}
	s, err := exact.load(ids, nil, setup.config())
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
	return &Replay{match: match, ticks: log.Ticks, inputs: log.inputs, checkpoints: log.checkpoints}, nil
}

// Match returns the match, to be read and closed. It may also be played on from where the replay has got to.
func (r *Replay) Match() *Match { return r.match }

// Done tells whether the log has been played to its end.
func (r *Replay) Done() bool { return r.match.Tick() >= r.ticks }

// Step runs one tick with the logged input. It fails if the match is not as it was.
func (r *Replay) Step() error {
	r.inputs = r.match.inputs.addDue(r.inputs)
	r.match.Step()
	if len(r.checkpoints) == 0 || r.checkpoints[0].tick > r.match.Tick() {
		return nil
	}
	logged := r.checkpoints[0]
	r.checkpoints = r.checkpoints[1:]
	if logged.hash != r.match.sim.Hash() {
		return fmt.Errorf("the match diverges from its log between ticks %d and %d",
			(logged.tick-1)/checkpointTicks*checkpointTicks, logged.tick)
	}
	return nil
}
