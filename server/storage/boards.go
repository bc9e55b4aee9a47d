package storage

import (
	"database/sql"
	"errors"
)

// The boards have a table of their own, so that listing them does not take longer with every run.

// ErrNoBoard is the error of asking for one that is not there.
var ErrNoBoard = errors.New("there is no such board")

// ListedBoard is a board, as it can be browsed.
type ListedBoard struct {
	Board
	ID   int64
	Runs int
}

const selectBoards = "SELECT game, board, players, mod_set, mods, id, runs FROM board_list "

func (b *ListedBoard) fields() []any {
	return []any{&b.Game, &b.Options, &b.Players, &b.ModSet, &b.Mods, &b.ID, &b.Runs}
}

func countOnBoard(tx link, b Board, run int64) error {
	return tx.exec(`INSERT INTO board_list (game, board, players, mod_set, mods, last_run, runs)
		VALUES ($1, $2, $3, $4, $5, $6, 1)
		ON CONFLICT (game, board, players, mod_set) DO UPDATE SET last_run = $6, runs = board_list.runs + 1`,
		b.Game, b.Options, b.Players, b.ModSet, b.Mods, run)
}

func discountOnBoard(tx link, b Board) error {
	err := tx.exec("UPDATE board_list SET runs = runs - 1 WHERE "+isBoard, b.Game, b.Options, b.Players, b.ModSet)
	if err != nil {
		return err
	}
	return tx.exec("DELETE FROM board_list WHERE runs = 0")
}

// ListBoards returns some of them, those with the most recent runs first.
func (d *DB) ListBoards(skip, count int) ([]ListedBoard, error) {
	return collect(d.link, (*ListedBoard).fields, selectBoards+"ORDER BY last_run DESC LIMIT $1 OFFSET $2", count, skip)
}

// ListedBoard returns the one with an id.
func (d *DB) ListedBoard(id int64) (ListedBoard, error) {
	board, err := first(d.link, (*ListedBoard).fields, selectBoards+"WHERE id = $1", id)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNoBoard
	}
	return board, err
}

// Boards returns the boards with the most recent runs.
func (d *DB) Boards(count int) (boards []Board, _ error) {
	listed, err := d.ListBoards(0, count)
	for _, board := range listed {
		boards = append(boards, board.Board)
	}
	return boards, err
}

// BestRuns returns the top of a board. Of equal scores, the earlier is higher.
func (d *DB) BestRuns(b Board, count int) ([]Run, error) { return d.RunsOn(b, 0, count) }

// RunsOn is BestRuns from further down.
func (d *DB) RunsOn(b Board, skip, count int) ([]Run, error) {
	const order = " ORDER BY score DESC, id"
	const page = "SELECT id FROM runs WHERE " + onBoard + order + " LIMIT $5 OFFSET $6"
	return collect(d.link, (*Run).fields, selectRuns+"WHERE id IN ("+page+")"+order,
		b.Game, b.Options, b.Players, b.ModSet, count, skip)
}
