package storage

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

// FileName is that of the database, in a data folder.
const FileName = "scores.db"

// DB is an open database. Any goroutine may use it. What a method has written is on the disk when it returns.
type DB struct{ sql *sql.DB }

// Open opens the database in a data folder, and makes it or brings it up to date if need be.
// It fails unless the database can be written.
func Open(dataDir string) (*DB, error) {
	if err := os.MkdirAll(dataDir, 0o755); err != nil {
		return nil, fmt.Errorf("cannot make the data folder: %w", err)
	}
	return connect(dataDir, func(d *DB) error { return d.transact(migrate) })
}

// OpenForReading opens a database of this or an earlier version, to read its runs. It changes nothing,
// so the database may be a backup, or in use by a server.
func OpenForReading(dataDir string) (*DB, error) {
	if _, err := os.Stat(filepath.Join(dataDir, FileName)); err != nil {
		return nil, err
	}
	return connect(dataDir, func(d *DB) error {
		_, err := readVersion(d.sql)
		return err
	})
}

func connect(dataDir string, prepare func(*DB) error) (*DB, error) {
	path, err := filepath.Abs(filepath.Join(dataDir, FileName))
	if err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", databaseURI(filepath.ToSlash(path)))
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	d := &DB{sql: db}
	if err := prepare(d); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open %s: %w", path, withRemedy(err)), db.Close())
	}
	return d, nil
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

// transact commits all that do writes, or none of it.
func (d *DB) transact(do func(*sql.Tx) error) error {
	tx, err := d.sql.Begin()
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
func (d *DB) Close() error { return d.sql.Close() }
