package storage

import (
	"errors"
	"strings"
	"testing"
	"time"
)

func (r *testCache) journalLogs() string {
	journals, err := r.plain.Journals()
	must(r.T, err)
	var logs []string
	for _, journal := range journals {
		logs = append(logs, string(journal.State)+":"+string(journal.Log))
	}
	return strings.Join(logs, " ")
}

func (r *testCache) expectJournals(want string) {
	r.Helper()
	must(r.T, r.Flush())
	if got := r.journalLogs(); got != want {
		r.Errorf("the journals are %q, want %q", got, want)
	}
}

func TestAJournalGrowsIsReplacedAndGoesWithItsScore(t *testing.T) {
	r := openCache(t, t.TempDir())
	m := r.match("ann", "")
	m.Commit(m.status, JournalChange{State: []byte("one"), Part: []byte("a"), IsWhole: true})
	m.Commit(m.status, JournalChange{Part: []byte("b")})
	r.expectJournals("one:ab")
	m.Commit(m.status, JournalChange{State: []byte("two"), Part: []byte("c")})
	r.expectJournals("two:abc")

	r = r.restart()
	journals, err := r.plain.Journals()
	must(t, err)
	m = &match{r.ResumeSession(journals[0]), r, m.status}
	m.Commit(m.status, JournalChange{Part: []byte("ABC"), IsWhole: true})
	r.expectJournals("two:ABC")
	m.end(5)
	r.expectJournals("")
	var parts int
	must(t, r.plain.sql.QueryRow("SELECT count(*) FROM journal_parts").Scan(&parts))
	if parts != 0 || len(r.reports) != 1 {
		t.Errorf("%d parts are left, after the reports %v", parts, r.reports)
	}
}

func TestAJournalIsWrittenWithItsMatchsStoresOrNotAtAll(t *testing.T) {
	r := openCache(t, t.TempDir())
	m := r.match("ann", "")
	m.Commit(m.status, JournalChange{State: []byte("room"), Part: []byte("a"), IsWhole: true})
	r.expectJournals("room:a")
	allow := r.refuse("journal_parts")
	m.Set("m", "gold", "7")
	m.Commit(m.status, JournalChange{Part: []byte("b")})
	if r.Flush() == nil {
		t.Fatal("the write worked")
	}
	openCache(t, r.folder).match("ann", "").expect("gold", "", false)

	m.Commit(m.status, JournalChange{Part: []byte("c")})
	allow()
	r.expectJournals("room:abc")
	openCache(t, r.folder).match("ann", "").expect("gold", "7", false)
}

func TestTheFilesThatWereUsedLongestAgoAreClearedFirst(t *testing.T) {
	db := open(t, t.TempDir())
	const size = 10_000
	for _, hash := range []string{"base", "old", "base", "new"} {
		must(t, db.keepFiles(map[string][]byte{hash: make([]byte, size)}, size*5/2))
		time.Sleep(2 * time.Millisecond) // use is kept to the millisecond
	}
	for hash, want := range map[string]error{"base": nil, "old": ErrNotKept, "new": nil} {
		if data, err := db.KeptFile(hash); !errors.Is(err, want) || err == nil && len(data) != size {
			t.Errorf("%s has %d bytes and the error %v, want %v", hash, len(data), err, want)
		}
	}
}
