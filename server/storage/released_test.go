package storage

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestAReleasedDatabaseOpensWhole(t *testing.T) {
	onlySQLite(t)
	const released, ada = "../../testdata/v1/", "24bbde35f67e5dc66785be6b"
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS(released+"server")))
	d := open(t, folder)

	board := Board{Game: "relic:hunt", Options: "wasps=6", Players: 1, ModSet: "47d55c15f2fb411c", Mods: "relic 1.0.0"}
	runs, err := d.BestRuns(board, 9)
	must(t, err)
	bans, err := d.Bans()
	must(t, err)
	stored, err := d.Stores()
	must(t, err)
	sizes := map[string]int{}
	for _, s := range stored {
		sizes[s.Mod+" "+s.Key] = len(s.Value)
	}
	want := []any{
		[]Run{{ID: 1, Board: board, Ended: 1798315027, Score: 500, Outcome: "over", Ticks: 361, Names: "Ada"}},
		[]Ban{{Kind: FromPlay, Key: ada, Name: "Ada", Reason: "a sample"}},
		map[string]int{"relic hunts": 1, "derelict claim:" + ada: 11, "derelict run:" + ada: 6015},
	}
	if diff := cmp.Diff(want, []any{runs, bans, sizes}); diff != "" {
		t.Error(diff)
	}

	_, log, err := d.Run(1)
	if file, _ := os.ReadFile(released + "hunt.plog"); err != nil || len(log) == 0 || !bytes.Equal(log, file) {
		t.Errorf("the input log differs: %v", err)
	}
}

func TestReadingAReleasedDatabaseLeavesItAsItIs(t *testing.T) {
	onlySQLite(t)
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS("../../testdata/v1/server")))
	before, err := os.ReadFile(filepath.Join(folder, FileName))
	must(t, err)
	d, err := OpenForReading(folder)
	must(t, err)
	defer d.Close()
	run, _, err := d.Run(1)
	must(t, err)
	if after, _ := os.ReadFile(filepath.Join(folder, FileName)); run.Score != 500 || !bytes.Equal(before, after) {
		t.Errorf("the score is %d, or the file has changed", run.Score)
	}
}

// The server's tests play on from this sample.
func TestVersion3OfSQLiteAndSchema1OfPostgreSQLOpenWhole(t *testing.T) {
	const released = "../../testdata/v2/"
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS(released+"server")))
	if os.Getenv(postgresURL) != "" {
		script, err := os.ReadFile(released + "postgres.sql")
		must(t, err)
		must(t, runInSchemaOf(folder, string(script)))
	}
	d := open(t, folder)

	board := Board{Game: "tally:game", Players: 1, ModSet: "7c4118489c24a5d9", Mods: "tally 1.0.0"}
	runs, runsErr := d.BestRuns(board, 9)
	boards, boardsErr := d.Boards(9)
	_, log, logErr := d.Run(1)
	bans, bansErr := d.Bans()
	stored, storesErr := d.Stores()
	save, saveErr := d.Save(SaveKey{"1df6b5b60ab76eb3c11ce8ff", "MQMSKMIRWUGFSCEDM2BDJ3EKDM"})
	journals, journalsErr := d.Journals()
	script, scriptErr := d.KeptFile("2db6dd5de045bb543ab5e2646e71aeb1373dbbb9e04e7878c45bf1df44a7ffac")
	must(t, errors.Join(runsErr, boardsErr, logErr, bansErr, storesErr, saveErr, journalsErr, scriptErr))
	if len(journals) != 1 {
		t.Fatalf("there are %d journals", len(journals))
	}
	opaque := sha256.Sum256(slices.Concat(log, save.Body, save.History, journals[0].State, journals[0].Log, script))
	want := []any{
		[]Run{{ID: 1, Board: board, Ended: 946684843, Score: 500, Outcome: "victory", Ticks: 64, Names: "Ada"}},
		[]Board{board},
		[]Ban{{Kind: FromPlay, Key: "3eb93b503edc6adf83b763aa", Name: "Pest", Network: "192.0.2.1", Reason: "a sample"}},
		[]StoredEntry{{StoreKey{"tally", "earned"}, Entry{Value: "2", Day: 10957}}},
		"Stage 1, Dead Harbour", "PXTRPJ", "6499628d84b341c4",
	}
	got := []any{runs, boards, bans, stored, save.Caption, journals[0].Room, fmt.Sprintf("%.8x", opaque)}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if id, err := addTestRun(d, 1); err != nil || id != 2 {
		t.Errorf("the next run is %d: %v", id, err)
	}
	if !d.isPostgres {
		return
	}
	node, err := d.Join([]byte("{}"))
	must(t, err)
	if claimed, err := node.Claim(1, []Orphans{{Count: 9}}); len(claimed) != 1 || claimed[0].Journal == nil {
		t.Errorf("a node takes %+v: %v", claimed, err)
	}
}
