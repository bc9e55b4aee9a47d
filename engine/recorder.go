package engine

import (
	"maps"
	"slices"
	"unsafe"

	"github.com/perilune-engine/perilune/engine/internal/loader"
	"github.com/perilune-engine/perilune/engine/internal/sim"
	"github.com/perilune-engine/perilune/internal/release"
)

// maxLogBytes is about the most that an input log takes as a file. Four players who moved their sticks
// in every tick would reach it in three hours, and an hour of the campaign takes under a megabyte.
const maxLogBytes = 32 << 20

// recorder keeps the input log of a match.
type recorder struct {
	sim       *sim.Sim
	log       Log
	size      logSize
	truncated *Log // the log as it was when it grew too large
}

// newRecorder also has the Sim's store add its answers to the log.
func newRecorder(s *sim.Sim, setup Setup) *recorder {
	r := &recorder{sim: s, log: Log{
		Engine:  release.Version,
		Game:    setup.Game,
		Options: maps.Clone(setup.Options),
		Seed:    setup.Seed,
		Start:   setup.Start,
		Limits:  setup.Limits.orDefault(),
		Mods:    modVersions(s.Loaded.Mods),
	}}
	s.Config.Store = &loggedStore{DurableStore: s.Config.Store, answers: &r.log.answers}
	return r
}

func modVersions(mods []*loader.Mod) (versions []ModVersion) {
	for _, m := range mods {
		versions = append(versions, ModVersion{ID: m.ID, Version: m.Version.String(), Hash: m.Hash()})
	}
	return versions
}

func (r *recorder) addInputs(inputs []input) { r.log.inputs = append(r.log.inputs, inputs...) }

// endTick adds a checkpoint if one is due. A log that has grown too large is kept as it is,
// and the match goes on without one.
func (r *recorder) endTick(reloaded bool) {
	if now := r.sim.World.Now(); now%checkpointTicks == 0 {
		r.log.checkpoints = append(r.log.checkpoints, checkpoint{now, r.sim.Hash()})
	}
	if r.truncated == nil {
		r.size.update(&r.log)
		if r.size.inFile() <= maxLogBytes {
			return
		}
		r.truncated = r.snapshot(reloaded)
		r.truncated.Unrepeatable = true
	}
	r.log.inputs, r.log.answers, r.log.checkpoints = nil, nil, nil
}

// snapshot returns a log that later ticks do not change.
func (r *recorder) snapshot(reloaded bool) *Log {
	if r.truncated != nil {
		return new(*r.truncated)
	}
	log := r.log
	log.Ticks = r.sim.World.Now()
	log.Unrepeatable = r.sim.VM.Overran() || reloaded
	log.inputs = slices.Clip(log.inputs)
	log.checkpoints = slices.Clip(log.checkpoints)
	log.answers = slices.Clip(log.answers)
	if reloaded { // its inputs can still be tried on the mods as they are now
		log.Mods = modVersions(r.sim.Loaded.Mods)
		log.checkpoints = nil
	} else if log.Ticks%checkpointTicks != 0 {
		log.checkpoints = append(log.checkpoints, checkpoint{log.Ticks, r.sim.Hash()})
	}
	return &log
}

// logSize estimates how large a log has grown, reading each entry once.
type logSize struct {
	inputs, answers int // how many have been counted
	payloadBytes    int // of their texts and lists
}

func (s *logSize) update(l *Log) {
	for _, in := range l.inputs[s.inputs:] {
		for _, word := range in.words {
			s.payloadBytes += len(word)
		}
		if in.order != nil {
			s.payloadBytes += len(in.order.Order) + len(in.order.Value) + 4*len(in.order.Units)
		}
	}
	for _, a := range l.answers[s.answers:] {
		s.payloadBytes += len(a.value)
	}
	s.inputs, s.answers = len(l.inputs), len(l.answers)
}

func (s *logSize) inFile() int {
	const inputBytes, answerBytes = 12, 5
	return s.payloadBytes + inputBytes*s.inputs + answerBytes*s.answers
}

func (s *logSize) inMemory() int {
	return s.payloadBytes + s.inputs*int(unsafe.Sizeof(input{})) + s.answers*int(unsafe.Sizeof(answer{}))
}
