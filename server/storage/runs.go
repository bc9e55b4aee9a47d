package storage

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
)

// keptUnranked is how many of the latest unranked runs are kept. Ranked ones all are.
const keptUnranked = 200

// Board is the runs that are compared with each other.
type Board struct {
	Game    string
	Options string // such as "difficulty=hard"
	Players int    // the most at one time
	ModSet  string // a digest of the mods' hashes
	Mods    string // that set, in words
}

// Run is a match that was played to its end.
type Run struct {
	ID int64
	Board
	Ended    int64 // Unix seconds
	Score    int64
	Outcome  string
	Ticks    int
	Unranked string // why, or ""
	Names    string // of its players, in words
}

// Player is someone who took part in a run.
type Player struct{ Key, Name string }

const (
	isBoard    = "game = $1 AND board = $2 AND players = $3 AND mod_set = $4"
	onBoard    = isBoard + " AND unranked = ''"
	selectRuns = `SELECT id, game, board, players, mod_set, mods, ended, score, outcome, ticks, unranked,
		(SELECT coalesce(string_agg(name, ', ' ORDER BY rowid), '') FROM run_players WHERE run = id) FROM runs `
)

func (r *Run) fields() []any {
	return []any{
		&r.ID, &r.Game, &r.Options, &r.Players, &r.ModSet, &r.Mods, &r.Ended, &r.Score, &r.Outcome, &r.Ticks,
		&r.Unranked, &r.Names,
	}
}

// NewRun is a run to be added. Its ID and Names are ignored.
type NewRun struct {
	Run
	Credited []Player
	InputLog []byte // nil if it has been dropped
	// SavedAs is the Run of its saves, or "". Any number of matches can go on from those, and only one is ranked.
	SavedAs string
}

// AddedRun is where a run that was added stands.
type AddedRun struct {
	ID       int64
	Rank     int  // on its board, or 0 if it is unranked
	IsRepeat bool // and so unranked: a match from the same saves has ended before
}

// FinishedBefore is why a run is unranked, if it IsRepeat.
const FinishedBefore = "it has been played to its end before"

// unranked returns why the run is, given any reason that it came with.
func (a AddedRun) unranked(reason string) string {
	if a.IsRepeat {
		return cmp.Or(reason, FinishedBefore)
	}
	return reason
}

func addRun(tx link, r NewRun) (added AddedRun, err error) {
	if r.SavedAs != "" {
		inserted, err := tx.change("INSERT INTO finished_runs VALUES ($1) ON CONFLICT DO NOTHING", r.SavedAs)
		if err != nil {
			return added, err
		}
		added.IsRepeat = inserted == 0
	}
	r.Unranked = added.unranked(r.Unranked)
	if added.ID, err = insertRun(tx, r); err != nil {
		return added, err
	}
	if err := pruneRuns(tx); err != nil || r.Unranked != "" {
		return added, err
	}
	if err := countOnBoard(tx, r.Board, added.ID); err != nil {
		return added, err
	}
	added.Rank, err = first(tx, itself[int], "SELECT count(*) FROM runs WHERE "+onBoard+" AND score >= $5",
		r.Game, r.Options, r.Players, r.ModSet, r.Score)
	return added, err
}

const runColumns = "ended, game, board, players, mod_set, mods, score, outcome, ticks, unranked"

func insertRun(tx link, r NewRun) (int64, error) {
	id, err := first(tx, itself[int64],
		"INSERT INTO runs ("+runColumns+") VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) RETURNING id",
		r.Ended, r.Game, r.Options, r.Players, r.ModSet, r.Mods, r.Score, r.Outcome, r.Ticks, r.Unranked)
	if err != nil {
		return 0, err
	}
	if r.InputLog != nil {
		if err := tx.exec("INSERT INTO input_logs VALUES ($1, $2)", id, r.InputLog); err != nil {
			return 0, err
		}
	}
	for _, p := range r.Credited {
		if err := tx.exec("INSERT INTO run_players (run, key, name) VALUES ($1, $2, $3)", id, p.Key, p.Name); err != nil {
			return 0, err
		}
	}
	return id, nil
}

// pruneRuns removes the unranked runs beyond keptUnranked, and the input logs beyond their budgets.
func pruneRuns(tx link) error {
	const newestSurplus = "SELECT id FROM runs WHERE unranked != '' ORDER BY id DESC LIMIT 1 OFFSET $1"
	if err := tx.exec("DELETE FROM runs WHERE unranked != '' AND id <= ("+newestSurplus+")", keptUnranked); err != nil {
		return err
	}
	for _, budget := range logBudgets {
		if err := pruneLogs(tx, budget); err != nil {
			return err
		}
	}
	return nil
}

// LatestRuns returns the latest runs, ranked or not.
func (d *DB) LatestRuns(count int) ([]Run, error) {
	return collect(d.link, (*Run).fields, selectRuns+"ORDER BY id DESC LIMIT $1", count)
}

func readRun(from link, id int64) (Run, error) {
	r, err := first(from, (*Run).fields, selectRuns+"WHERE id = $1", id)
	if errors.Is(err, sql.ErrNoRows) {
		err = fmt.Errorf("there is no run %d", id)
	}
	return r, err
}

// Run returns a run and its input log.
func (d *DB) Run(id int64) (r Run, inputLog []byte, err error) {
	if r, err = readRun(d.link, id); err != nil {
		return r, nil, err
	}
	inputLog, err = first(d.link, itself[[]byte], "SELECT log FROM input_logs WHERE run = $1", id)
	if errors.Is(err, sql.ErrNoRows) {
		err = fmt.Errorf("the input log of run %d is no longer kept, as the logs had outgrown their space", id)
	}
	return r, inputLog, err
}

// RemoveRun takes a run off its board for good, and returns it.
func (d *DB) RemoveRun(id int64) (r Run, _ error) {
	err := d.transact(func(tx link) (err error) {
		if err := tx.awaitTurn(playTurn); err != nil {
			return err
		}
		if r, err = readRun(tx, id); err != nil {
			return err
		}
		if err := tx.exec("DELETE FROM runs WHERE id = $1", id); err != nil || r.Unranked != "" {
			return err
		}
		return discountOnBoard(tx, r.Board)
	})
	return r, err
}
