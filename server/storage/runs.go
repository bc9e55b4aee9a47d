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
	ModSet  string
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
	Unranked string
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

// Placing is where a run that was added stands.
type Placing struct {
	ID   int64
	Rank int // on its board, or 0 if it is unranked
}

func addRun(tx *sql.Tx, r NewRun) (placing Placing, err error) {
	err = tx.QueryRow("INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
		r.Ended, r.Game, r.Options, r.Players, r.ModSet, r.Mods, r.Score, r.Outcome, r.Ticks, r.Unranked,
	).Scan(&placing.ID)
	exec := func(query string, arguments ...any) {
		if err == nil {
			_, err = tx.Exec(query, arguments...)
		}
	}
	exec("INSERT INTO input_logs VALUES (?, ?)", placing.ID, r.InputLog)
	for _, p := range r.Credited {
		exec("INSERT INTO run_players VALUES (?, ?, ?)", placing.ID, p.Key, p.Name)
	}
	exec("DELETE FROM runs WHERE id IN (SELECT id FROM runs WHERE unranked != '' ORDER BY id DESC LIMIT -1 OFFSET ?)",
		keptUnranked)
	for _, budget := range logBudgets {
		if err == nil {
			err = pruneLogs(tx, budget)
		}
	}
	if err == nil && r.Unranked == "" {
		err = tx.QueryRow("SELECT count(*) FROM runs WHERE "+onBoard+" AND score >= ?",
			r.Game, r.Options, r.Players, r.ModSet, r.Score).Scan(&placing.Rank)
	}
	return placing, err
}

// Best returns the top of a board. Of equal scores, the earlier is higher.
func (l *Ledger) Best(b Board, count int) ([]Run, error) {
	return collect(l.db, (*Run).fields, selectRuns+"WHERE "+onBoard+" ORDER BY score DESC, id LIMIT ?",
		b.Game, b.Options, b.Players, b.ModSet, count)
}

// Boards returns those that were played on most lately.
func (l *Ledger) Boards(count int) ([]Board, error) {
	return collect(l.db, func(b *Board) []any { return []any{&b.Game, &b.Options, &b.Players, &b.ModSet, &b.Mods} },
		"SELECT game, board, players, mod_set, mods FROM runs WHERE unranked = '' GROUP BY 1, 2, 3, 4 ORDER BY max(id) DESC LIMIT ?", count)
}

// Latest returns the latest runs, ranked or not.
func (l *Ledger) Latest(count int) ([]Run, error) {
	return collect(l.db, (*Run).fields, selectRuns+"ORDER BY id DESC LIMIT ?", count)
}

// Run returns a run and its input log.
func (l *Ledger) Run(id int64) (r Run, inputLog []byte, err error) {
	if err = l.db.QueryRow(selectRuns+"WHERE id = ?", id).Scan(r.fields()...); errors.Is(err, sql.ErrNoRows) {
		return r, nil, fmt.Errorf("there is no run %d", id)
	} else if err == nil {
		err = l.db.QueryRow("SELECT log FROM input_logs WHERE run = ?", id).Scan(&inputLog)
	}
	if errors.Is(err, sql.ErrNoRows) {
		err = fmt.Errorf("the input log of run %d is no longer kept, as the logs had outgrown their space", id)
	}
	return r, inputLog, err
}
