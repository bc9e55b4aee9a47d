//go:build !js

package storage

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

const (
	// postgresPatience is how long one statement may take.
	postgresPatience = 8 * time.Second
	// poolSize is a node's connections, besides the one that listens.
	poolSize = 6
)

// CheckURL says what is wrong with that of a database. It never repeats any of it, as it may hold a password.
func CheckURL(url string) error {
	_, err := parseURL(url)
	return err
}

func parseURL(url string) (*pgx.ConnConfig, error) {
	scheme, rest, _ := strings.Cut(url, "://")
	// With a bare @ / ? or # in a password, part of it would be taken for a host or a port, and be logged as one.
	end := strings.IndexAny(rest, "/?#")
	isCutShort := end >= 0 && strings.Contains(rest[end:], "@")
	isCutShort = isCutShort || strings.Count(rest, "@") > 1
	config, err := parseVerifying(url)
	if err != nil || isCutShort || scheme != "postgres" && scheme != "postgresql" {
		return nil, errors.New("must be a URL such as postgres://USER:PASSWORD@HOST/NAME, in which the password has " +
			"%40, %2F, %3F, %23 and %25 for @ / ? # and %, and any file that it names can be read")
	}
	config.RuntimeParams["application_name"] = "perilune"
	// A node that is cut off in a transaction must not keep its locks, or its connections.
	config.RuntimeParams["idle_in_transaction_session_timeout"] = "5s"
	config.RuntimeParams["tcp_keepalives_idle"] = "30"
	config.RuntimeParams["jit"] = "off"
	return config, nil
}

// OpenPostgres opens the database at a URL, and makes its tables or brings them up to date if need be.
func OpenPostgres(url string) (*DB, error) {
	return connectPostgres(url, func(tx link) error {
		if err := tx.awaitTurn(schemaTurn); err != nil {
			return err
		}
		if err := tx.exec("CREATE TABLE IF NOT EXISTS perilune_version (version bigint NOT NULL)"); err != nil {
			return err
		}
		if err := checkNoOlderNode(tx); err != nil {
			return err
		}
		return migrate(tx)
	})
}

// checkNoOlderNode refuses to migrate under nodes that could then write nothing more, their last scores included.
func checkNoOlderNode(tx link) error {
	version, err := readVersion(tx)
	if err != nil || version == 0 || version == len(postgresMigrations) {
		return err
	}
	isInUse, err := first(tx, itself[bool], "SELECT "+anyLiveNode)
	if err == nil && isInUse {
		err = errors.New("this Perilune has to change its tables, which older nodes are using: stop them all first")
	}
	return err
}

// ReadPostgres is OpenForReading for the database at a URL.
func ReadPostgres(url string) (*DB, error) {
	return connectPostgres(url, func(tx link) error {
		_, err := readVersion(tx)
		return err
	})
}

func connectPostgres(url string, prepare func(link) error) (*DB, error) {
	config, err := parseURL(url)
	if err != nil {
		return nil, fmt.Errorf("the database %w", err)
	}
	config.ConnectTimeout = postgresPatience
	pool := stdlib.OpenDB(*config)
	pool.SetMaxOpenConns(poolSize)
	pool.SetMaxIdleConns(poolSize)
	d := &DB{link: link{pool, true, postgresPatience}, sql: pool}
	d.listen = func(ctx context.Context, hear func(string)) error { return listen(ctx, config, hear) }
	if err := d.withPatience(0).transact(prepare); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open the database: %w", withTLSRemedy(err)), pool.Close())
	}
	return d, nil
}

// listen passes on what any node tells, until its connection fails. It begins with "", for all that it has missed.
func listen(ctx context.Context, config *pgx.ConnConfig, hear func(news string)) error {
	const pingEvery = 3 * time.Second
	within := func(do func(context.Context) error) error {
		ctx, cancel := context.WithTimeout(ctx, pingEvery)
		defer cancel()
		return do(ctx)
	}
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return err
	}
	defer func() { _ = within(conn.Close) }() // it is given up either way
	err = within(func(ctx context.Context) error {
		_, err := conn.Exec(ctx, "LISTEN "+channel)
		return err
	})
	if err == nil {
		hear("")
	}
	for err == nil {
		err = within(func(ctx context.Context) error {
			notification, err := conn.WaitForNotification(ctx)
			if notification != nil {
				hear(notification.Payload)
			}
			return err
		})
		if err != nil { // silence may mean that the network has gone
			err = within(conn.Ping)
		}
	}
	return err
}
