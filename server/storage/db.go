package storage

import (
	"context"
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

// DB is an open database: SQLite, or PostgreSQL.
// Any goroutine may use it. What a method has written is on the disk when it returns.
type DB struct {
	link
	sql    *sql.DB
	listen func(ctx context.Context, hear func(news string)) error // nil for SQLite
}

// Open opens the database in a data folder, and makes it or brings it up to date if need be.
// It fails unless the database can be written.
func Open(dataDir string) (*DB, error) {
	if err := os.MkdirAll(dataDir, 0o755); err != nil {
		return nil, fmt.Errorf("cannot make the data folder: %w", err)
	}
	return connect(filepath.Join(dataDir, FileName), func(d *DB) error { return d.transact(migrate) })
}

// OpenForReading opens a database of this or an earlier version, to read its runs. It changes nothing,
// so the database may be a backup, or in use by a server.
func OpenForReading(dataDir string) (*DB, error) {
	if _, err := os.Stat(filepath.Join(dataDir, FileName)); err != nil {
		return nil, err
	}
	return connect(filepath.Join(dataDir, FileName), func(d *DB) error {
		_, err := readVersion(d.link)
		return err
	})
}

func connect(file string, prepare func(*DB) error) (*DB, error) {
	path, err := filepath.Abs(file)
	if err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", databaseURI(filepath.ToSlash(path)))
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	d := &DB{link: link{target: db}, sql: db}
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

// Close closes the database.
func (d *DB) Close() error { return d.sql.Close() }
