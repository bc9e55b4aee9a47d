package storage

import (
	"fmt"
)

// migrations[n] takes the schema of SQLite from version n to n+1.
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
CREATE TABLE journals (id TEXT PRIMARY KEY, room TEXT, state BLOB NOT NULL, touched BLOB NOT NULL);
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
CREATE INDEX unranked_runs ON runs (id) WHERE unranked != '';
CREATE TABLE board_list (
	id INTEGER PRIMARY KEY AUTOINCREMENT,
	game TEXT NOT NULL, board TEXT NOT NULL, players INTEGER NOT NULL, mod_set TEXT NOT NULL, mods TEXT NOT NULL,
	last_run INTEGER NOT NULL, runs INTEGER NOT NULL,
	UNIQUE (game, board, players, mod_set)
);
CREATE INDEX boards_by_age ON board_list (last_run);
INSERT INTO board_list SELECT NULL, game, board, players, mod_set, mods, max(id), count(*)
	FROM runs WHERE unranked = '' GROUP BY game, board, players, mod_set;
ALTER TABLE bans RENAME TO old_bans;
CREATE TABLE bans (
	kind TEXT NOT NULL, key TEXT NOT NULL, name TEXT NOT NULL, network TEXT NOT NULL, reason TEXT NOT NULL,
	until INTEGER NOT NULL, -- Unix seconds, or 0
	PRIMARY KEY (kind, key)
);
INSERT INTO bans SELECT 'play', key, name, network, reason, 0 FROM old_bans;
DROP TABLE old_bans;
CREATE TABLE finished_runs (run TEXT PRIMARY KEY); -- as in saves
CREATE TABLE secrets (name TEXT PRIMARY KEY, value BLOB NOT NULL);
`}

// steps returns the migrations of the link's kind of database.
func (l link) steps() []string {
	if l.isPostgres {
		return postgresMigrations
	}
	return migrations
}

func readVersion(from link) (int, error) {
	query := "PRAGMA user_version"
	if from.isPostgres {
		query = "SELECT coalesce(max(version), 0) FROM perilune_version"
	}
	version, err := first(from, itself[int], query)
	if err == nil && (version < 0 || version > len(from.steps())) {
		err = fmt.Errorf("it is of version %d, and this Perilune reads up to %d: update Perilune",
			version, len(from.steps()))
	}
	return version, err
}

func migrate(tx link) error {
	version, err := readVersion(tx)
	if err != nil {
		return err
	}
	for _, step := range tx.steps()[version:] {
		if err := tx.exec(step); err != nil {
			return err
		}
	}
	return writeVersion(tx)
}

// writeVersion changes the database even if its version is the same, which proves that it can be written.
func writeVersion(tx link) error {
	if tx.isPostgres {
		return tx.exec("UPDATE perilune_version SET version = $1", len(postgresMigrations))
	}
	return tx.exec(fmt.Sprint("PRAGMA user_version = ", len(migrations)))
}
