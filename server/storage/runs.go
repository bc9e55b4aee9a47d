package storage

import (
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
	onBoard    = "game = ? AND board = ? AND players = ? AND mod_set = ? AND unranked = ''"
	selectRuns = `SELECT id, game, board, players, mod_set, mods, ended, score, outcome, ticks, unranked,
		(SELECT coalesce(group_concat(name, ', '), '') FROM run_players WHERE run = id) FROM runs `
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
	InputLog []byte
}

// AddedRun is where a run that was added stands.
type AddedRun struct {
	ID   int64
	Rank int // on its board, or 0 if it is unranked
}

func addRun(tx *sql.Tx, r NewRun) (AddedRun, error) {
	id, err := insertRun(tx, r)
	if err != nil {
		return AddedRun{}, err
	}
	if err := pruneRuns(tx); err != nil {
		return AddedRun{}, err
	}
	added := AddedRun{ID: id}
	if r.Unranked == "" {
		err = tx.QueryRow("SELECT count(*) FROM runs WHERE "+onBoard+" AND score >= ?",
			r.Game, r.Options, r.Players, r.ModSet, r.Score).Scan(&added.Rank)
	}
	return added, err
}

func insertRun(tx *sql.Tx, r NewRun) (id int64, _ error) {
	row := tx.QueryRow("INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
		r.Ended, r.Game, r.Options, r.Players, r.ModSet, r.Mods, r.Score, r.Outcome, r.Ticks, r.Unranked)
	if err := row.Scan(&id); err != nil {
		return 0, err
	}
	if _, err := tx.Exec("INSERT INTO input_logs VALUES (?, ?)", id, r.InputLog); err != nil {
		return 0, err
	}
	for _, p := range r.Credited {
		if _, err := tx.Exec("INSERT INTO run_players VALUES (?, ?, ?)", id, p.Key, p.Name); err != nil {
			return 0, err
		}
	}
	return id, nil
}

// pruneRuns removes the unranked runs beyond keptUnranked, and the input logs beyond their budgets.
func pruneRuns(tx *sql.Tx) error {
	const surplus = "SELECT id FROM runs WHERE unranked != '' ORDER BY id DESC LIMIT -1 OFFSET ?"
	if _, err := tx.Exec("DELETE FROM runs WHERE id IN ("+surplus+")", keptUnranked); err != nil {
		return err
	}
	for _, budget := range logBudgets {
		if err := pruneLogs(tx, budget); err != nil {
			return err
		}
	}
	return nil
}

// BestRuns returns the top of a board. Of equal scores, the earlier is higher.
func (d *DB) BestRuns(b Board, count int) ([]Run, error) {
	return collect(d.sql, (*Run).fields, selectRuns+"WHERE "+onBoard+" ORDER BY score DESC, id LIMIT ?",
		b.Game, b.Options, b.Players, b.ModSet, count)
}

// Boards returns the boards with the most recent runs.
func (d *DB) Boards(count int) ([]Board, error) {
	const query = `SELECT game, board, players, mod_set, mods FROM runs WHERE unranked = ''
		GROUP BY 1, 2, 3, 4 ORDER BY max(id) DESC LIMIT ?`
	fields := func(b *Board) []any { return []any{&b.Game, &b.Options, &b.Players, &b.ModSet, &b.Mods} }
	return collect(d.sql, fields, query, count)
}

// LatestRuns returns the latest runs, ranked or not.
func (d *DB) LatestRuns(count int) ([]Run, error) {
	return collect(d.sql, (*Run).fields, selectRuns+"ORDER BY id DESC LIMIT ?", count)
}

// Run returns a run and its input log.
func (d *DB) Run(id int64) (r Run, inputLog []byte, err error) {
	err = d.sql.QueryRow(selectRuns+"WHERE id = ?", id).Scan(r.fields()...)
	if errors.Is(err, sql.ErrNoRows) {
		return r, nil, fmt.Errorf("there is no run %d", id)
	}
	if err != nil {
		return r, nil, err
	}
	err = d.sql.QueryRow("SELECT log FROM input_logs WHERE run = ?", id).Scan(&inputLog)
	if errors.Is(err, sql.ErrNoRows) {
		err = fmt.Errorf("the input log of run %d is no longer kept, as the logs had outgrown their space", id)
	}
	return r, inputLog, err
}
