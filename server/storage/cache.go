package storage

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// writeInterval bounds the writes that a mod can cause. With pollInterval, it is what a crash can lose.
	writeInterval = 150 * time.Millisecond
	// journalInterval is writeInterval while only journals have changed, which they always do.
	journalInterval = 400 * time.Millisecond
	// pollInterval is how soon the writes of another local game are noticed.
	pollInterval = 50 * time.Millisecond
	// checkInterval bounds the writes that health checks can cause.
	checkInterval = 2 * time.Second
)

// Cache is a write-back cache of the mods' stores, with a queue of finished runs. Any goroutine may use it.
//
// Each match's Session sends it one update a tick. It applies that in memory at once, and Run writes
// whole updates in the background. It keeps what it cannot write, and tries again.
type Cache struct {
	db      Database
	log     *slog.Logger
	failing atomic.Bool
	written atomic.Int64  // runs
	urgent  chan struct{} // a run is waiting

	mutex    sync.Mutex // never held while the disk is in use
	stores   storeCache
	runs     runQueue
	journals journalQueue
	saves    map[SaveKey]*Save   // that have yet to be written
	listings map[string]*Listing // likewise, by code

	kept keptFiles

	disk        sync.Mutex // held while the disk is in use, and guards the rest
	revision    int64      // of the database, when the stores were last read from it
	wroteAt     time.Time  // of the last attempt
	keepFilesAt time.Time  // when to try again, after a failure
	batches     int64
	// inDoubt may have been written or not. So it is sent again as it is, and nothing else is, until that is known.
	inDoubt *attempt
}

// attempt is a batch, with the runs that wait to hear of it.
type attempt struct {
	Batch
	runs []*queuedRun
}

// update is what a match did in one tick. It reaches the disk whole, or not at all.
type update struct {
	writes   map[StoreKey]string // "" removes the key
	expiries []Expiry
	reserved map[string]int // the bytes that were set aside for its writes, by mod

	unranked bool
	players  string     // of the match, as in Entry
	ended    []StoreKey // the unranked values whose run is now over
	run      *queuedRun // nil unless it has a score
	save     *Save      // or nil

	journalID string // "" if it leaves its journal as it is
	journal   JournalChange
}

// NewCache reads the stores, in each of which a mod may keep limit bytes.
func NewCache(db Database, limit int, log *slog.Logger) (*Cache, error) {
	c := &Cache{db: db, log: log, urgent: make(chan struct{}, 1), stores: newStoreCache(limit), revision: -1}
	_, c.stores.isShared = db.(*Node)
	c.journals = journalQueue{}
	c.saves = map[SaveKey]*Save{}
	c.listings = map[string]*Listing{}
	c.kept = keptFiles{waiting: map[string][]byte{}, keptAt: map[string]time.Time{}}
	return c, c.refresh()
}

// Failing tells whether the last write failed. It never waits.
func (c *Cache) Failing() bool { return c.failing.Load() }

func (c *Cache) lookUp(key StoreKey) Entry {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.stores.entries[key]
}

func (c *Cache) reserve(mod string, bytes int) bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.stores.reserve(mod, bytes)
}

func (c *Cache) apply(u update) {
	c.mutex.Lock()
	c.stores.apply(u, today())
	if u.journalID != "" {
		c.journals.add(u.journalID, u.journal)
	}
	if u.save != nil {
		c.saves[u.save.SaveKey] = u.save
	}
	if u.run != nil {
		c.runs.add(u.run)
	}
	c.mutex.Unlock()
	if u.run == nil {
		return
	}
	c.DropInputLogs(maxQueuedBytes)
	select {
	case c.urgent <- struct{}{}:
	default:
	}
}

// DropInputLogs keeps at most so many bytes of those that wait to be written. Their scores go on waiting.
func (c *Cache) DropInputLogs(bytes int) {
	c.mutex.Lock()
	dropped := c.runs.dropLogs(bytes)
	c.mutex.Unlock()
	if dropped > 0 {
		c.log.Warn("dropped input logs that were waiting for the database, and kept their scores", "logs", dropped)
	}
}

func today() int { return int(time.Now().Unix() / (24 * 60 * 60)) }

// Healthy tells whether the database can be written. Unless it has been lately, it tries, and so may wait.
func (c *Cache) Healthy() bool {
	if c.failing.Load() {
		return false
	}
	c.disk.Lock()
	defer c.disk.Unlock()
	if !c.failing.Load() && time.Since(c.wroteAt) >= checkInterval {
		c.probe()
	}
	return !c.failing.Load()
}

// checkReachable spares a reader the wait for a network. A disk that cannot be written can mostly be read.
func (c *Cache) checkReachable() error {
	if _, isRemote := c.db.(*Node); isRemote && c.Failing() {
		return errors.New("the database is away")
	}
	return nil
}

// RunsWritten counts those since it was made. It never waits.
func (c *Cache) RunsWritten() int64 { return c.written.Load() }

// Boards returns those with the most recent runs, and the best runs of as many of them as it can read. It may wait.
func (c *Cache) Boards(count, runsEach int) (boards []Board, best [][]Run, err error) {
	if err := c.checkReachable(); err != nil {
		return nil, nil, err
	}
	c.disk.Lock()
	defer c.disk.Unlock()
	boards, err = c.db.Boards(count)
	for _, board := range boards {
		runs, err := c.db.BestRuns(board, runsEach)
		if err != nil {
			return boards, best, err
		}
		best = append(best, runs)
	}
	return boards, best, err
}

// Run writes what changes until ctx ends, and then once more. It fails if something is left unwritten.
func (c *Cache) Run(ctx context.Context) error {
	poll := time.NewTicker(pollInterval)
	defer poll.Stop()
	for {
		select {
		case <-poll.C:
			c.sync(writeInterval)
		case <-c.urgent:
			c.sync(0)
		case <-ctx.Done():
			return c.Flush()
		}
	}
}

// sync writes if the last write was long enough ago, and reads what other processes have written.
func (c *Cache) sync(interval time.Duration) {
	c.disk.Lock()
	defer c.disk.Unlock()
	if time.Since(c.wroteAt) >= interval {
		err := c.write(time.Since(c.wroteAt) >= journalInterval)
		if err == nil && c.failing.Load() { // it had nothing to write
			c.probe()
		}
	}
	if !c.failing.Load() {
		c.writeSomeFiles()
	}
	if c.inDoubt == nil {
		_ = c.refresh() // stale entries are safe: applyChange decides on what another process has changed
	}
}

// Flush writes all that is waiting.
func (c *Cache) Flush() error {
	c.disk.Lock()
	defer c.disk.Unlock()
	wasInDoubt := c.inDoubt != nil
	err := c.write(true)
	if err == nil && wasInDoubt {
		err = c.write(true)
	}
	if err != nil {
		return fmt.Errorf("the latest saves and scores are lost, as the database cannot be written: %w", err)
	}
	for more := true; more; {
		more = c.writeSomeFiles()
	}
	return nil
}

// writeSomeFiles tells whether it has written any. After a failure they wait, and nothing else is held up.
func (c *Cache) writeSomeFiles() (wrote bool) {
	files := c.kept.nextBatch()
	if files == nil || time.Now().Before(c.keepFilesAt) {
		return false
	}
	if err := c.db.keepFiles(files, keptModBytes); err != nil {
		const retryAfter = 30 * time.Second
		c.log.Warn("cannot keep the mods for replaying", "error", err)
		c.keepFilesAt = time.Now().Add(retryAfter)
		return false
	}
	c.kept.forget(files)
	return true
}

// takeBatch returns all that is waiting, or nil if that is nothing that has to be written yet.
func (c *Cache) takeBatch(areJournalsDue bool) *attempt {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	a := &attempt{Batch: c.stores.takeUnwritten(), runs: c.runs.waiting}
	isUrgent := len(a.Changes)+len(a.Expiries)+len(a.runs)+len(c.saves)+len(c.listings) > 0
	if !isUrgent && (!areJournalsDue || len(c.journals) == 0) {
		return nil
	}
	for _, run := range a.runs {
		a.Runs = append(a.Runs, run.NewRun)
	}
	a.Saves = slices.Collect(maps.Values(c.saves))
	a.Listings = slices.Collect(maps.Values(c.listings))
	a.Journals, c.journals = c.journals, journalQueue{}
	c.batches++
	a.number = c.batches
	return a
}

// restoreJournals puts changes that could not be written before those that have come since. The mutex is held.
func (c *Cache) restoreJournals(unwritten journalQueue) {
	for id, later := range c.journals {
		unwritten.add(id, *later)
	}
	c.journals = unwritten
}

// write puts all that is waiting in one transaction.
func (c *Cache) write(areJournalsDue bool) error {
	a := c.inDoubt
	if a == nil {
		a = c.takeBatch(areJournalsDue)
	}
	if a == nil {
		return nil
	}
	result, err := c.db.Write(a.Batch)
	c.recordWrite(err)
	if err != nil {
		for _, run := range c.putBack(a, err) {
			run.reportDelayed(c.log, err)
		}
		return err
	}
	c.forgetWritten(a, result)
	for i, run := range a.runs {
		best, _ := c.db.BestRuns(run.Board, shownBest) // without it, the players are still told their own
		run.reportWritten(c.log, result.Added[i], best)
	}
	return nil
}

// putBack follows a failure. It returns the runs that wait.
func (c *Cache) putBack(a *attempt, cause error) []*queuedRun {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if errors.Is(cause, errInDoubt) {
		c.inDoubt = a
	}
	if c.inDoubt == nil {
		c.stores.restoreUnwritten(a.Batch)
		c.restoreJournals(a.Journals)
	}
	return c.runs.waiting
}

func (c *Cache) forgetWritten(a *attempt, result WriteResult) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.inDoubt = nil
	c.stores.forget(result.Expired)
	c.runs.removeFirst(len(a.runs))
	maps.DeleteFunc(c.saves, func(_ SaveKey, save *Save) bool { return slices.Contains(a.Saves, save) })
	maps.DeleteFunc(c.listings, func(_ string, listing *Listing) bool { return slices.Contains(a.Listings, listing) })
	c.written.Add(int64(len(a.runs)))
}

// probe finds out whether the database can be written.
func (c *Cache) probe() {
	_, err := c.db.Write(Batch{})
	c.recordWrite(err)
}

func (c *Cache) recordWrite(err error) {
	c.wroteAt = time.Now()
	wasFailing := c.failing.Swap(err != nil)
	switch {
	case err != nil && !wasFailing:
		c.log.Error("cannot write the database", "error", err)
	case err == nil && wasFailing:
		c.log.Info("the database can be written again")
	}
}

// Reread has all the stores read, for a match that another node has been writing to them until now. It may wait.
func (c *Cache) Reread() error {
	c.disk.Lock()
	defer c.disk.Unlock()
	if c.inDoubt != nil {
		return errInDoubt
	}
	c.revision = -1
	return c.refresh()
}

// refresh reads what other processes have written to the stores.
func (c *Cache) refresh() error {
	node, isNode := c.db.(*Node)
	revision, err := c.db.Revision()
	switch {
	case err != nil:
		return err
	case revision != c.revision && isNode:
		return c.readAll(revision, lastWins)
	case revision != c.revision:
		return c.readAll(revision, firstStays)
	case !isNode:
		return nil
	}
	changed, err := node.changedEntries()
	if err == nil {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		c.stores.merge(changed, lastWins)
	}
	return err
}

func (c *Cache) readAll(revision int64, rule storeRule) error {
	stored, err := c.db.Stores()
	if err != nil {
		return err
	}
	c.revision = revision
	fresh := newStoreContents(stored)
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.stores.replace(fresh, rule)
	return nil
}
