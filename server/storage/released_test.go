package storage

import (
	"bytes"
	"os"
	"path/filepath"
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
