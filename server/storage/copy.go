package storage

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Backups, and the move from SQLite to PostgreSQL.

// table is one that both kinds of database have.
type table struct {
	name, columns, order string
	rawColumns           []string
	serial               string // the column that numbers its rows, if that is copied
}

// tables has each after those that it refers to. The secrets are apart, as a fleet may have made its own already.
var tables = []table{
	{name: "runs", columns: "id, " + runColumns, order: "id", serial: "id"},
	{name: "run_players", columns: "run, key, name", order: "rowid"},
	{name: "input_logs", columns: "run, log", order: "run"},
	{name: "board_list", columns: "id, game, board, players, mod_set, mods, last_run, runs", order: "id", serial: "id"},
	{
		name: "store_entries", columns: "mod, key, " + entryColumns, order: "mod, key",
		rawColumns: []string{"key", "value", "unranked_value"},
	},
	{name: "bans", columns: banColumns, order: "kind, key"},
	{name: "kept_files", columns: "hash, bytes, used", order: "hash"},
	{name: "kept_data", columns: "hash, data", order: "hash"},
	{name: "saves", columns: saveColumns + ", bytes, body, history", order: "owner, run"},
	{name: "finished_runs", columns: "run", order: "run"},
	{name: "journals", columns: "id, room, state, touched", order: "rowid"},
	{name: "journal_parts", columns: "journal, part", order: "number"},
}

// copyRows returns how many there were.
func (t table) copyRows(from, to link) (count int, _ error) {
	const mostValues, mostBytes = 1000, 4 << 20 // in one statement
	columns := strings.Split(t.columns, ", ")
	var values []any
	bytes := 0
	flush := func() error {
		defer func() { values, bytes = nil, 0 }()
		if values == nil {
			return nil
		}
		return to.exec("INSERT INTO "+t.name+" ("+t.columns+") VALUES "+placeholders(len(values), len(columns)), values...)
	}
	err := from.each(func(rows *sql.Rows) error {
		row, size, err := t.scan(rows, columns)
		values, bytes = append(values, row...), bytes+size
		count++
		if err == nil && (len(values) >= mostValues || bytes >= mostBytes) {
			err = flush()
		}
		return err
	}, "SELECT "+t.columns+" FROM "+t.name+" ORDER BY "+t.order)
	if err == nil {
		err = flush()
	}
	if err == nil && to.isPostgres && t.serial != "" {
		const format = "SELECT setval(pg_get_serial_sequence('%s', '%s'), max(%[2]s)) FROM %[1]s"
		err = to.exec(fmt.Sprintf(format, t.name, t.serial))
	}
	return count, err
}

func (t table) scan(rows *sql.Rows, columns []string) (row []any, bytes int, _ error) {
	row = make([]any, len(columns))
	var fields []any
	for i := range row {
		fields = append(fields, &row[i])
	}
	err := rows.Scan(fields...)
	for i, value := range row {
		if blob, isBlob := value.([]byte); isBlob {
			bytes += len(blob)
			row[i] = append([]byte{}, blob...) // nil would be NULL
		}
		if slices.Contains(t.rawColumns, columns[i]) {
			row[i] = raw(fmt.Sprintf("%s", value))
		}
	}
	return row, bytes, err
}

// placeholders returns such as "($1, $2), ($3, $4)".
func placeholders(count, inRow int) string {
	var text strings.Builder
	for i := range count {
		separator := ", "
		if i%inRow == 0 {
			separator = "), ("
		}
		fmt.Fprint(&text, separator, "$", i+1)
	}
	return strings.TrimPrefix(text.String(), "), ") + ")"
}

// Backup writes all of the database as of one moment, with the server's key, to a new file of SQLite.
// It is either whole, or not there. Only its owner can read it.
func (d *DB) Backup(path string, key []byte) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s exists already", path)
	}
	draft, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*.part")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := errors.Join(draft.Close(), d.copyTo(draft.Name(), key)); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}

// copyTo fills an empty file, in this Perilune's version of the schema.
func (d *DB) copyTo(path string, key []byte) error {
	if !d.isPostgres {
		if err := d.exec("VACUUM INTO $1", path); err != nil {
			return withRemedy(err)
		}
	}
	backup, err := connect(path, func(backup *DB) error {
		return backup.transact(func(to link) error {
			err := migrate(to)
			if err == nil && d.isPostgres {
				err = d.copySnapshot(to)
			}
			if err == nil && key != nil {
				err = setSecret(to, ServerKey, key)
			}
			return err
		})
	})
	if err != nil {
		return err
	}
	return backup.Close()
}

const takeAnyTime = "SET LOCAL idle_in_transaction_session_timeout = 0"

func (d *DB) copySnapshot(to link) error {
	snapshot := &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}
	return d.withPatience(0).transactWith(snapshot, func(from link) error {
		err := from.exec(takeAnyTime)
		for _, t := range tables {
			if err == nil {
				_, err = t.copyRows(from, to)
			}
		}
		return err
	})
}

// Import copies all of a database of SQLite, of any version, into this one of PostgreSQL, or else nothing. The key
// replaces the fleet's; with nil, it is the one that a backup holds. It returns the rows of each table.
func (d *DB) Import(source *DB, key []byte) (rows map[string]int, _ error) {
	folder, err := os.MkdirTemp("", "perilune-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	if err := source.copyTo(filepath.Join(folder, FileName), key); err != nil {
		return nil, err
	}
	current, err := Open(folder)
	if err != nil {
		return nil, err
	}
	defer current.Close()
	rows = map[string]int{}
	return rows, d.withPatience(0).transact(func(to link) error {
		err := errors.Join(to.exec(takeAnyTime), checkUnused(to), importRooms(current.link, to))
		for _, t := range tables {
			if err == nil {
				rows[t.name], err = t.copyRows(current.link, to)
			}
		}
		if err == nil {
			key, err = current.Secret(ServerKey)
		}
		if err != nil || key == nil {
			return err
		}
		return setSecret(to, ServerKey, key)
	})
}

// checkUnused also keeps nodes from joining, until the transaction ends.
func checkUnused(tx link) error {
	if err := tx.exec("LOCK nodes"); err != nil {
		return err
	}
	const anyRow = `SELECT EXISTS (SELECT FROM runs) OR EXISTS (SELECT FROM store_entries) OR EXISTS (SELECT FROM saves)
		OR EXISTS (SELECT FROM bans) OR EXISTS (SELECT FROM journals) OR ` + anyLiveNode
	isUsed, err := first(tx, itself[bool], anyRow)
	if err == nil && isUsed {
		return errors.New("that database has been played on, or a server is using it: make a new one")
	}
	return errors.Join(err, tx.exec("DELETE FROM kept_files"))
}

// importRooms makes an orphan for each journal, which the first node then takes.
func importRooms(from, to link) error {
	codes, err := collect(from, itself[string], "SELECT DISTINCT room FROM journals WHERE room IS NOT NULL")
	if err != nil {
		return err
	}
	return to.exec("INSERT INTO rooms (code) SELECT unnest($1::text[]) ON CONFLICT DO NOTHING", codes)
}
