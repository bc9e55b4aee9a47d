package records

import (
	"github.com/perilune-engine/perilune/server/storage"
)

const (
	// keyCost is what a key counts as, besides its bytes.
	keyCost = 64
	// maxExpiries is how many prefixes of one mod can be waiting to expire.
	maxExpiries = 16
)

// contents is what the stores hold.
type contents struct {
	entries map[storage.Place]storage.Entry
	sizes   map[string]int // in bytes, by mod
}

func newContents(stored []storage.Stored) contents {
	c := contents{map[storage.Place]storage.Entry{}, map[string]int{}}
	for _, s := range stored {
		c.put(s.Place, s.Entry)
	}
	return c
}

func (c contents) put(at storage.Place, entry storage.Entry) {
	c.sizes[at.Mod] += size(at, entry) - size(at, c.entries[at])
	if entry == (storage.Entry{}) {
		delete(c.entries, at)
	} else {
		c.entries[at] = entry
	}
}

func size(at storage.Place, e storage.Entry) int {
	if e == (storage.Entry{}) {
		return 0
	}
	return keyCost + len(at.Key) + len(e.Value) + len(e.UnrankedValue) + len(e.UnrankedPlayers)
}

// cache is the stores as matches see them, and how the ledger lags behind that.
type cache struct {
	contents
	limit    int            // in bytes, for each mod
	reserved map[string]int // for writes of ticks that are not over, by mod

	unwritten map[storage.Place]storage.Entry // what the ledger has instead
	expiries  []storage.Expiry
}

func newCache(limit int) cache {
	return cache{
		contents: newContents(nil), limit: limit,
		reserved: map[string]int{}, unwritten: map[storage.Place]storage.Entry{},
	}
}

// reserve sets bytes of a mod's store aside, or with a negative number, gives them back.
func (c *cache) reserve(mod string, bytes int) bool {
	if bytes > 0 && c.sizes[mod]+c.reserved[mod]+bytes > c.limit {
		return false
	}
	c.reserved[mod] += bytes
	return true
}

func (c *cache) apply(u update, day int) {
	for mod, bytes := range u.reserved {
		c.reserved[mod] -= bytes
	}
	for at, value := range u.writes {
		c.change(at, u.overwrite(c.entries[at], value, day))
	}
	for _, at := range u.ended {
		entry := c.entries[at]
		entry.UnrankedPlayers = ""
		c.change(at, entry)
	}
	for _, expiry := range u.expiries {
		c.expiries = withExpiry(c.expiries, expiry)
	}
}

// overwrite returns an entry as it is after one of the update's writes.
func (u *update) overwrite(entry storage.Entry, value string, day int) storage.Entry {
	switch {
	case value == "":
		return storage.Entry{}
	case u.unranked:
		return storage.Entry{Value: entry.Value, UnrankedValue: value, UnrankedPlayers: u.players, Day: day}
	}
	return storage.Entry{Value: value, Day: day}
}

func (c *cache) change(at storage.Place, entry storage.Entry) {
	written, waiting := c.unwritten[at]
	if !waiting {
		written = c.entries[at]
	}
	c.put(at, entry)
	if entry == written { // or keys that come and go would pile up while the disk fails
		delete(c.unwritten, at)
	} else {
		c.unwritten[at] = written
	}
}

// withExpiry adds to a list, which has each prefix of a mod once, and only so many of them.
func withExpiry(list []storage.Expiry, added storage.Expiry) []storage.Expiry {
	ofMod := 0
	for i, listed := range list {
		if listed.Mod != added.Mod {
			continue
		}
		if listed.Prefix == added.Prefix {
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

// takeUnwritten returns what the ledger lacks, and from then on takes it to have that.
func (c *cache) takeUnwritten() (batch storage.Batch) {
	for at, was := range c.unwritten {
		stored := storage.Stored{Place: at, Entry: c.entries[at]}
		batch.Changes = append(batch.Changes, storage.Change{Stored: stored, Was: was})
	}
	clear(c.unwritten)
	batch.Expiries, c.expiries = c.expiries, nil
	return batch
}

// restoreUnwritten undoes takeUnwritten, for a batch that has failed.
func (c *cache) restoreUnwritten(batch storage.Batch) {
	for _, change := range batch.Changes {
		if c.entries[change.Place] == change.Was {
			delete(c.unwritten, change.Place)
		} else {
			c.unwritten[change.Place] = change.Was
		}
	}
	for _, expiry := range batch.Expiries {
		c.expiries = withExpiry(c.expiries, expiry)
	}
}

// forget drops entries that the ledger has removed, except those that have been set since.
func (c *cache) forget(places []storage.Place) {
	for _, at := range places {
		if _, waiting := c.unwritten[at]; waiting {
			c.unwritten[at] = storage.Entry{}
		} else {
			c.put(at, storage.Entry{})
		}
	}
}

// replace takes what the ledger has now. It keeps the changes that have yet to reach that, except those that the
// ledger would refuse, since another process has got there first.
func (c *cache) replace(fresh contents) {
	for at, was := range c.unwritten {
		ours, theirs := c.entries[at], fresh.entries[at]
		if theirs == was || ours == (storage.Entry{}) {
			c.unwritten[at] = theirs
			fresh.put(at, ours)
		} else {
			delete(c.unwritten, at)
		}
	}
	c.contents = fresh
}
