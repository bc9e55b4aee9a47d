package bench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/perilune-engine/perilune/internal/pgtest"
	"github.com/perilune-engine/perilune/tools/internal/crowd"
)

// testDatabase is one in a PostgreSQL of the benchmark's own, with the nodes that use it.
type testDatabase struct {
	url   string
	conn  *pgx.Conn
	nodes []*server
	stops []func()
}

// close follows even an error of openDatabase.
func (d *testDatabase) close() {
	for _, stop := range slices.Backward(d.stops) {
		stop()
	}
}

func (s Setup) openDatabase(postgres *pgtest.Server, name string, nodes int) (d *testDatabase, err error) {
	d = &testDatabase{}
	if d.url, err = postgres.NewDatabase(name); err != nil {
		return d, err
	}
	for range nodes {
		folder, err := os.MkdirTemp("", "perilune-bench")
		if err != nil {
			return d, err
		}
		d.stops = append(d.stops, func() { os.RemoveAll(folder) })
		node, err := s.serve(folder, "--database", d.url, "--set", "lives=99")
		if err != nil {
			return d, err
		}
		d.nodes, d.stops = append(d.nodes, node), append(d.stops, node.stop)
	}
	if d.conn, err = pgx.Connect(context.Background(), d.url); err == nil {
		d.stops = append(d.stops, func() { d.conn.Close(context.Background()) })
	}
	return d, err
}

// databaseUse is what PostgreSQL has done, or does in a second.
type databaseUse struct{ commits, rows, logBytes, cpuSeconds float64 }

// measureUse counts only the transactions that write.
func (d *testDatabase) measureUse(postgres *pgtest.Server, span time.Duration) (databaseUse, error) {
	const query = `SELECT pg_snapshot_xmax(pg_current_snapshot())::text::float8,
		(tup_inserted + tup_updated + tup_deleted)::float8, (pg_current_wal_lsn() - '0/0')::float8
		FROM pg_stat_database WHERE datname = current_database()`
	var at [2]databaseUse
	for i := range at {
		time.Sleep(time.Duration(i) * span)
		row := d.conn.QueryRow(context.Background(), query)
		if err := row.Scan(&at[i].commits, &at[i].rows, &at[i].logBytes); err != nil {
			return databaseUse{}, err
		}
		at[i].cpuSeconds = postgres.CPUTime().Seconds()
	}
	return at[1].less(at[0], span.Seconds()), nil
}

// less returns the difference, divided.
func (u databaseUse) less(other databaseUse, by float64) databaseUse {
	return databaseUse{
		(u.commits - other.commits) / by, (u.rows - other.rows) / by,
		(u.logBytes - other.logBytes) / by, (u.cpuSeconds - other.cpuSeconds) / by,
	}
}

// database measures what a node with no room, and each room of four in the campaign, costs PostgreSQL.
func database(s Setup) (met bool, _ error) {
	const rooms, settling = 16, 12 * time.Second
	postgres, err := pgtest.Start("")
	if err != nil {
		return false, err
	}
	defer postgres.Close()
	d, err := s.openDatabase(postgres, "load", 1)
	defer d.close()
	if err != nil {
		return false, err
	}
	span := cmp.Or(s.Duration, time.Minute)
	time.Sleep(settling) // for the mods to be kept, and for PostgreSQL to count that
	idle, err := d.measureUse(postgres, span/4)
	if err != nil {
		return false, err
	}
	stopBots := startCrowd(crowd.Plan{Address: d.nodes[0].address, Count: 4 * rooms})
	waitErr := d.nodes[0].awaitMatches(rooms)
	time.Sleep(settling)
	busy, err := d.measureUse(postgres, span)
	_, botsErr := stopBots()
	if err := errors.Join(waitErr, err, botsErr); err != nil {
		return false, err
	}
	const format = "database: %s: %.1f writing transactions, %.1f rows, %.0f bytes of WAL and %.2f ms of CPU a second\n"
	for i, use := range []databaseUse{idle, busy, busy.less(idle, rooms)} {
		what := []string{"an idle node", fmt.Sprint("a node with ", rooms, " rooms"), "each room"}[i]
		fmt.Fprintf(s.Out, format, what, use.commits, use.rows, use.logBytes, 1000*use.cpuSeconds)
	}
	return true, nil
}
