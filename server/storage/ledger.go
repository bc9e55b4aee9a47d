// Package storage is a server's database: runs with their input logs, the mods' stores, and bans.
package storage

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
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
`, `
CREATE TABLE store_entries (
	mod TEXT NOT NULL, key TEXT NOT NULL,
	day INTEGER NOT NULL, -- of the last write, since 1970
	value TEXT NOT NULL, unranked_value TEXT NOT NULL, unranked_players TEXT NOT NULL,
	PRIMARY KEY (mod, key)
);
CREATE INDEX entries_by_age ON store_entries (mod, day);
INSERT INTO store_entries SELECT mod, key, unixepoch() / 86400, value, '', '' FROM mod_store;
DROP TABLE mod_store;
`}

// Ledger is an open database. Any goroutine may use it. What a method has written is on the disk when it returns.
type Ledger struct{ db *sql.DB }

// Open opens the database in a data folder, and makes it or brings it up to date if need be.
// It fails unless the database can be written.
func Open(dataDir string) (*Ledger, error) {
	if err := os.MkdirAll(dataDir, 0o755); err != nil {
		return nil, fmt.Errorf("cannot make the data folder: %w", err)
	}
	return connect(dataDir, func(l *Ledger) error { return l.change(migrate) })
}

// Inspect opens a database of this or an earlier version, for reading its runs. It changes nothing,
// so the database may be a backup, or in use by a server.
func Inspect(dataDir string) (*Ledger, error) {
	if _, err := os.Stat(filepath.Join(dataDir, FileName)); err != nil {
		return nil, err
	}
	return connect(dataDir, func(l *Ledger) error {
		_, err := readVersion(l.db)
		return err
	})
}

func connect(dataDir string, prepare func(*Ledger) error) (*Ledger, error) {
	path, err := filepath.Abs(filepath.Join(dataDir, FileName))
	if err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", databaseURI(filepath.ToSlash(path)))
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	l := &Ledger{db}
	if err := prepare(l); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open %s: %w", path, withRemedy(err)), db.Close())
	}
	return l, nil
}

// withRemedy adds what to do about the errors that come from the file system.
func withRemedy(err error) error {
	failure, fromSQLite := errors.AsType[*sqlite.Error](err)
	if !fromSQLite {
		return err
	}
	const primaryCode = 0xff
	switch failure.Code() & primaryCode {
	case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM:
		return fmt.Errorf("%w; the file and its folder must belong to this user, and be writable", err)
	case sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR:
		return fmt.Errorf("%w; check that its disk is not full", err)
	}
	return err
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

func readVersion(from querier) (version int, _ error) {
	if err := from.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
		return 0, err
	}
	if version < 0 || version > len(migrations) {
		return 0, fmt.Errorf("it is of version %d, and this Perilune reads up to %d: update Perilune",
			version, len(migrations))
	}
	return version, nil
}

func migrate(tx *sql.Tx) error {
	version, err := readVersion(tx)
	if err != nil {
		return err
	}
	for _, step := range migrations[version:] {
		if _, err := tx.Exec(step); err != nil {
			return err
		}
	}
	return writeVersion(tx)
}

// writeVersion changes the file even if its version is the same, which proves that it can be written.
func writeVersion(tx *sql.Tx) error {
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

// querier is a database, or a transaction in one.
type querier interface {
	Query(query string, arguments ...any) (*sql.Rows, error)
	QueryRow(query string, arguments ...any) *sql.Row
}

// collect returns the rows of a query. The function gives the fields to read a row into.
func collect[T any](from querier, fields func(*T) []any, query string, arguments ...any) (all []T, _ error) {
	rows, err := from.Query(query, arguments...)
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

// Ban keeps out a key, and the network that it came from.
type Ban struct{ Key, Name, Network, Reason string }

// Bans returns every ban.
func (l *Ledger) Bans() ([]Ban, error) {
	return collect(l.db, func(b *Ban) []any { return []any{&b.Key, &b.Name, &b.Network, &b.Reason} },
		"SELECT key, name, network, reason FROM bans ORDER BY name")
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
