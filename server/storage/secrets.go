package storage

import (
	"database/sql"
	"errors"
)

// ServerKey is the name of the secret that a fleet has in place of the file of that name. A backup has it too.
const ServerKey = "server.key"

// Secret returns nil if there is none of that name.
func (d *DB) Secret(name string) ([]byte, error) {
	value, err := first(d.link, itself[[]byte], "SELECT value FROM secrets WHERE name = $1", name)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	return value, err
}

// AddSecret leaves one that is there already.
func (d *DB) AddSecret(name string, value []byte) error {
	return d.exec("INSERT INTO secrets VALUES ($1, $2) ON CONFLICT DO NOTHING", name, value)
}

// SetSecret replaces one, or with nil, removes it.
func (d *DB) SetSecret(name string, value []byte) error { return setSecret(d.link, name, value) }

func setSecret(to link, name string, value []byte) error {
	if value == nil {
		return to.exec("DELETE FROM secrets WHERE name = $1", name)
	}
	return to.exec("INSERT INTO secrets VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2", name, value)
}
