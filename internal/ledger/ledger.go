// Package ledger is a server's database: runs with their input logs, the mods' stores, and bans.
package ledger

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	_ "modernc.org/sqlite" // the driver
)

// FileName is that of the database, in a data folder.
const FileName = "scores.db"

// migrations[n] takes the schema from version n to n+1.
var migrations = []string{`
CREATE TABLE runs (
	id INTEGER PRIMARY KEY AUTOINCREMENT,
	ended INTEGER NOT NULL, -- Unix seconds
	game TEXT NOT NULL, board TEXT NOT NULL, players INTEGER NOT NULL,
	mod_set TEXT NOT NULL, -- a digest of the mods' hashes
	mods TEXT NOT NULL,    -- the same, in words
	score INTEGER NOT NULL, outcome TEXT NOT NULL, ticks INTEGER NOT NULL,
	unranked TEXT NOT NULL -- why, or ''
);
CREATE INDEX boards ON runs (game, board, players, mod_set, score DESC) WHERE unranked = '';
CREATE TABLE run_players (
	run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE, key TEXT NOT NULL, name TEXT NOT NULL
);
CREATE INDEX players_by_run ON run_players (run);
CREATE TABLE input_logs (run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE, log BLOB NOT NULL);
CREATE TABLE mod_store (mod TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (mod, key));
CREATE TABLE bans (key TEXT PRIMARY KEY, name TEXT NOT NULL, network TEXT NOT NULL, reason TEXT NOT NULL);
`}

// Ledger is an open database. Any goroutine may use it. What a method has written is on the disk when it returns.
type Ledger struct{ db *sql.DB }

// Open opens the database in a data folder, and makes it or brings it up to date if need be.
func Open(dataDir string) (*Ledger, error) {
	path, err := filepath.Abs(filepath.Join(dataDir, FileName))
	if err = errors.Join(err, os.MkdirAll(dataDir, 0o755)); err != nil {
		return nil, fmt.Errorf("cannot make the data folder: %w", err)
	}
	db, err := sql.Open("sqlite", databaseURI(filepath.ToSlash(path)))
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	l := &Ledger{db}
	// One that is up to date is only read, as it may be a backup, or another's.
	if version := 0; db.QueryRow("PRAGMA user_version").Scan(&version) == nil && version == len(migrations) {
		return l, nil
	}
	if err := l.change(migrate); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open %s: %w", path, err), db.Close())
	}
	return l, nil
}

// databaseURI takes an absolute path. The URI has an empty host, or SQLite would
// take the server of a Windows path such as //server/share for one, and refuse it.
func databaseURI(path string) string {
	if !strings.HasPrefix(path, "/") {
		path = "/" + path // before a drive's letter
	}
	pragmas := []string{"busy_timeout(3000)", "synchronous(extra)", "foreign_keys(on)"}
	settings := url.Values{"_pragma": pragmas, "_txlock": {"immediate"}}
	return (&url.URL{Scheme: "file", Path: path, RawQuery: settings.Encode()}).String()
}

func migrate(tx *sql.Tx) error {
	var version int
	if err := tx.QueryRow("PRAGMA user_version").Scan(&version); err != nil || version == len(migrations) {
		return err
	}
	if version < 0 || version > len(migrations) {
		return fmt.Errorf("it is of version %d, and this Perilune reads up to %d: update Perilune", version, len(migrations))
	}
	for _, step := range migrations[version:] {
		if _, err := tx.Exec(step); err != nil {
			return err
		}
	}
	_, err := tx.Exec(fmt.Sprint("PRAGMA user_version = ", len(migrations)))
	return err
}

// change makes all of a change, or none.
func (l *Ledger) change(do func(*sql.Tx) error) error {
	tx, err := l.db.Begin()
	if err != nil {
		return err
	}
	if err := do(tx); err != nil {
		_ = tx.Rollback() // a full disk has done that already
		return err
	}
	return tx.Commit()
}

// collect returns the rows of a query. The function gives the fields to read a row into.
func collect[T any](l *Ledger, fields func(*T) []any, query string, arguments ...any) (all []T, _ error) {
	rows, err := l.db.Query(query, arguments...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var row T
		if err := rows.Scan(fields(&row)...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}

// Close closes the database.
func (l *Ledger) Close() error { return l.db.Close() }

// Stored is a value in a mod's store.
type Stored struct{ Mod, Key, Value string }

// Stores returns all that mods have stored.
func (l *Ledger) Stores() ([]Stored, error) {
	return collect(l, func(s *Stored) []any { return []any{&s.Mod, &s.Key, &s.Value} }, "SELECT mod, key, value FROM mod_store")
}

// Store writes some values together. An empty one removes its key.
func (l *Ledger) Store(values []Stored) error {
	return l.change(func(tx *sql.Tx) (err error) {
		for _, v := range values {
			if v.Value == "" {
				_, err = tx.Exec("DELETE FROM mod_store WHERE mod = ? AND key = ?", v.Mod, v.Key)
			} else {
				_, err = tx.Exec("REPLACE INTO mod_store VALUES (?, ?, ?)", v.Mod, v.Key, v.Value)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// Ban keeps out a key, and the network that it came from.
type Ban struct{ Key, Name, Network, Reason string }

// Bans returns every ban.
func (l *Ledger) Bans() ([]Ban, error) {
	return collect(l, func(b *Ban) []any { return []any{&b.Key, &b.Name, &b.Network, &b.Reason} }, "SELECT key, name, network, reason FROM bans ORDER BY name")
}

// Ban adds a ban.
func (l *Ledger) Ban(b Ban) error {
	_, err := l.db.Exec("REPLACE INTO bans VALUES (?, ?, ?, ?)", b.Key, b.Name, b.Network, b.Reason)
	return err
}

// Unban lifts the ban on a key.
func (l *Ledger) Unban(key string) error {
	_, err := l.db.Exec("DELETE FROM bans WHERE key = ?", key)
	return err
}
