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
	// the keys of that match's players, with spaces between, until their run reaches its end.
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
}

// Expiry removes a mod's entries whose keys start with a prefix, and that were last written before a day.
type Expiry struct {
	Mod, Prefix string
	Before      int
}

const entryColumns = "value, unranked_value, unranked_players, day"

func (e *Entry) fields() []any { return []any{&e.Value, &e.UnrankedValue, &e.UnrankedPlayers, &e.Day} }

// Stores returns all that mods have stored.
func (d *DB) Stores() ([]StoredEntry, error) {
	fields := func(s *StoredEntry) []any { return append(s.fields(), &s.Mod, &s.Key) }
	return collect(d.sql, fields, "SELECT "+entryColumns+", mod, key FROM store_entries")
}

// Revision returns a number that changes whenever another process has written the database.
func (d *DB) Revision() (revision int64, err error) {
	err = d.sql.QueryRow("PRAGMA data_version").Scan(&revision)
	return revision, err
}

// applyChange leaves an entry that another process has changed meanwhile, as the
// writer would undo a change that it has never seen. A removal always counts.
func applyChange(tx *sql.Tx, c Change) error {
	if c.Entry == (Entry{}) {
		_, err := tx.Exec("DELETE FROM store_entries WHERE mod = ? AND key = ?", c.Mod, c.Key)
		return err
	}
	var current Entry
	row := tx.QueryRow("SELECT "+entryColumns+" FROM store_entries WHERE mod = ? AND key = ?", c.Mod, c.Key)
	if err := row.Scan(current.fields()...); err != nil && !errors.Is(err, sql.ErrNoRows) {
		return err
	}
	if current != c.Was {
		return nil
	}
	_, err := tx.Exec("REPLACE INTO store_entries (mod, key, "+entryColumns+") VALUES (?, ?, ?, ?, ?, ?)",
		c.Mod, c.Key, c.Value, c.UnrankedValue, c.UnrankedPlayers, c.Day)
	return err
}

func applyExpiry(tx *sql.Tx, e Expiry) (removed []StoreKey, err error) {
	return collect(tx, func(k *StoreKey) []any { return []any{&k.Mod, &k.Key} },
		"DELETE FROM store_entries WHERE mod = ? AND day < ? AND instr(key, ?) = 1 RETURNING mod, key",
		e.Mod, e.Before, e.Prefix)
}
