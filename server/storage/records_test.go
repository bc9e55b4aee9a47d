package storage

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// plainRecords is a browser's storage. What it holds has been through JSON, as it is there.
type plainRecords struct {
	records  map[string]string
	revision int64
	failure  error
}

func (p *plainRecords) Revision() (int64, error) { return p.revision, nil }

func (p *plainRecords) ReadAll() (map[string]string, int64, error) { return p.records, p.revision, nil }

func (p *plainRecords) Write(revision int64, changes map[string]string) error {
	if revision != p.revision {
		return ErrStale
	}
	if p.failure != nil {
		return p.failure
	}
	p.revision++
	text, _ := json.Marshal(changes)
	err := json.Unmarshal(text, &p.records)
	maps.DeleteFunc(p.records, func(_, value string) bool { return value == "" })
	return err
}

func openTab(t *testing.T, records Records) *RecordDB {
	d, err := OpenRecords(records)
	must(t, err)
	return d
}

func entriesOf(t *testing.T, d Database) map[StoreKey]Entry {
	stored, err := d.Stores()
	must(t, err)
	return newStoreContents(stored).entries
}

func randomBatch(random *rand.Rand, known map[StoreKey]Entry) (b Batch) {
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	key := StoreKey{pick("a", "b"), pick("save/1", "save/2", "best", "\xff\x00é")}
	change := Change{StoredEntry: StoredEntry{StoreKey: key}}
	if random.IntN(5) > 0 {
		change.Entry = Entry{pick("", "1", "\xfe"), pick("", "2"), pick("", "ann bo"), random.IntN(10)}
	}
	if random.IntN(5) > 0 { // otherwise, the writer has missed another's change
		change.Was = known[key]
	}
	b.Changes = []Change{change}
	if random.IntN(8) == 0 {
		b.Expiries = []Expiry{{pick("a", "b"), pick("", "save/"), random.IntN(10), random.IntN(2) == 0}}
	}
	run := Run{Board: Board{Game: pick("a:x", "a:y")}, Score: random.Int64N(9), Unranked: pick("", "dev")}
	b.Runs = []NewRun{{Run: run, Credited: []Player{{"k", "Ann"}, {"l", pick("Bo", "Cy")}}, InputLog: []byte{1}}}
	b.Runs[0].SavedAs = pick("", fmt.Sprint(random.IntN(99)))
	save := &Save{SaveKey: SaveKey{pick("ann", "bo"), fmt.Sprint(random.IntN(30))}, Game: "a:x", Ticks: random.IntN(9)}
	save.SavedAt = random.Int64()
	if random.IntN(9) > 0 {
		save.Body = []byte("{}")
	}
	b.Saves = []*Save{save}
	return b
}

func TestTwoTabsRecordsHoldWhatADatabaseWould(t *testing.T) {
	random := rand.New(rand.NewPCG(19, 0))
	browser := &plainRecords{}
	tabs := []*RecordDB{openTab(t, browser), openTab(t, browser)}
	database := open(t, t.TempDir())
	hurry(t, database)
	byName := func(a, b StoreKey) int { return strings.Compare(a.Key, b.Key) }
	for step := range 2*keptUnranked + 100 {
		batch := randomBatch(random, entriesOf(t, database))
		want, wantErr := database.Write(batch)
		got, err := tabs[random.IntN(2)].Write(batch)
		must(t, errors.Join(wantErr, err))
		slices.SortFunc(want.Expired, byName)
		slices.SortFunc(got.Expired, byName)
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("at step %d, got %+v, want %+v", step, got, want)
		}
	}
	reloaded := openTab(t, browser)
	got, _ := reloaded.BestRuns(Board{Game: "a:x"}, 50)
	want, _ := database.BestRuns(Board{Game: "a:x"}, 50)
	all, _ := database.LatestRuns(1000)
	if !slices.Equal(got, want) || len(reloaded.contents.runs) != len(all) {
		t.Errorf("of %d runs, the best are %v; want %d and %v", len(reloaded.contents.runs), got, len(all), want)
	}
	gotSaves, _ := reloaded.Saves("ann")
	wantSaves, _ := database.Saves("ann")
	isSameRun := func(a, b Save) bool { return a.SaveKey == b.SaveKey }
	if !slices.EqualFunc(gotSaves, wantSaves, isSameRun) || len(wantSaves) < KeptSaves-1 || len(wantSaves) > KeptSaves {
		t.Errorf("the saves are %v, want %v", gotSaves, wantSaves)
	}
	gotBoards, _ := reloaded.Boards(9)
	wantBoards, _ := database.Boards(9)
	if !slices.Equal(gotBoards, wantBoards) {
		t.Errorf("the boards are %v, want %v", gotBoards, wantBoards)
	}
	if got, want := entriesOf(t, reloaded), entriesOf(t, database); !maps.Equal(got, want) {
		t.Errorf("the stores hold %v, want %v", got, want)
	}
}

func TestARefusedWriteChangesNoRecordAndAnotherTabsIsNoticed(t *testing.T) {
	browser := &plainRecords{failure: errors.New("over the quota")}
	first, second := openTab(t, browser), openTab(t, browser)
	batch := Batch{Changes: []Change{{StoredEntry: StoredEntry{StoreKey{"a", "k"}, Entry{Value: "1"}}}}}
	if _, err := first.Write(batch); err == nil || len(entriesOf(t, first)) > 0 {
		t.Fatalf("the error is %v, and it holds %v", err, entriesOf(t, first))
	}
	browser.failure = nil
	before, _ := second.Revision()
	_, err := first.Write(batch)
	must(t, err)
	if after, _ := second.Revision(); after == before || len(entriesOf(t, second)) != 1 {
		t.Errorf("the other tab has %v", entriesOf(t, second))
	}
}

func TestABrowsersStoredRecordsOpenAndNewerOnesAreLeftAlone(t *testing.T) {
	text, err := os.ReadFile("../../testdata/v2/browser-records.json")
	must(t, err)
	browser := &plainRecords{}
	must(t, json.Unmarshal(text, &browser.records))
	d := openTab(t, browser)
	best, _ := d.BestRuns(Board{Game: "tally:game", Players: 1, ModSet: "0123456789abcdef", Mods: "tally 1.0.0"}, 5)
	if entriesOf(t, d)[StoreKey{"tally", "visits"}].Value != "2" || len(best) != 1 || best[0].Score != 120 {
		t.Errorf("it holds %v and %v", entriesOf(t, d), best)
	}
	browser.records["version"] = "2"
	if _, err := OpenRecords(browser); err == nil || !strings.Contains(err.Error(), "newer") {
		t.Errorf("the error is %v", err)
	}
}
