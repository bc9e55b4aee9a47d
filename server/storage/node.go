package storage

import (
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"
)

// A node owns its rooms for as long as it has its row in the table of nodes. Removing that row orphans them all at
// once. Every write checks for the row and holds it to its end, so none can follow that.

// ErrDeposed is the error of a node that the others have taken for dead. Nothing that it has yet to write will be.
var ErrDeposed = errors.New("the other nodes have taken this one for dead, and have its rooms")

// promptly is how long a node waits for an answer that is of no use later.
const promptly = 2 * time.Second

// Node is one server's place in a fleet that shares a database of PostgreSQL. It is a Database.
type Node struct {
	*DB
	ID    string
	quick *DB
	stale staleKeys
}

// Peer is any node of the fleet.
type Peer struct {
	ID      string
	State   []byte        // is opaque here
	Silence time.Duration // since its last beat
}

func (p *Peer) fields() []any { return []any{&p.ID, &p.State, &p.Silence} }

const anyLiveNode = "EXISTS (SELECT FROM nodes WHERE beat_at > now() - interval '10s')"

const peerColumns = "id, state, (extract(epoch FROM now() - beat_at) * 1e9)::bigint"

// Join adds a node, which has no rooms.
func (d *DB) Join(state []byte) (*Node, error) {
	n := &Node{DB: d, ID: rand.Text(), quick: d.withPatience(promptly), stale: staleKeys{keys: map[StoreKey]bool{}}}
	return n, d.exec("INSERT INTO nodes (id, state, beat_at) VALUES ($1, $2, now())", n.ID, state)
}

// Beat shows that the node is alive, and returns the others.
func (n *Node) Beat(state []byte) ([]Peer, error) {
	updated, err := n.quick.change("UPDATE nodes SET state = $2, beat_at = now() WHERE id = $1", n.ID, state)
	if err != nil {
		return nil, err
	}
	if updated == 0 {
		return nil, ErrDeposed
	}
	return collect(n.quick.link, (*Peer).fields, "SELECT "+peerColumns+" FROM nodes WHERE id != $1 ORDER BY id", n.ID)
}

// Depose removes another node, unless it has beaten within a time.
func (n *Node) Depose(id string, silence time.Duration) (isDeposed bool, _ error) {
	return n.remove("id = $1 AND beat_at < now() - make_interval(secs => $2)", id, silence.Seconds())
}

// Leave removes the node, which leaves its rooms to the others.
func (n *Node) Leave() error {
	_, err := n.remove("id = $1", n.ID)
	return err
}

func (n *Node) remove(condition string, arguments ...any) (isRemoved bool, _ error) {
	removed, err := n.quick.change("WITH gone AS (DELETE FROM nodes WHERE "+condition+" RETURNING id) "+
		"SELECT pg_notify('"+channel+"', '"+string(RoomsOrphaned)+"') FROM gone", arguments...)
	return removed > 0, err
}

// Write is that of a DB, for a node that has not been deposed. It writes a batch once, however often it is given it.
func (n *Node) Write(b Batch) (result WriteResult, _ error) {
	type last struct {
		number int64
		added  []byte
	}
	err := n.transactLarge(b.largestValue(), func(tx link) error {
		fields := func(l *last) []any { return []any{&l.number, &l.added} }
		written, err := first(tx, fields, "SELECT batch, added FROM nodes WHERE id = $1 FOR KEY SHARE", n.ID)
		switch {
		case errors.Is(err, sql.ErrNoRows):
			return ErrDeposed
		case err != nil || b.number == 0:
			return err
		case written.number == b.number:
			return json.Unmarshal(written.added, &result.Added)
		}
		result, err = n.writeOnce(tx, b)
		return err
	})
	return result, err
}

func (n *Node) writeOnce(tx link, b Batch) (result WriteResult, err error) {
	for _, change := range b.Journals {
		if change.IsWhole && !change.Remove && change.Room != "" { // its listing may be yet to come
			if _, err := n.reserve(tx, []string{change.Room}); err != nil {
				return result, err
			}
		}
	}
	if result, err = writeBatch(tx, b, lastWins); err != nil {
		return result, err
	}
	for _, listing := range b.Listings {
		if err := n.writeListing(tx, listing); err != nil {
			return result, err
		}
	}
	var news []string
	for _, change := range b.Changes {
		news = append(news, storeNews(change.StoreKey))
	}
	for _, key := range result.Expired {
		news = append(news, storeNews(key))
	}
	if err := tx.tell(news...); err != nil {
		return result, err
	}
	added, _ := json.Marshal(result.Added) // it has no field that can fail
	const record = "UPDATE nodes SET batch = $2, added = $3 WHERE id = $1 AND batch < $2"
	updated, err := tx.change(record, n.ID, b.number, added)
	if err == nil && updated == 0 {
		err = fmt.Errorf("%w: an earlier try has only just got through", errInDoubt)
	}
	return result, err
}
