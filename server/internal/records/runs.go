package records

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/storage"
)

const (
	// shownBest is how much of a board follows a match.
	shownBest = 5
	// maxQueuedBytes bounds the input logs of the runs that wait for a failing disk.
	maxQueuedBytes = 256 << 20
	// runCost is what a run counts as, besides its log.
	runCost = 16 << 10
)

// Run is a match that has reached its end.
type Run struct {
	Status
	Log        *engine.Log
	Outcome    string
	MostSeated int
}

// queuedRun is a run that has yet to be written.
type queuedRun struct {
	storage.NewRun
	tell    func(protocol.Message)
	delayed bool // the players have been told so
}

func newQueuedRun(run Run, tell func(protocol.Message)) *queuedRun {
	board := storage.Board{Game: run.Log.Game, Options: run.Board, Players: run.MostSeated}
	board.ModSet, board.Mods = modSet(run.Log.Mods)
	row := storage.Run{
		Board: board, Ended: time.Now().Unix(), Score: int64(run.Score),
		Outcome: run.Outcome, Ticks: run.Log.Ticks, Unranked: run.Unranked,
	}
	return &queuedRun{NewRun: storage.NewRun{Run: row, Credited: run.Players, InputLog: run.Log.Encode()}, tell: tell}
}

func modSet(mods []engine.ModVersion) (digest, words string) {
	hash, names := sha256.New(), []string{}
	for _, mod := range mods {
		fmt.Fprintln(hash, mod.ID, mod.Hash)
		names = append(names, mod.ID+" "+mod.Version)
	}
	return hex.EncodeToString(hash.Sum(nil)[:8]), strings.Join(names, ", ")
}

// tellKept uses the chat for a run that was delayed, as its room may be in another match by now.
func (r *queuedRun) tellKept(log *slog.Logger, placing storage.Placing, best []storage.Run) {
	log.Info("score kept", "run", placing.ID, "game", r.Game, "score", r.Score,
		"rank", placing.Rank, "unranked", r.Unranked)
	if r.delayed {
		if placing.Rank != 0 {
			news := fmt.Sprintf("The score of %d is now on the board, at rank %d.", r.Score, placing.Rank)
			r.tell(&protocol.Chat{Text: news})
		}
		return
	}
	result := &protocol.Result{Score: r.Score, Unranked: r.Unranked, Run: placing.ID, Rank: placing.Rank}
	for _, other := range best {
		result.Best = append(result.Best, protocol.Entry{Names: other.Names, Score: other.Score})
	}
	r.tell(result)
}

func (r *queuedRun) tellDelayed(log *slog.Logger, cause error) {
	if r.delayed {
		return
	}
	r.delayed = true
	log.Error("score delayed", "game", r.Game, "score", r.Score, "error", cause)
	const reason = "the server cannot write to its disk; it is ranked once that works"
	r.tell(&protocol.Result{Score: r.Score, Unranked: cmp.Or(r.Unranked, reason)})
}

func (r *queuedRun) tellLost(log *slog.Logger) {
	log.Error("cannot keep a score", "game", r.Game, "score", r.Score, "error", "too many are waiting for the disk")
	r.tell(&protocol.Result{Score: r.Score, Unranked: cmp.Or(r.Unranked, "the server could not write it to its disk")})
}

// runQueue is the runs that have yet to be written, the oldest first.
type runQueue struct {
	waiting []*queuedRun
	bytes   int
}

// add returns false if the queue is full.
func (q *runQueue) add(run *queuedRun) bool {
	if q.bytes >= maxQueuedBytes {
		return false
	}
	q.waiting = append(q.waiting, run)
	q.bytes += runCost + len(run.InputLog)
	return true
}

func (q *runQueue) removeFirst(count int) {
	for _, run := range q.waiting[:count] {
		q.bytes -= runCost + len(run.InputLog)
	}
	q.waiting = slices.Clone(q.waiting[count:])
}
