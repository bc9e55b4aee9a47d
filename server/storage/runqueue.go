package storage

import (
	"log/slog"
	"slices"
)

const (
	// shownBest is how many runs a RunReport lists.
	shownBest = 5
	// maxQueuedBytes bounds the input logs of the runs that wait for a failing disk.
	maxQueuedBytes = 256 << 20
)

// RunState is what has become of a run that was to be written.
type RunState int

// A run that is RunDelayed is reported again, as RunWrittenLate.
const (
	RunWritten     RunState = iota
	RunDelayed              // the disk is failing
	RunWrittenLate          // the disk works again
)

// RunReport is what a run's players should be told.
type RunReport struct {
	State    RunState
	Score    int64
	Unranked string
	// The rest is set once it is written.
	AddedRun
	Best []Run // of its board
}

// queuedRun is a run that has yet to be written.
type queuedRun struct {
	NewRun
	notify  func(RunReport)
	delayed bool // and that has been reported
}

func (r *queuedRun) reportWritten(log *slog.Logger, added AddedRun, best []Run) {
	r.Unranked = added.unranked(r.Unranked)
	log.Info("score kept", "run", added.ID, "game", r.Game, "score", r.Score,
		"rank", added.Rank, "unranked", r.Unranked)
	state := RunWritten
	if r.delayed {
		state = RunWrittenLate
	}
	r.notify(RunReport{State: state, Score: r.Score, Unranked: r.Unranked, AddedRun: added, Best: best})
}

func (r *queuedRun) reportDelayed(log *slog.Logger, cause error) {
	if r.delayed {
		return
	}
	r.delayed = true
	log.Error("score delayed", "game", r.Game, "score", r.Score, "error", cause)
	r.notify(RunReport{State: RunDelayed, Score: r.Score, Unranked: r.Unranked})
}

// runQueue is the runs that have yet to be written, the oldest first.
type runQueue struct {
	waiting []*queuedRun
	bytes   int // of their input logs
}

func (q *runQueue) add(run *queuedRun) {
	q.waiting = append(q.waiting, run)
	q.bytes += len(run.InputLog)
}

// dropLogs gives up input logs, the oldest first, until the rest fit. Their scores stay. It returns how many.
func (q *runQueue) dropLogs(bytes int) (dropped int) {
	for _, run := range q.waiting {
		if q.bytes <= bytes {
			break
		}
		if run.InputLog != nil {
			q.bytes -= len(run.InputLog)
			run.InputLog = nil
			dropped++
		}
	}
	return dropped
}

func (q *runQueue) removeFirst(count int) {
	for _, run := range q.waiting[:count] {
		q.bytes -= len(run.InputLog)
	}
	q.waiting = slices.Clone(q.waiting[count:])
}
