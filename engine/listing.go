package engine

// How mods reach a process that can read no file, and a later match that needs them as they once were.

import (
	"maps"
	"sync"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/mod"
)

// Listing is some of a library's mods as plain data, which names their files by hash.
type Listing mod.Listing

// IDs returns those of the mods, in order.
func (l Listing) IDs() (ids []string) {
	for _, m := range l.Mods {
		ids = append(ids, m.ID)
	}
	return ids
}

// List returns some mods, and all that they may depend on. It runs and compiles no Lua.
func (l *Library) List(ids ...string) Listing { return Listing(l.installed.List(ids)) }

// ListForGame is List for the mods that a match of a game would try to load.
func (l *Library) ListForGame(game string) Listing { return l.List(l.wantedBy(game)...) }

// Contents returns all that is needed to make a mod again, by hash. It is nil if the library lacks that mod.
func (l *Library) Contents(id string) map[string][]byte {
	if m := l.installed.Get(id); m != nil {
		return maps.Collect(m.Contents)
	}
	return nil
}

// contentIndex is the Contents of all a library's mods.
type contentIndex struct {
	once   sync.Once
	byHash map[string][]byte
}

// Content finds one of the Contents of any of the library's mods.
func (l *Library) Content(hash string) (data []byte, found bool) {
	l.contents.once.Do(func() {
		l.contents.byHash = map[string][]byte{}
		for _, id := range l.installed.IDs() {
			maps.Insert(l.contents.byHash, l.installed.Get(id).Contents)
		}
	})
	data, found = l.contents.byHash[hash]
	return data, found
}

// ModCache makes libraries from listings, which share the mods and the files that they have in common.
// Any goroutine may use it.
type ModCache struct{ mods mod.Cache }

// NewModCache returns one that compiles and decodes the files that change, so that a Reload need not.
func NewModCache() *ModCache { return &ModCache{mod.Cache{Prepare: defs.Prepare}} }

// Library takes a function that returns the bytes with a hash. What it returns cannot be Reread.
func (c *ModCache) Library(listing Listing, read func(hash string) ([]byte, error)) (*Library, error) {
	installed, err := c.mods.Install(mod.Listing(listing), read)
	if err != nil {
		return nil, err
	}
	return &Library{installed: installed}, nil
}
