package storage

// A journal lets a match be resumed. It is written in the same transactions as the match's writes to the stores,
// and goes in that of its score. So a match that is resumed has done exactly what its journal says: no more, no less.

import (
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"slices"
)

// Journal is what was kept of a match that has not ended. State and Log are opaque here.
type Journal struct {
	ID    string
	State []byte // of its room
	Log   []byte // all its parts, in order

	touched []StoreKey // as in Session
}

// JournalChange is what a transaction does to a journal.
type JournalChange struct {
	State   []byte // replaces the last, unless it is nil
	Part    []byte // is appended to the log
	IsWhole bool   // Part replaces the log
	Remove  bool

	touched []byte // as JSON; replaces the last, unless it is nil
}

// add makes it the sum of itself and a later change.
func (c *JournalChange) add(later JournalChange) {
	if later.IsWhole || later.Remove {
		c.Part = nil
		c.IsWhole = true
	}
	c.Part = append(c.Part, later.Part...)
	c.Remove = later.Remove
	if later.State != nil {
		c.State = later.State
	}
	if later.touched != nil {
		c.touched = later.touched
	}
}

// journalQueue is the changes that have yet to be written, by the journal's id.
type journalQueue map[string]*JournalChange

func (q journalQueue) add(id string, change JournalChange) {
	if q[id] == nil {
		q[id] = &JournalChange{}
	}
	q[id].add(change)
}

func newJournalID() string { return rand.Text() }

func applyJournalChange(tx *sql.Tx, id string, change *JournalChange) error {
	if change.Remove {
		_, err := tx.Exec("DELETE FROM journals WHERE id = ?", id)
		return err
	}
	if change.IsWhole || change.State != nil || change.touched != nil {
		const upsert = `INSERT INTO journals VALUES (?1, ifnull(?2, ''), ifnull(?3, '[]'))
			ON CONFLICT DO UPDATE SET state = ifnull(?2, state), touched = ifnull(?3, touched)`
		if _, err := tx.Exec(upsert, id, blobOrNull(change.State), blobOrNull(change.touched)); err != nil {
			return err
		}
	}
	if change.IsWhole {
		if _, err := tx.Exec("DELETE FROM journal_parts WHERE journal = ?", id); err != nil {
			return err
		}
	}
	if len(change.Part) == 0 {
		return nil
	}
	_, err := tx.Exec("INSERT INTO journal_parts SELECT NULL, id, ? FROM journals WHERE id = ?", change.Part, id)
	return err
}

func blobOrNull(data []byte) any {
	if data == nil {
		return nil
	}
	return data
}

// Journals returns those of the matches that were running when the server last stopped, the oldest first.
func (d *DB) Journals() ([]Journal, error) {
	type row struct {
		Journal
		touched []byte
	}
	fields := func(r *row) []any { return []any{&r.ID, &r.State, &r.touched} }
	rows, err := collect(d.sql, fields, "SELECT id, state, touched FROM journals ORDER BY rowid")
	if err != nil {
		return nil, err
	}
	var journals []Journal
	for _, r := range rows {
		const query = "SELECT part FROM journal_parts WHERE journal = ? ORDER BY number"
		parts, err := collect(d.sql, func(part *[]byte) []any { return []any{part} }, query, r.ID)
		if err != nil {
			return nil, err
		}
		r.Log = slices.Concat(parts...)
		_ = json.Unmarshal(r.touched, &r.Journal.touched) // without them, some unranked saves outlast their run
		journals = append(journals, r.Journal)
	}
	return journals, nil
}
