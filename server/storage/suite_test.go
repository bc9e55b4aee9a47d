package storage

import (
	"bytes"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/perilune-engine/perilune/internal/pgtest"
)

// One suite runs on both databases. With this variable set, each folder of a test stands for a schema at that URL.
const postgresURL = "PERILUNE_TEST_POSTGRES"

func openEither(folder string) (*DB, error) {
	if os.Getenv(postgresURL) == "" {
		return Open(folder)
	}
	if err := runInSchemaOf(folder, ""); err != nil {
		return nil, err
	}
	return OpenPostgres(urlOf(folder))
}

func schemaOf(folder string) string { return fmt.Sprintf("s%.8x", sha256.Sum256([]byte(folder))) }

func urlOf(folder string) string {
	return os.Getenv(postgresURL) + "&synchronous_commit=off&search_path=" + schemaOf(folder)
}

// runInSchemaOf makes it if need be, with no tables.
func runInSchemaOf(folder, script string) error {
	script = "CREATE SCHEMA IF NOT EXISTS " + schemaOf(folder) + ";" + script
	d, err := connectPostgres(urlOf(folder), func(tx link) error { return tx.exec(script) })
	if err != nil {
		return err
	}
	return d.Close()
}

func onlySQLite(t *testing.T) {
	if os.Getenv(postgresURL) != "" {
		t.Skip("it is about SQLite's file")
	}
}

func onlyPostgres(t *testing.T) {
	if os.Getenv(postgresURL) == "" {
		t.Skip("TestTheSuiteOnPostgreSQL runs it")
	}
}

// hurry is for a test of very many writes.
func hurry(t *testing.T, d *DB) {
	if !d.isPostgres {
		must(t, d.exec("PRAGMA synchronous = off"))
	}
}

func TestTheSuiteOnPostgreSQL(t *testing.T) {
	if os.Getenv(postgresURL) != "" || runtime.GOOS != "linux" {
		t.Skip("it is running already, or needs Linux")
	}
	server, err := pgtest.Start("")
	must(t, err)
	defer server.Close()
	suite := exec.Command(os.Args[0], "-test.v", "-test.timeout=5m")
	suite.Env = append(os.Environ(), postgresURL+"="+server.URL("postgres"))
	output, err := suite.CombinedOutput()
	if err != nil || !bytes.Contains(output, []byte("--- PASS: TestADeposedNode")) {
		t.Errorf("%v\n%s", err, output)
	}
}

func TestBoardsAreBrowsedInFullAndLoseARemovedRun(t *testing.T) {
	d := open(t, t.TempDir())
	for _, score := range []int64{5, 9, 5, 7} {
		_, err := addTestRun(d, score)
		must(t, err)
	}
	_, err := d.Write(Batch{Runs: []NewRun{{Run: Run{Board: Board{Game: "other"}}, InputLog: []byte{1}}}})
	must(t, err)
	for _, id := range []int64{2, 5} {
		_, err := d.RemoveRun(id)
		must(t, err)
	}
	if _, err := d.RemoveRun(2); err == nil {
		t.Error("a run was removed twice")
	}
	boards, boardsErr := d.ListBoards(0, 9)
	runs, err := d.RunsOn(Board{}, 1, 9)
	must(t, errors.Join(boardsErr, err))
	if len(boards) != 1 || boards[0].Runs != 3 || len(runs) != 2 || runs[0].ID != 1 || runs[1].ID != 3 {
		t.Errorf("the boards are %+v, and after the best come %+v", boards, runs)
	}
}

func TestNoTextOfAModsHoldsUpTheWrites(t *testing.T) {
	r := openCache(t, t.TempDir())
	noise := make([]byte, 9000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	m, odd := r.match("a\x00\xff", ""), "\x00\xff\\x"
	m.save(odd, odd)
	m.Save(Save{SaveKey: SaveKey{"ann", "run"}, Caption: odd, Body: []byte(odd)})
	finished := FinishedMatch{MatchStatus: m.status, Game: odd, Options: string(noise), Outcome: odd, InputLog: []byte{1}}
	m.Finish(finished, func(report RunReport) { r.reports = append(r.reports, report) })
	r.restart().match("ann", "").expect(odd, odd, false)
	if len(r.reports) != 1 || r.reports[0].Rank != 1 || len(r.reports[0].Best) != 1 {
		t.Errorf("the run has become %+v", r.reports)
	}
}

func TestBansOfEachKindAreKeptUntilTheyLapse(t *testing.T) {
	d := open(t, t.TempDir())
	muted := Ban{FromChat, "key", "Ann", "10.0.0.1", "rude", time.Now().Unix() + 1000}
	lapsed := Ban{Kind: FromPlay, Key: "old", Until: 1}
	for _, ban := range []Ban{lapsed, {Kind: FromChat, Key: "key"}, muted, {Kind: FromPlay, Key: "key"}} {
		must(t, d.AddBan(ban))
	}
	must(t, d.RemoveBan(FromPlay, "key"))
	if bans, err := d.Bans(); err != nil || !slices.Equal(bans, []Ban{muted}) {
		t.Errorf("the bans are %v: %v", bans, err)
	}
}

// dump returns all that a copy must keep.
func dump(t *testing.T, d *DB) map[string][]string {
	all := map[string][]string{}
	for _, each := range tables {
		must(t, d.each(func(rows *sql.Rows) error {
			row, _, err := each.scan(rows, strings.Split(each.columns, ", "))
			all[each.name] = append(all[each.name], fmt.Sprintf("%q", fmt.Sprint(row...)))
			return err
		}, "SELECT "+each.columns+" FROM "+each.name+" ORDER BY "+each.order))
	}
	return all
}

// fill writes to every table.
func fill(t *testing.T, r *testCache) {
	m := r.match("ann", "")
	m.save("\xff\x00", "\xfe")
	m.Save(Save{SaveKey: SaveKey{"ann", "run"}, Body: []byte("{}")})
	m.Commit(m.status, JournalChange{Room: "ROOM", State: []byte("room"), Part: []byte("a"), IsWhole: true})
	r.KeepMod("mod", func() map[string][]byte { return map[string][]byte{"empty": nil, "full": {0, 1}} })
	for score := range int64(150) {
		r.match("bo", "").end(score)
	}
	r.NewSession().Finish(FinishedMatch{MatchStatus: m.status, InputLog: []byte{1}, SavedAs: "run"}, func(RunReport) {})
	must(t, errors.Join(r.Flush(), r.plain.AddBan(Ban{Kind: FromChat, Key: "key"})))
	if filled := dump(t, r.plain); len(filled) != len(tables) {
		t.Fatalf("only %d tables have rows", len(filled))
	}
}

func TestABackupHasEverythingAndReplacesNoFile(t *testing.T) {
	r, path := openCache(t, t.TempDir()), filepath.Join(t.TempDir(), FileName)
	fill(t, r)
	must(t, r.plain.Backup(path, []byte("key")))
	if err := r.plain.Backup(path, nil); err == nil {
		t.Error("a second backup has replaced the first")
	}
	backup, err := Open(filepath.Dir(path))
	must(t, err)
	defer backup.Close()
	key, err := backup.Secret(ServerKey)
	if diff := cmp.Diff(dump(t, r.plain), dump(t, backup)); diff != "" || err != nil || string(key) != "key" {
		t.Errorf("the key is %q: %v\n%s", key, err, diff)
	}
}

func TestEveryTableIsCopied(t *testing.T) {
	onlySQLite(t)
	d := open(t, t.TempDir())
	names, err := collect(d.link, itself[string], "SELECT name FROM sqlite_schema WHERE type = 'table'")
	must(t, err)
	for _, name := range names {
		columns, err := collect(d.link, itself[string], "SELECT name FROM pragma_table_info($1)", name)
		must(t, err)
		i := slices.IndexFunc(tables, func(each table) bool { return each.name == name })
		if name == "secrets" || name == "sqlite_sequence" {
			continue
		}
		isLeftOut := func(column string) bool {
			return column != tables[i].order && !slices.Contains(strings.Split(tables[i].columns, ", "), column)
		}
		if i < 0 || slices.ContainsFunc(columns, isLeftOut) {
			t.Errorf("tables lacks some of %s %v", name, columns)
		}
	}
}
