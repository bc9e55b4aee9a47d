package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"
)

// The SQL of this package is what SQLite and PostgreSQL have in common. A link makes up for the rest.

// errInDoubt is in the error of a transaction that may have been committed, though the answer was lost.
var errInDoubt = errors.New("the database did not confirm the write")

// link runs statements on a database, or in one of its transactions.
type link struct {
	target interface {
		ExecContext(ctx context.Context, query string, arguments ...any) (sql.Result, error)
		QueryContext(ctx context.Context, query string, arguments ...any) (*sql.Rows, error)
	}
	isPostgres bool
	patience   time.Duration // with each statement, as a network may never answer; 0 is without end
}

// raw is an argument that may be any bytes. SQLite keeps it as text, and PostgreSQL as bytea.
type raw string

// convert also mends text that PostgreSQL would refuse. A mod could otherwise hold up every write with one caption.
func (l link) convert(arguments []any) (converted []any) {
	for _, argument := range arguments {
		switch value := argument.(type) {
		case raw:
			argument = string(value)
			if l.isPostgres {
				argument = append([]byte{}, value...)
			}
		case string:
			if l.isPostgres {
				argument = strings.ReplaceAll(strings.ToValidUTF8(value, "\uFFFD"), "\x00", "\uFFFD")
			}
		}
		converted = append(converted, argument)
	}
	return converted
}

// bound calls cancel once patience has run out, unless the function that it returns is called first.
func (l link) bound(cancel func()) (stop func() bool) {
	if l.patience == 0 {
		return func() bool { return true }
	}
	return time.AfterFunc(l.patience, cancel).Stop
}

func (l link) context() (_ context.Context, done func()) {
	if l.patience == 0 {
		return context.Background(), func() {}
	}
	return context.WithTimeout(context.Background(), l.patience)
}

// change returns how many rows a statement has changed.
func (l link) change(query string, arguments ...any) (int64, error) {
	ctx, done := l.context()
	defer done()
	result, err := l.target.ExecContext(ctx, query, l.convert(arguments)...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

func (l link) exec(query string, arguments ...any) error {
	_, err := l.change(query, arguments...)
	return err
}

// each calls a function at each row of a query.
func (l link) each(do func(*sql.Rows) error, query string, arguments ...any) error {
	ctx, done := l.context()
	defer done()
	rows, err := l.target.QueryContext(ctx, query, l.convert(arguments)...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := do(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// collect returns the rows of a query. The function gives the fields to read a row into.
func collect[T any](from link, fields func(*T) []any, query string, arguments ...any) (all []T, _ error) {
	err := from.each(func(rows *sql.Rows) error {
		all = append(all, *new(T))
		return rows.Scan(fields(&all[len(all)-1])...)
	}, query, arguments...)
	return all, err
}

// first is collect for one row. Without any, its error is sql.ErrNoRows.
func first[T any](from link, fields func(*T) []any, query string, arguments ...any) (row T, _ error) {
	all, err := collect(from, fields, query, arguments...)
	if err == nil && len(all) == 0 {
		err = sql.ErrNoRows
	}
	if err != nil {
		return row, err
	}
	return all[0], nil
}

// itself is the fields of a row that is one value.
func itself[T any](value *T) []any { return []any{value} }

// The turns that transactions take in PostgreSQL, as advisory locks. In SQLite, every transaction has its turn.
const (
	schemaTurn = 0x7065726900 + iota
	playTurn   // for stores, runs and saves
	filesTurn
)

func (l link) awaitTurn(turn int64) error {
	if !l.isPostgres {
		return nil
	}
	return l.exec("SELECT pg_advisory_xact_lock($1)", turn)
}

// transact commits all that do writes, or none of it.
func (d *DB) transact(do func(tx link) error) error { return d.transactWith(nil, do) }

func (d *DB) transactWith(options *sql.TxOptions, do func(tx link) error) error {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	stop := d.bound(cancel)
	tx, err := d.sql.BeginTx(ctx, options)
	stop()
	if err != nil {
		return err
	}
	err = do(link{tx, d.isPostgres, d.patience})
	stop = d.bound(cancel)
	defer stop()
	if err != nil {
		_ = tx.Rollback() // a full disk, or a lost connection, has done that already
		return err
	}
	err = tx.Commit()
	if err != nil && d.isPostgres {
		return fmt.Errorf("%w: %w", errInDoubt, err)
	}
	return err
}

// withPatience returns the same database, for work that must end sooner or may take longer.
func (d *DB) withPatience(patience time.Duration) *DB {
	other := *d
	other.patience = patience
	return &other
}

// transactLarge is transact with the time that it takes to send so many bytes to PostgreSQL on a slow line.
// A write that could never be sent in time would hold up all that follow it.
func (d *DB) transactLarge(bytes int, do func(tx link) error) error {
	const fewBytes, slowBytesPerSecond = 1 << 20, 250_000
	if !d.isPostgres || bytes <= fewBytes {
		return d.transact(do)
	}
	patience := d.patience + time.Duration(bytes/slowBytesPerSecond)*time.Second
	return d.withPatience(patience).transact(func(tx link) error {
		allow := fmt.Sprint("SET LOCAL idle_in_transaction_session_timeout = ", patience.Milliseconds())
		if err := tx.exec(allow); err != nil {
			return err
		}
		return do(tx)
	})
}
