package storage

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestADeposedNodeWritesNothingMoreAndItsRoomsPassOnOnce(t *testing.T) {
	onlyPostgres(t)
	old := openCache(t, t.TempDir())
	heirs := []*testCache{openCache(t, old.folder), openCache(t, old.folder)}
	m := old.match("ann", "")
	m.Commit(m.status, JournalChange{Room: "PLAYS", State: []byte("room"), Part: []byte("a"), IsWhole: true})
	old.List(&Listing{Code: "PLAYS", Game: "a:x", State: []byte("one")})
	old.List(&Listing{Code: "WAITS", Game: "a:x", State: []byte("two")})
	must(t, old.Flush())
	if isDeposed, err := heirs[0].node.Depose(old.node.ID, time.Hour); isDeposed || err != nil {
		t.Fatalf("a node that has just beaten was deposed: %v", err)
	}
	_, err := heirs[0].node.Depose(old.node.ID, 0)
	must(t, err)

	m.save("gold", "7")
	m.end(5)
	_, beatErr := old.node.Beat(nil)
	if err := old.Flush(); !errors.Is(err, ErrDeposed) || !errors.Is(beatErr, ErrDeposed) || old.reports[0].Rank != 0 {
		t.Errorf("it writes with %v, beats with %v, and reports %v", err, beatErr, old.reports)
	}
	openCache(t, old.folder).match("ann", "").expect("gold", "", false)

	var mutex sync.Mutex
	var claiming sync.WaitGroup
	var taken []string
	for _, heir := range heirs {
		claiming.Go(func() {
			claimed, err := heir.node.Claim(1, []Orphans{{Game: "a:x", Count: 2}})
			again, _ := heir.node.Claim(1, nil)
			if err != nil || len(again) != len(claimed) {
				t.Errorf("a claim has %v, and made again, %v: %v", claimed, again, err)
			}
			mutex.Lock()
			defer mutex.Unlock()
			for _, room := range claimed {
				taken = append(taken, fmt.Sprintf("%s %s %v", room.Code, room.State, room.Journal != nil))
			}
		})
	}
	claiming.Wait()
	slices.Sort(taken)
	if want := []string{"PLAYS one true", "WAITS two false"}; !slices.Equal(taken, want) {
		t.Errorf("the others have taken %q, want %q", taken, want)
	}
}

// forgetful loses the answer to its next write.
type forgetful struct {
	*Node
	losses *int
}

func (f forgetful) Write(b Batch) (WriteResult, error) {
	result, err := f.Node.Write(b)
	if *f.losses > 0 {
		*f.losses--
		return WriteResult{}, errInDoubt
	}
	return result, err
}

func TestAWriteWhoseAnswerIsLostHappensOnce(t *testing.T) {
	onlyPostgres(t)
	r := openCache(t, t.TempDir())
	m := r.match("ann", "")
	m.Commit(m.status, JournalChange{Room: "ROOM", State: []byte("room"), Part: []byte("a"), IsWhole: true})
	must(t, r.Flush())
	r.db = forgetful{r.node, new(2)}
	m.Commit(m.status, JournalChange{Part: []byte("b")})
	r.match("bo", "").end(1)
	r.sync(0)
	m.Commit(m.status, JournalChange{Part: []byte("c")})
	r.match("cy", "").end(2)
	r.sync(0)
	r.expectJournals("room:abc")
	runs, err := r.plain.LatestRuns(9)
	must(t, err)
	var got []string
	for _, report := range r.reports {
		got = append(got, fmt.Sprint(report.Score, report.State == RunDelayed, report.ID))
	}
	if want := []string{"1 true 0", "2 true 0", "1 false 1", "2 false 2"}; len(runs) != 2 || !slices.Equal(got, want) {
		t.Errorf("there are %d runs, reported as %q; want %q", len(runs), got, want)
	}
}

func TestNodesStoreWhatOneServerWould(t *testing.T) {
	onlyPostgres(t)
	random, folder := rand.New(rand.NewPCG(21, 0)), t.TempDir()
	alone, nodes := openCache(t, t.TempDir()), []*testCache{openCache(t, folder), openCache(t, folder)}
	for step := range 100 {
		// Neither node hears of the other's writes, so each writes over what it has never seen.
		node, key, value := nodes[random.IntN(2)], fmt.Sprint(random.IntN(3)), fmt.Sprint(step)
		if random.IntN(6) == 0 {
			value = ""
		}
		unranked := []string{"", "of a cheat"}[random.IntN(2)]
		player := fmt.Sprint(random.IntN(2)) // so some keys name them
		for _, r := range []*testCache{alone, node} {
			r.match(player, unranked).save(key, value)
			must(t, r.Flush())
		}
		if diff := cmp.Diff(entriesOf(t, alone.plain), entriesOf(t, node.plain)); diff != "" {
			t.Fatalf("at step %d:\n%s", step, diff)
		}
	}
}

func TestANodeHearsOfAnothersStoresAndBans(t *testing.T) {
	onlyPostgres(t)
	writer := openCache(t, t.TempDir())
	reader := openCache(t, writer.folder)
	var bans atomic.Int64
	go reader.node.Listen(t.Context(), func(topic Topic) {
		if topic == BansChanged {
			bans.Add(1)
		}
	})
	until := func(what string, holds func() bool) {
		for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatal("gave up waiting until it hears of", what)
			}
			reader.sync(0)
		}
	}
	until("its own start", func() bool { return bans.Load() == 1 })
	for _, value := range []string{"7", "8", ""} {
		writer.match("ann", "").save("a \xff", value)
		must(t, writer.Flush())
		until(value, func() bool { return reader.lookUp(StoreKey{"m", "a \xff"}).Value == value })
	}
	must(t, writer.plain.AddBan(Ban{Kind: FromPlay, Key: "key"}))
	until("a ban", func() bool { return bans.Load() == 2 })
}

func TestADataFolderMovesWholeIntoAnUnusedDatabase(t *testing.T) {
	onlyPostgres(t)
	shared, folder := openCache(t, t.TempDir()), t.TempDir()
	fill(t, shared)
	must(t, shared.plain.Backup(filepath.Join(folder, FileName), []byte("key")))
	source, err := OpenForReading(folder)
	must(t, err)
	defer source.Close()
	if _, err := shared.plain.Import(source, nil); err == nil {
		t.Error("a database that is in use has taken it")
	}

	target := open(t, t.TempDir())
	_, err = target.Import(source, nil)
	must(t, err)
	key, _ := target.Secret(ServerKey)
	if diff := cmp.Diff(dump(t, source), dump(t, target)); diff != "" || string(key) != "key" {
		t.Errorf("the key is %q\n%s", key, diff)
	}
	node, err := target.Join([]byte("{}"))
	must(t, err)
	claimed, claimErr := node.Claim(1, []Orphans{{Count: 9}})
	id, err := addTestRun(target, 1)
	must(t, errors.Join(claimErr, err))
	if len(claimed) != 1 || claimed[0].Journal == nil || id != 152 {
		t.Errorf("a node takes %+v, and the next run is %d", claimed, id)
	}
}

func TestAReleasedDatabaseMovesWhole(t *testing.T) {
	onlyPostgres(t)
	source, err := OpenForReading("../../testdata/v1/server")
	must(t, err)
	defer source.Close()
	rows, err := open(t, t.TempDir()).Import(source, nil)
	must(t, err)
	if rows["runs"] != 1 || rows["board_list"] != 1 || rows["store_entries"] != 3 || rows["bans"] != 1 {
		t.Errorf("it has copied %v", rows)
	}
}

func TestNoErrorHoldsThePassword(t *testing.T) {
	for _, url := range []string{
		"postgres://ann:hunter2@127.0.0.1:1/db", "postgres://ann:hunter2@127.0.0.1:x/db", "mysql://ann:hunter2@127.0.0.1/db",
		"postgres://ann:hunter2%zz@127.0.0.1/db", "postgres://127.0.0.1:1/hunter2@127.0.0.1/db", "password=hunter2 port=x",
		"postgres://127.0.0.1:1/db?password=hunter2&sslmode=odd", "postgres://ann:a@hunter2@127.0.0.1:1/db",
	} {
		if _, err := OpenPostgres(url); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: %v", url, err)
		}
	}
}

func TestANewerNodeChangesNoTableUnderAnOlder(t *testing.T) {
	onlyPostgres(t)
	older := openCache(t, t.TempDir())
	defer func(released []string) { postgresMigrations = released }(postgresMigrations)
	postgresMigrations = append(slices.Clone(postgresMigrations), "CREATE TABLE newer ()")
	if _, err := openEither(older.folder); err == nil || !strings.Contains(err.Error(), "stop them all first") {
		t.Errorf("beside an older node, it opens with %v", err)
	}
	must(t, older.node.Leave())
	must(t, open(t, older.folder).exec("SELECT FROM newer"))
}
