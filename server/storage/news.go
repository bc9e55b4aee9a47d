package storage

import (
	"context"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// What nodes tell each other, by LISTEN and NOTIFY.

const channel = "perilune"

// Topic is something that a node has changed, and that the others should look at.
type Topic string

// The topics.
const (
	BansChanged   Topic = "bans"
	RoomsOrphaned Topic = "rooms"
)

// tell has every node told, once the transaction is committed.
func (l link) tell(news ...string) error {
	if !l.isPostgres || len(news) == 0 {
		return nil
	}
	return l.exec("SELECT pg_notify('"+channel+"', news) FROM unnest($1::text[]) news", news)
}

// storeNews says that a key has changed, or if that is too long to tell, that anything may have.
func storeNews(key StoreKey) string {
	const mostBytes = 3000
	if len(key.Mod)+len(key.Key) > mostBytes {
		return ""
	}
	return fmt.Sprintf("store %s %x", key.Mod, key.Key)
}

// staleKeys is the keys of the stores that have changed since a node read them. Any goroutine may use it.
type staleKeys struct {
	mutex sync.Mutex
	keys  map[StoreKey]bool
	// revision goes up whenever any key may have changed.
	revision atomic.Int64
}

func (s *staleKeys) add(key StoreKey) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.keys[key] = true
}

func (s *staleKeys) take() []StoreKey {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	defer clear(s.keys)
	return slices.Collect(maps.Keys(s.keys))
}

// Listen passes on the topics that any node changes, and all of them whenever it may have missed some. It also keeps
// track of the stores, for a Cache. It returns when ctx ends. The function must not wait.
func (n *Node) Listen(ctx context.Context, notice func(Topic)) {
	hear := func(news string) {
		switch words := strings.Split(news, " "); {
		case news == "":
			n.stale.revision.Add(1)
			notice(BansChanged)
			notice(RoomsOrphaned)
		case len(words) == 3:
			key, _ := hex.DecodeString(words[2]) // storeNews has written it
			n.stale.add(StoreKey{words[1], string(key)})
		default:
			notice(Topic(news))
		}
	}
	for ctx.Err() == nil {
		_ = n.listen(ctx, hear) // Beat reports a database that is away
		select {
		case <-ctx.Done():
		case <-time.After(time.Second / 2):
		}
	}
}

// Revision changes only when all the stores must be read again. Otherwise, changedEntries has what is new.
func (n *Node) Revision() (int64, error) { return n.stale.revision.Load(), nil }

// changedEntries returns those that any node has changed since its last call. The zero entry is one that has gone.
func (n *Node) changedEntries() ([]StoredEntry, error) {
	var mods []string
	var keys [][]byte
	for _, key := range n.stale.take() {
		mods, keys = append(mods, key.Mod), append(keys, []byte(key.Key))
	}
	if keys == nil {
		return nil, nil
	}
	entries, err := collect(n.link, (*StoredEntry).keyedFields, `
		SELECT coalesce(value, ''), coalesce(unranked_value, ''), coalesce(unranked_players, ''), coalesce(day, 0), mod, key
		FROM unnest($1::text[], $2::bytea[]) AS stale (mod, key) LEFT JOIN store_entries USING (mod, key)`, mods, keys)
	if err != nil {
		n.stale.revision.Add(1)
	}
	return entries, err
}
