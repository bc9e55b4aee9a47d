package storage

const (
	// keyCost is what a key counts as, besides its bytes.
	keyCost = 64
	// maxExpiries is how many prefixes of one mod can be waiting to expire.
	maxExpiries = 16
)

// storeContents is what the stores hold.
type storeContents struct {
	entries map[StoreKey]Entry
	sizes   map[string]int // in bytes, by mod
}

func newStoreContents(stored []StoredEntry) storeContents {
	c := storeContents{map[StoreKey]Entry{}, map[string]int{}}
	for _, s := range stored {
		c.put(s.StoreKey, s.Entry)
	}
	return c
}

func (c storeContents) put(key StoreKey, entry Entry) {
	c.sizes[key.Mod] += entrySize(key, entry) - entrySize(key, c.entries[key])
	if entry == (Entry{}) {
		delete(c.entries, key)
	} else {
		c.entries[key] = entry
	}
}

func entrySize(key StoreKey, e Entry) int {
	if e == (Entry{}) {
		return 0
	}
	return keyCost + len(key.Key) + len(e.Value) + len(e.UnrankedValue) + len(e.UnrankedPlayers)
}

// storeCache is the stores as matches see them, and how the database lags behind that.
type storeCache struct {
	storeContents
	limit    int            // in bytes, for each mod
	reserved map[string]int // bytes for the writes of ticks that are not over, by mod

	unwritten map[StoreKey]unwrittenChange
	expiries  []Expiry
	// isShared says that other nodes write too, so that a write counts even if it changes nothing here.
	isShared bool
}

// unwrittenChange is what the database has under a key, and what has been done to that since.
type unwrittenChange struct {
	was   Entry
	edits []edit
}

func newStoreCache(limit int) storeCache {
	return storeCache{
		storeContents: newStoreContents(nil),
		limit:         limit,
		reserved:      map[string]int{},
		unwritten:     map[StoreKey]unwrittenChange{},
	}
}

// reserve sets bytes of a mod's store aside, or with a negative number, gives them back.
func (c *storeCache) reserve(mod string, bytes int) bool {
	if bytes > 0 && c.sizes[mod]+c.reserved[mod]+bytes > c.limit {
		return false
	}
	c.reserved[mod] += bytes
	return true
}

func (c *storeCache) apply(u update, day int) {
	for mod, bytes := range u.reserved {
		c.reserved[mod] -= bytes
	}
	for key, value := range u.writes {
		c.change(key, u.editOf(key, value, day))
	}
	for _, key := range u.ended {
		if c.entries[key].isOfAny(u.players) {
			c.change(key, edit{kind: runEnd, players: u.players})
		}
	}
	for _, expiry := range u.expiries {
		expiry.SparesRanked = u.unranked
		c.expiries = withExpiry(c.expiries, expiry)
	}
}

func (c *storeCache) change(key StoreKey, e edit) {
	lag, waiting := c.unwritten[key]
	if !waiting {
		lag.was = c.entries[key]
	}
	lag.edits = withEdits(lag.edits, e)
	c.put(key, e.applyTo(c.entries[key]))
	c.markUnwritten(key, lag)
}

// markUnwritten does not let keys that come and go pile up while the database fails.
func (c *storeCache) markUnwritten(key StoreKey, lag unwrittenChange) {
	const mostIdleWrites = 10_000
	if c.entries[key] != lag.was || c.isShared && len(c.unwritten) < mostIdleWrites {
		c.unwritten[key] = lag
	} else {
		delete(c.unwritten, key)
	}
}

// withExpiry adds to a list, which has each prefix of a mod once, and only so many of them.
func withExpiry(list []Expiry, added Expiry) []Expiry {
	ofMod := 0
	for i, listed := range list {
		if listed.Mod != added.Mod {
			continue
		}
		if listed.Prefix == added.Prefix && listed.SparesRanked == added.SparesRanked {
			list[i].Before = max(listed.Before, added.Before)
			return list
		}
		ofMod++
	}
	if ofMod >= maxExpiries {
		return list
	}
	return append(list, added)
}

// takeUnwritten returns what the database lacks, and treats it as written from then on.
func (c *storeCache) takeUnwritten() (batch Batch) {
	for key, lag := range c.unwritten {
		stored := StoredEntry{StoreKey: key, Entry: c.entries[key]}
		batch.Changes = append(batch.Changes, Change{StoredEntry: stored, Was: lag.was, edits: lag.edits})
	}
	clear(c.unwritten)
	batch.Expiries = c.expiries
	c.expiries = nil
	return batch
}

// restoreUnwritten undoes takeUnwritten, for a batch that has failed.
func (c *storeCache) restoreUnwritten(batch Batch) {
	for _, change := range batch.Changes {
		edits := withEdits(change.edits, c.unwritten[change.StoreKey].edits...)
		c.markUnwritten(change.StoreKey, unwrittenChange{change.Was, edits})
	}
	for _, expiry := range batch.Expiries {
		c.expiries = withExpiry(c.expiries, expiry)
	}
}

// forget drops entries that the database has removed, except those that have been set since.
func (c *storeCache) forget(keys []StoreKey) {
	for _, key := range keys {
		if lag, waiting := c.unwritten[key]; waiting {
			c.unwritten[key] = unwrittenChange{edits: lag.edits}
		} else {
			c.put(key, Entry{})
		}
	}
}

// replace takes what the database has now.
func (c *storeCache) replace(fresh storeContents, rule storeRule) {
	for key := range c.unwritten {
		fresh.put(key, c.rebase(key, fresh.entries[key], rule))
	}
	c.storeContents = fresh
}

// merge is replace for some entries.
func (c *storeCache) merge(fresh []StoredEntry, rule storeRule) {
	for _, stored := range fresh {
		c.put(stored.StoreKey, c.rebase(stored.StoreKey, stored.Entry, rule))
	}
}

// rebase returns what the database will hold under a key, once any change that has yet to reach it has.
func (c *storeCache) rebase(key StoreKey, theirs Entry, rule storeRule) Entry {
	lag, isWaiting := c.unwritten[key]
	if !isWaiting {
		return theirs
	}
	outcome := rule(Change{StoredEntry{key, c.entries[key]}, lag.was, lag.edits}, theirs)
	c.unwritten[key] = unwrittenChange{theirs, lag.edits}
	if outcome == theirs {
		delete(c.unwritten, key)
	}
	return outcome
}
