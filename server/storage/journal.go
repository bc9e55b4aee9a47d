package storage

// A journal lets a match be resumed. It is written in the same transactions as the match's writes to the stores,
// and goes in that of its score. So a match that is resumed has done exactly what its journal says: no more, no less.

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"slices"
)

// Journal is what was kept of a match that has not ended. State and Log are opaque here.
type Journal struct {
	ID    string
	Room  string // its code
	State []byte // of its room
	Log   []byte // all its parts, in order

	touched []StoreKey // as in Session
}

// JournalChange is what a transaction does to a journal.
type JournalChange struct {
	Room    string // its code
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
	c.Room = cmp.Or(later.Room, c.Room)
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

func applyJournalChange(tx link, id string, change *JournalChange) error {
	if change.Remove {
		return tx.exec("DELETE FROM journals WHERE id = $1", id)
	}
	if change.IsWhole {
		const begin = "INSERT INTO journals (id, room, state, touched) VALUES ($1, nullif($2, ''), '', '[]')"
		if err := tx.exec(begin+" ON CONFLICT DO NOTHING", id, change.Room); err != nil {
			return err
		}
		if err := tx.exec("DELETE FROM journal_parts WHERE journal = $1", id); err != nil {
			return err
		}
	}
	if change.State != nil || change.touched != nil {
		const update = "UPDATE journals SET state = coalesce($2, state), touched = coalesce($3, touched) WHERE id = $1"
		if err := tx.exec(update, id, blobOrNull(change.State), blobOrNull(change.touched)); err != nil {
			return err
		}
	}
	if len(change.Part) == 0 {
		return nil
	}
	return tx.exec("INSERT INTO journal_parts (journal, part) SELECT id, $2 FROM journals WHERE id = $1", id, change.Part)
}

func blobOrNull(data []byte) any {
	if data == nil {
		return nil
	}
	return data
}

// Journals returns those of the matches that were running when the server last stopped, the oldest first.
func (d *DB) Journals() ([]Journal, error) { return readJournals(d.link, "") }

func readJournals(from link, condition string, arguments ...any) ([]Journal, error) {
	type row struct {
		Journal
		touched []byte
	}
	fields := func(r *row) []any { return []any{&r.ID, &r.Room, &r.State, &r.touched} }
	query := "SELECT id, coalesce(room, ''), state, touched FROM journals " + condition + " ORDER BY rowid"
	rows, err := collect(from, fields, query, arguments...)
	if err != nil {
		return nil, err
	}
	var journals []Journal
	for _, r := range rows {
		parts, err := collect(from, itself[[]byte], "SELECT part FROM journal_parts WHERE journal = $1 ORDER BY number", r.ID)
		if err != nil {
			return nil, err
		}
		r.Log = slices.Concat(parts...)
		_ = json.Unmarshal(r.touched, &r.Journal.touched) // without them, some unranked saves outlast their run
		journals = append(journals, r.Journal)
	}
	return journals, nil
}
