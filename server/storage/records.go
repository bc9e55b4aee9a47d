package storage

// A RecordDB has these records, whose values are JSON:
//
//	version              1
//	store/MOD/KEY        a storeRecord; the key is in hex, since it may be any bytes
//	run/ID               a Run
//	finished/RUN         true, for the Run of saves from which a match has ended
//	save/OWNER/RUN       a Save

import (
	"cmp"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

const (
	recordsVersion = 1
	// writeAttempts is how often a write starts again because another tab has got in first.
	writeAttempts = 10
)

// ErrStale is the error of writing to Records that have changed since they were read.
var ErrStale = errors.New("another tab keeps writing to the game's storage")

// Records is a plain store of text under keys, such as a browser has. Each write gives it the next revision.
type Records interface {
	Revision() (int64, error)
	ReadAll() (records map[string]string, revision int64, _ error)
	// Write makes all of some changes, of which "" removes a key. It makes none unless the revision still holds.
	Write(revision int64, changes map[string]string) error
}

// RecordDB keeps stores, saves and scores in Records. It keeps no journal, input log, mod or ban.
// One goroutine at a time may use it.
type RecordDB struct {
	records  Records
	revision int64 // of the records, when they were as contents has them
	reads    int64
	contents recordContents
}

type recordContents struct {
	entries  map[StoreKey]Entry
	saves    map[SaveKey]Save
	finished map[string]bool
	runs     []Run // the oldest first
}

// storeRecord is an Entry, with its values as bytes: JSON's text would spoil any that are not UTF-8.
type storeRecord struct {
	Value, UnrankedValue []byte
	UnrankedPlayers      string
	Day                  int
}

// OpenRecords reads all of them.
func OpenRecords(records Records) (*RecordDB, error) {
	d := &RecordDB{records: records}
	return d, d.read()
}

func (d *RecordDB) read() error {
	all, revision, err := d.records.ReadAll()
	if err != nil {
		return err
	}
	if version := all["version"]; version != "" && version != fmt.Sprint(recordsVersion) {
		return errors.New("this browser has saves from a newer version of the game: reload the page to get that")
	}
	contents := recordContents{entries: map[StoreKey]Entry{}, saves: map[SaveKey]Save{}, finished: map[string]bool{}}
	for key, value := range all {
		if err := contents.decode(key, []byte(value)); err != nil {
			return fmt.Errorf("the game's storage is damaged at %q: %w", key, err)
		}
	}
	slices.SortFunc(contents.runs, func(a, b Run) int { return cmp.Compare(a.ID, b.ID) })
	d.contents, d.revision = contents, revision
	d.reads++
	return nil
}

func (c *recordContents) decode(key string, value []byte) error {
	switch parts := strings.Split(key, "/"); {
	case parts[0] == "run":
		c.runs = append(c.runs, Run{})
		return json.Unmarshal(value, &c.runs[len(c.runs)-1])
	case parts[0] == "finished" && len(parts) == 2:
		c.finished[parts[1]] = true
	case parts[0] == "save":
		var save Save
		err := json.Unmarshal(value, &save)
		c.saves[save.SaveKey] = save
		return err
	case parts[0] == "store" && len(parts) == 3:
		var r storeRecord
		name, keyErr := hex.DecodeString(parts[2])
		err := errors.Join(keyErr, json.Unmarshal(value, &r))
		entry := Entry{string(r.Value), string(r.UnrankedValue), r.UnrankedPlayers, r.Day}
		c.entries[StoreKey{Mod: parts[1], Key: string(name)}] = entry
		return err
	}
	return nil
}

// Revision returns a number that changes whenever another tab has written.
func (d *RecordDB) Revision() (int64, error) {
	revision, err := d.records.Revision()
	if err == nil && revision != d.revision {
		err = d.read()
	}
	return d.reads, err
}

// Stores returns all that mods have stored.
func (d *RecordDB) Stores() (stored []StoredEntry, _ error) {
	for key, entry := range d.contents.entries {
		stored = append(stored, StoredEntry{key, entry})
	}
	return stored, nil
}

// Boards returns the boards with the most recent runs.
func (d *RecordDB) Boards(count int) (boards []Board, _ error) {
	for _, run := range slices.Backward(d.contents.runs) {
		if run.Unranked == "" && len(boards) < count && !slices.Contains(boards, run.Board) {
			boards = append(boards, run.Board)
		}
	}
	return boards, nil
}

// BestRuns returns the top of a board. Of equal scores, the earlier is higher.
func (d *RecordDB) BestRuns(b Board, count int) ([]Run, error) {
	runs := d.contents.ranked(b)
	slices.SortStableFunc(runs, func(a, b Run) int { return cmp.Compare(b.Score, a.Score) })
	return runs[:min(len(runs), count)], nil
}

func (c *recordContents) ranked(b Board) []Run {
	return slices.DeleteFunc(slices.Clone(c.runs), func(r Run) bool { return r.Board != b || r.Unranked != "" })
}

// Saves returns a player's, the latest first.
func (d *RecordDB) Saves(owner string) ([]Save, error) {
	saves := slices.SortedFunc(maps.Values(d.contents.saves), latestFirst)
	return slices.DeleteFunc(saves, func(s Save) bool { return s.Owner != owner }), nil
}

// Save returns one whole.
func (d *RecordDB) Save(key SaveKey) (Save, error) {
	if save, exists := d.contents.saves[key]; exists {
		return save, nil
	}
	return Save{}, ErrNoSave
}

// KeptFile always fails.
func (*RecordDB) KeptFile(string) ([]byte, error) { return nil, ErrNotKept }

func (*RecordDB) keepFiles(map[string][]byte, int) error { return nil }

// Write writes all of a batch, or none of it.
func (d *RecordDB) Write(b Batch) (WriteResult, error) {
	for range writeAttempts {
		draft := newRecordDraft(d.contents)
		result := draft.apply(b)
		err := d.records.Write(d.revision, draft.changes)
		if err == nil {
			d.contents = draft.recordContents
			d.revision++
			return result, nil
		}
		if errors.Is(err, ErrStale) {
			err = d.read()
		}
		if err != nil {
			return WriteResult{}, err
		}
	}
	return WriteResult{}, ErrStale
}

// recordDraft is what the records will hold, if its changes can be written.
type recordDraft struct {
	recordContents
	changes map[string]string
}

func newRecordDraft(from recordContents) *recordDraft {
	contents := recordContents{
		maps.Clone(from.entries), maps.Clone(from.saves), maps.Clone(from.finished), slices.Clone(from.runs),
	}
	return &recordDraft{contents, map[string]string{"version": fmt.Sprint(recordsVersion)}}
}

// apply keeps to the rules of DB.Write.
func (d *recordDraft) apply(b Batch) (result WriteResult) {
	for _, change := range b.Changes {
		d.setEntry(change.StoreKey, firstStays(change, d.entries[change.StoreKey]))
	}
	for _, expiry := range b.Expiries {
		for key, entry := range d.entries {
			if expiry.SparesRanked && entry.Value != "" {
				continue
			}
			if key.Mod == expiry.Mod && entry.Day < expiry.Before && strings.HasPrefix(key.Key, expiry.Prefix) {
				d.setEntry(key, Entry{})
				result.Expired = append(result.Expired, key)
			}
		}
	}
	for _, run := range b.Runs {
		result.Added = append(result.Added, d.addRun(run))
	}
	for _, save := range b.Saves {
		d.setSave(*save)
		d.pruneSaves(save)
	}
	return result
}

func (d *recordDraft) set(key string, value any) {
	encoded, _ := json.Marshal(value) // no record has a field that can fail
	d.changes[key] = string(encoded)
}

func (d *recordDraft) setEntry(key StoreKey, e Entry) {
	name := fmt.Sprintf("store/%s/%x", key.Mod, key.Key)
	if e == (Entry{}) {
		delete(d.entries, key)
		d.changes[name] = ""
		return
	}
	d.entries[key] = e
	d.set(name, storeRecord{[]byte(e.Value), []byte(e.UnrankedValue), e.UnrankedPlayers, e.Day})
}

func (d *recordDraft) setSave(save Save) {
	name := "save/" + save.Owner + "/" + save.Run
	if save.Body == nil {
		delete(d.saves, save.SaveKey)
		d.changes[name] = ""
		return
	}
	d.saves[save.SaveKey] = save
	d.set(name, save)
}

func (d *recordDraft) pruneSaves(latest *Save) {
	others := slices.DeleteFunc(slices.Collect(maps.Values(d.saves)), func(s Save) bool {
		return s.Owner != latest.Owner || s.Game != latest.Game || s.Run == latest.Run
	})
	if len(others) >= KeptSaves {
		least := slices.MinFunc(others, func(a, b Save) int { return cmp.Or(a.Ticks-b.Ticks, latestFirst(b, a)) })
		d.setSave(Save{SaveKey: least.SaveKey})
	}
}

func (d *recordDraft) addRun(added NewRun) AddedRun {
	run := added.Run
	result := AddedRun{IsRepeat: d.finished[added.SavedAs]}
	if added.SavedAs != "" {
		d.finished[added.SavedAs] = true
		d.set("finished/"+added.SavedAs, true)
	}
	run.Unranked = result.unranked(run.Unranked)
	run.ID = 1
	if len(d.runs) > 0 {
		run.ID += d.runs[len(d.runs)-1].ID
	}
	var names []string
	for _, player := range added.Credited {
		names = append(names, player.Name)
	}
	run.Names = strings.Join(names, ", ")
	d.runs = append(d.runs, run)
	d.set(fmt.Sprint("run/", run.ID), run)
	result.ID = run.ID
	if run.Unranked != "" {
		d.pruneUnranked()
		return result
	}
	noWorse := slices.DeleteFunc(d.ranked(run.Board), func(other Run) bool { return other.Score < run.Score })
	result.Rank = len(noWorse)
	return result
}

func (d *recordDraft) pruneUnranked() {
	unranked := slices.DeleteFunc(slices.Clone(d.runs), func(r Run) bool { return r.Unranked == "" })
	if len(unranked) > keptUnranked {
		d.runs = slices.DeleteFunc(d.runs, func(r Run) bool { return r.ID == unranked[0].ID })
		d.changes[fmt.Sprint("run/", unranked[0].ID)] = ""
	}
}
