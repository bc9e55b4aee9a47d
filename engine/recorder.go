package engine

import (
	"maps"
	"slices"
	"unsafe"

	"github.com/perilune-engine/perilune/engine/internal/mod"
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
	journaled journalMark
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
		Mods:    modVersions(s.Loaded.Sources()),
		Save:    setup.From.Data,
		history: setup.From.History,
	}}
	s.Config.Store = &loggedStore{Store: s.Config.Store, answers: &r.log.answers}
	return r
}

func modVersions(mods []*mod.Mod) (versions []ModVersion) {
	for _, m := range mods {
		versions = append(versions, ModVersion{ID: m.ID, Version: m.Version.String(), Hash: m.Hash(), Content: m.Content()})
	}
	return versions
}

func (r *recorder) addInputs(inputs []input) { r.log.inputs = append(r.log.inputs, inputs...) }

func (r *recorder) addReload(mods []*mod.Mod) {
	r.log.reloads = append(r.log.reloads, reloadEntry{r.sim.World.Now(), modVersions(mods)})
}

// addCheckpoint adds none if a log has this tick's, or if a reload has followed the step, at whose end it is checked.
func (r *recorder) addCheckpoint(log *Log) {
	now := r.sim.World.Now()
	hasIt := len(log.checkpoints) > 0 && log.checkpoints[len(log.checkpoints)-1].tick == now
	wasReloaded := len(log.reloads) > 0 && log.reloads[len(log.reloads)-1].tick == now
	if now > 0 && !hasIt && !wasReloaded {
		log.checkpoints = append(log.checkpoints, checkpoint{now, r.sim.Hash()})
	}
}

// endTick adds a checkpoint if one is due. A log that has grown too large is kept as it is,
// and the match goes on without one.
func (r *recorder) endTick() {
	if r.sim.World.Now()%checkpointTicks == 0 {
		r.addCheckpoint(&r.log)
	}
	if r.truncated == nil {
		r.size.update(&r.log)
		if r.size.inFile() <= maxLogBytes {
			return
		}
		r.truncated = r.snapshot()
		r.truncated.Unrepeatable = true
	}
	r.log = Log{}
}

// current returns the log so far, which later ticks do not change.
func (r *recorder) current() Log {
	if r.truncated != nil {
		return *r.truncated
	}
	log := r.log
	log.Ticks = r.sim.World.Now()
	log.Unrepeatable = r.sim.VM.Overran()
	log.inputs = slices.Clip(log.inputs)
	log.checkpoints = slices.Clip(log.checkpoints)
	log.answers = slices.Clip(log.answers)
	log.reloads = slices.Clip(log.reloads)
	return log
}

// snapshot is current, with the hash of this moment.
func (r *recorder) snapshot() *Log {
	log := r.current()
	if r.truncated == nil {
		r.addCheckpoint(&log)
	}
	return &log
}

// logSize estimates how large a log has grown, reading each entry once.
type logSize struct {
	inputs, answers, reloads int // how many have been counted
	payloadBytes             int // of their texts and lists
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
	for _, reload := range l.reloads[s.reloads:] {
		const modBytes = 200
		s.payloadBytes += modBytes * len(reload.mods)
	}
	s.inputs, s.answers, s.reloads = len(l.inputs), len(l.answers), len(l.reloads)
}

func (s *logSize) inFile() int {
	const inputBytes, answerBytes = 12, 5
	return s.payloadBytes + inputBytes*s.inputs + answerBytes*s.answers
}

func (s *logSize) inMemory() int {
	return s.payloadBytes + s.inputs*int(unsafe.Sizeof(input{})) + s.answers*int(unsafe.Sizeof(answer{}))
}
