package storage

import (
	"database/sql"
	"fmt"
)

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
`, `
CREATE TABLE journals (id TEXT PRIMARY KEY, state BLOB NOT NULL, touched BLOB NOT NULL);
CREATE TABLE journal_parts (
	number INTEGER PRIMARY KEY, journal TEXT NOT NULL REFERENCES journals ON DELETE CASCADE, part BLOB NOT NULL
);
CREATE INDEX parts_by_journal ON journal_parts (journal, number);
CREATE TABLE kept_files (
	hash TEXT PRIMARY KEY, bytes INTEGER NOT NULL,
	used INTEGER NOT NULL -- Unix milliseconds; apart from the data, which a change would write again
);
CREATE TABLE kept_data (hash TEXT PRIMARY KEY REFERENCES kept_files ON DELETE CASCADE, data BLOB NOT NULL);
CREATE TABLE saves (
	owner TEXT NOT NULL, run TEXT NOT NULL, game TEXT NOT NULL, title TEXT NOT NULL, caption TEXT NOT NULL,
	unranked TEXT NOT NULL, saved_at INTEGER NOT NULL, ticks INTEGER NOT NULL, bytes INTEGER NOT NULL,
	body BLOB NOT NULL, history BLOB,
	PRIMARY KEY (owner, run)
);
`}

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
