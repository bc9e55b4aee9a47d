package storage

import (
	"database/sql"
	"errors"
)

// StoreKey is a key in a mod's store.
type StoreKey struct{ Mod, Key string }

// Entry is all that is kept under a key. The zero one is none.
type Entry struct {
	Value string // as ranked play left it, or ""
	// UnrankedValue is what an unranked match has stored since, or "". UnrankedPlayers has
	// the keys of that match's players, with spaces between, until their run reaches its end. See edit.go.
	UnrankedValue, UnrankedPlayers string
	Day                            int // of the last write, since 1970
}

// StoredEntry is an entry with its key.
type StoredEntry struct {
	StoreKey
	Entry
}

// Change replaces or removes an entry.
type Change struct {
	StoredEntry
	Was Entry // what the writer takes the database to have

	edits []edit // that have led from the one to the other
}

// Expiry removes a mod's entries whose keys start with a prefix, and that were last written before a day.
type Expiry struct {
	Mod, Prefix string
	Before      int
	// SparesRanked leaves those that have a ranked value. It is for an unranked match.
	SparesRanked bool
}

const entryColumns = "value, unranked_value, unranked_players, day"

func (e *Entry) fields() []any { return []any{&e.Value, &e.UnrankedValue, &e.UnrankedPlayers, &e.Day} }

func (s *StoredEntry) keyedFields() []any { return append(s.fields(), &s.Mod, &s.Key) }

// Stores returns all that mods have stored.
func (d *DB) Stores() ([]StoredEntry, error) {
	return collect(d.link, (*StoredEntry).keyedFields, "SELECT "+entryColumns+", mod, key FROM store_entries")
}

// storeRule decides on a change to an entry that another process has changed since the writer last saw it.
type storeRule func(c Change, current Entry) Entry

// firstStays is for local games, of which one would undo a change that it has never seen. A removal always counts.
func firstStays(c Change, current Entry) Entry {
	if current == c.Was || c.Entry == (Entry{}) {
		return c.Entry
	}
	return current
}

// lastWins is for nodes, whose matches must fare as those of one server do.
func lastWins(c Change, current Entry) Entry {
	if current == c.Was {
		return c.Entry
	}
	for _, e := range c.edits {
		current = e.applyTo(current)
	}
	return current
}

func applyChange(tx link, c Change, rule storeRule) error {
	const row = " FROM store_entries WHERE mod = $1 AND key = $2"
	current, err := first(tx, (*Entry).fields, "SELECT "+entryColumns+row, c.Mod, raw(c.Key))
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return err
	}
	e := rule(c, current)
	if e == (Entry{}) {
		return tx.exec("DELETE"+row, c.Mod, raw(c.Key))
	}
	return tx.exec(`INSERT INTO store_entries (mod, key, `+entryColumns+`) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (mod, key) DO UPDATE SET value = $3, unranked_value = $4, unranked_players = $5, day = $6`,
		c.Mod, raw(c.Key), raw(e.Value), raw(e.UnrankedValue), e.UnrankedPlayers, e.Day)
}

func applyExpiry(tx link, e Expiry) (removed []StoreKey, err error) {
	condition := "instr(key, $3) = 1"
	if tx.isPostgres {
		condition = "position($3 IN key) = 1"
	}
	if e.SparesRanked {
		condition += " AND length(value) = 0"
	}
	return collect(tx, func(k *StoreKey) []any { return []any{&k.Mod, &k.Key} },
		"DELETE FROM store_entries WHERE mod = $1 AND day < $2 AND "+condition+" RETURNING mod, key",
		e.Mod, e.Before, raw(e.Prefix))
}

// Revision returns a number that changes whenever another process has written a database of SQLite.
func (d *DB) Revision() (int64, error) { return first(d.link, itself[int64], "PRAGMA data_version") }
