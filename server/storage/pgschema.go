package storage

// postgresMigrations is migrations for PostgreSQL. Its tables are those of SQLite, which explains their columns, and
// two more for a fleet. A column called rowid stands in for the one that SQLite gives every table.
var postgresMigrations = []string{`
INSERT INTO perilune_version VALUES (1);
CREATE TABLE runs (
	id bigserial PRIMARY KEY, ended bigint NOT NULL,
	game text NOT NULL, board text NOT NULL, players bigint NOT NULL, mod_set text NOT NULL, mods text NOT NULL,
	score bigint NOT NULL, outcome text NOT NULL, ticks bigint NOT NULL, unranked text NOT NULL
);
CREATE INDEX boards ON runs (game, board, players, mod_set, score DESC, id) WHERE unranked = '';
CREATE INDEX unranked_runs ON runs (id) WHERE unranked != '';
CREATE TABLE run_players (
	rowid bigserial, run bigint NOT NULL REFERENCES runs ON DELETE CASCADE, key text NOT NULL, name text NOT NULL
);
CREATE INDEX players_by_run ON run_players (run);
CREATE TABLE input_logs (run bigint PRIMARY KEY REFERENCES runs ON DELETE CASCADE, log bytea NOT NULL);
CREATE TABLE board_list (
	id bigserial PRIMARY KEY,
	game text NOT NULL, board text NOT NULL, players bigint NOT NULL, mod_set text NOT NULL, mods text NOT NULL,
	last_run bigint NOT NULL, runs bigint NOT NULL,
	UNIQUE (game, board, players, mod_set)
);
CREATE INDEX boards_by_age ON board_list (last_run);
CREATE TABLE store_entries (
	mod text NOT NULL, key bytea NOT NULL, day bigint NOT NULL,
	value bytea NOT NULL, unranked_value bytea NOT NULL, unranked_players text NOT NULL,
	PRIMARY KEY (mod, key)
);
CREATE INDEX entries_by_age ON store_entries (mod, day);
CREATE TABLE bans (
	kind text NOT NULL, key text NOT NULL, name text NOT NULL, network text NOT NULL, reason text NOT NULL,
	until bigint NOT NULL,
	PRIMARY KEY (kind, key)
);
CREATE TABLE kept_files (hash text PRIMARY KEY, bytes bigint NOT NULL, used bigint NOT NULL);
CREATE TABLE kept_data (hash text PRIMARY KEY REFERENCES kept_files ON DELETE CASCADE, data bytea NOT NULL);
CREATE TABLE saves (
	owner text NOT NULL, run text NOT NULL, game text NOT NULL, title text NOT NULL, caption text NOT NULL,
	unranked text NOT NULL, saved_at bigint NOT NULL, ticks bigint NOT NULL, bytes bigint NOT NULL,
	body bytea NOT NULL, history bytea,
	PRIMARY KEY (owner, run)
);
CREATE TABLE finished_runs (run text PRIMARY KEY);
CREATE TABLE secrets (name text PRIMARY KEY, value bytea NOT NULL);

CREATE TABLE nodes (
	id text PRIMARY KEY, state bytea NOT NULL, beat_at timestamptz NOT NULL,
	batch bigint NOT NULL DEFAULT 0, -- the number of the last that it has written
	added bytea                      -- the runs of that, as JSON
);
CREATE TABLE rooms (
	code text COLLATE "C" PRIMARY KEY,
	node text REFERENCES nodes ON DELETE SET NULL,
	claim bigint NOT NULL DEFAULT 0, -- the number of the claim by which its node has taken it over
	-- A code that is only reserved has none of the rest.
	game text NOT NULL DEFAULT '', mods text NOT NULL DEFAULT '',
	is_public boolean NOT NULL DEFAULT false, free_seats bigint NOT NULL DEFAULT 0,
	players text[], shown bytea, state bytea
);
CREATE INDEX rooms_by_node ON rooms (node, claim);
CREATE INDEX rooms_by_player ON rooms USING gin (players) WITH (fastupdate = off);
CREATE INDEX rooms_by_game ON rooms (game, free_seats) WHERE is_public;
CREATE INDEX listed_rooms ON rooms ((free_seats = 0), code) WHERE is_public;
CREATE TABLE journals (
	rowid bigserial, id text PRIMARY KEY, room text COLLATE "C" REFERENCES rooms ON DELETE CASCADE,
	state bytea NOT NULL, touched bytea NOT NULL
);
CREATE INDEX journals_by_room ON journals (room);
CREATE TABLE journal_parts (
	number bigserial, journal text NOT NULL REFERENCES journals ON DELETE CASCADE, part bytea NOT NULL,
	PRIMARY KEY (journal, number)
);
`}
