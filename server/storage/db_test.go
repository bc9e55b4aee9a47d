package storage

import (
	"bytes"
	"crypto/rand"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, folder string) *DB {
	t.Helper()
	d, err := openEither(folder)
	must(t, err)
	t.Cleanup(func() { d.Close() })
	return d
}

func logOf(score int64) []byte { return bytes.Repeat([]byte{byte(score)}, 20_000) }

// addTestRun writes a run, together with a key of a store.
func addTestRun(d *DB, score int64) (id int64, err error) {
	life := Change{StoredEntry: StoredEntry{StoreKey{"game", fmt.Sprint("life ", rand.Text())}, Entry{Value: "spent"}}}
	run := NewRun{Run{Score: score}, []Player{{"key", "Ann"}}, logOf(score), ""}
	result, err := d.Write(Batch{Changes: []Change{life}, Runs: []NewRun{run}})
	if err != nil {
		return 0, err
	}
	return result.Added[0].ID, nil
}

// expectWhole checks the file, and that it has at least so many runs, each with all of its parts.
func expectWhole(t *testing.T, d *DB, confirmed int64) {
	t.Helper()
	var verdict string
	must(t, d.sql.QueryRow("PRAGMA integrity_check").Scan(&verdict))
	runs, err := d.LatestRuns(1 << 20)
	must(t, err)
	if verdict != "ok" || int64(len(runs)) < confirmed {
		t.Fatalf("the file is %q, with %d of %d runs", verdict, len(runs), confirmed)
	}
	if stored, err := d.Stores(); err != nil || len(stored) != len(runs) {
		t.Fatalf("%d runs were written with %d of their keys: %v", len(runs), len(stored), err)
	}
	for _, r := range runs {
		if _, log, err := d.Run(r.ID); err != nil || r.Names != "Ann" || !bytes.Equal(log, logOf(r.Score)) {
			t.Fatalf("%+v is not whole: %v", r, err)
		}
	}
}

func TestAFullDatabaseRefusesWholeRunsAndRecovers(t *testing.T) {
	onlySQLite(t)
	d := open(t, filepath.Join(t.TempDir(), "odd #% name"))
	_, err := d.sql.Exec("PRAGMA max_page_count = 40")
	var confirmed int64
	for ; err == nil; confirmed++ {
		_, err = addTestRun(d, confirmed)
	}
	expectWhole(t, d, confirmed-1)
	if confirmed < 2 || !strings.Contains(err.Error(), "full") {
		t.Fatalf("after %d runs: %v", confirmed, err)
	}
	_, err = d.sql.Exec("PRAGMA max_page_count = 1000")
	must(t, err)
	_, err = addTestRun(d, 1)
	must(t, err)
	expectWhole(t, d, confirmed)
}

func TestAWriteThatAReaderHeldUpLeavesTheDatabaseUsable(t *testing.T) {
	onlySQLite(t)
	folder := t.TempDir()
	d, backup := open(t, folder), open(t, folder)
	_, err := d.sql.Exec("PRAGMA busy_timeout = 1")
	must(t, err)
	rows, err := backup.sql.Query("SELECT name FROM sqlite_schema")
	must(t, err)
	rows.Next()
	if _, err := addTestRun(d, 1); err == nil {
		t.Error("a run was confirmed that cannot have been written")
	}
	must(t, rows.Close())
	_, err = addTestRun(d, 2)
	must(t, err)
	expectWhole(t, backup, 1)
}

func TestANewerOrForeignFileIsLeftUntouched(t *testing.T) {
	onlySQLite(t)
	folder := t.TempDir()
	path, d := filepath.Join(folder, FileName), open(t, folder)
	_, err := d.sql.Exec("PRAGMA user_version = 99")
	must(t, err)
	must(t, d.Close())
	newer, err := os.ReadFile(path)
	must(t, err)
	for cause, before := range map[string][]byte{
		"of version 99":  newer,
		"not a database": bytes.Repeat([]byte("text"), 999),
	} {
		must(t, os.WriteFile(path, before, 0o644))
		_, err := Open(folder)
		isExplained := err != nil && strings.Contains(err.Error(), cause) && strings.Contains(err.Error(), path)
		after, _ := os.ReadFile(path)
		if !isExplained || !bytes.Equal(before, after) {
			t.Errorf("got %v, want %q in it, and no change", err, cause)
		}
	}
}

func TestOnlyUnrankedRunsAreForgotten(t *testing.T) {
	d := open(t, t.TempDir())
	hurry(t, d)
	_, err := addTestRun(d, 1)
	for range keptUnranked + 5 {
		must(t, err)
		_, err = d.Write(Batch{Runs: []NewRun{{Run: Run{Unranked: "of a cheat"}, InputLog: []byte{1}}}})
	}
	var logs int
	must(t, d.sql.QueryRow("SELECT count(*) FROM input_logs").Scan(&logs))
	if best, _ := d.BestRuns(Board{}, 9); len(best) != 1 || logs != keptUnranked+1 {
		t.Errorf("there are %d ranked runs, and %d logs", len(best), logs)
	}
}

func TestSQLiteIsGivenAWindowsPathWhole(t *testing.T) {
	for path, want := range map[string]string{
		"//server/share/a b.db": "file:////server/share/a%20b.db?",
		"C:/data/a#b.db":        "file:///C:/data/a%23b.db?",
	} {
		if got := databaseURI(path); !strings.HasPrefix(got, want) {
			t.Errorf("%s is opened as %s", path, got)
		}
	}
	if runtime.GOOS == "windows" {
		return
	}
	// Elsewhere, a path that starts with two slashes looks the same to SQLite, and is a local one.
	path := "/" + filepath.Join(t.TempDir(), FileName)
	db, err := sql.Open("sqlite", databaseURI(path))
	must(t, err)
	defer db.Close()
	must(t, db.Ping())
	_, err = os.Stat(path)
	must(t, err)
}
