// Package records keeps what matches leave behind in the ledger, without ever making one wait for the disk.
package records

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/internal/ledger"
	"github.com/perilune-engine/perilune/internal/net/protocol"
)

// shownBest is how much of a board follows a match.
const shownBest = 5

// Scores records runs.
type Scores struct {
	Ledger *ledger.Ledger
	Log    *slog.Logger

	writes sync.WaitGroup
}

// Run is a match that has ended.
type Run struct {
	engine.Standing
	Log        *engine.Log
	Outcome    string
	Players    []ledger.Player
	MostSeated int
}

// Add keeps a run in the background, and then calls tell.
func (s *Scores) Add(run Run, tell func(*protocol.Result)) {
	s.writes.Go(func() {
		board := ledger.Board{Game: run.Log.Game, Options: run.Board, Players: run.MostSeated}
		board.ModSet, board.Mods = modSet(run.Log.Mods)
		result := &protocol.Result{Score: int64(run.Score), Unranked: run.Unranked}
		var err error
		result.Run, result.Rank, err = s.Ledger.Add(ledger.Run{
			Board: board, Ended: time.Now().Unix(), Score: result.Score, Outcome: run.Outcome, Ticks: run.Log.Ticks, Unranked: run.Unranked,
		}, run.Players, run.Log.Encode())
		if err != nil {
			s.Log.Error("cannot keep a score", "game", board.Game, "score", result.Score, "error", err)
			result.Unranked = cmp.Or(result.Unranked, "the server could not write it to its disk")
		} else {
			s.Log.Info("score kept", "run", result.Run, "game", board.Game, "score", result.Score, "rank", result.Rank, "unranked", result.Unranked)
		}
		best, _ := s.Ledger.Best(board, shownBest) // without it, the players are still told their own
		for _, other := range best {
			result.Best = append(result.Best, protocol.Entry{Names: other.Names, Score: other.Score})
		}
		tell(result)
	})
}

// Wait returns when all that was added has been written.
func (s *Scores) Wait() { s.writes.Wait() }

func modSet(mods []engine.ModVersion) (digest, words string) {
	hash, names := sha256.New(), []string{}
	for _, mod := range mods {
		fmt.Fprintln(hash, mod.ID, mod.Hash)
		names = append(names, mod.ID+" "+mod.Version)
	}
	return hex.EncodeToString(hash.Sum(nil)[:8]), strings.Join(names, ", ")
}
