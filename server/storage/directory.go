package storage

import (
	"database/sql"
	"errors"
	"slices"
	"time"
)

// The directory of a fleet's rooms.

// Listing is what a fleet knows of a room. One with no State stands for its removal.
type Listing struct {
	Code       string
	Game, Mods string // the second is a digest
	IsPublic   bool
	FreeSeats  int
	Players    []string // their keys
	// These are opaque here: what lists show of it, and what another node needs to take it over.
	Shown, State []byte
}

// List has a listing written in the background. It is only for a Cache in front of a Node.
func (c *Cache) List(listing *Listing) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.listings[listing.Code] = listing
}

func (n *Node) writeListing(tx link, l *Listing) error {
	if l.State == nil {
		return tx.exec("DELETE FROM rooms WHERE code = $1 AND node = $2", l.Code, n.ID)
	}
	return tx.exec(`INSERT INTO rooms (code, node, game, mods, is_public, free_seats, players, shown, state)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
		ON CONFLICT (code) DO UPDATE SET game = $3, mods = $4, is_public = $5, free_seats = $6, players = $7,
			shown = $8, state = $9 WHERE rooms.node = $2`,
		l.Code, n.ID, l.Game, l.Mods, l.IsPublic, l.FreeSeats, l.Players, l.Shown, l.State)
}

// Reserve returns those of some codes that no room has. They lead to this node from then on.
func (n *Node) Reserve(codes []string) ([]string, error) { return n.reserve(n.quick.link, codes) }

func (n *Node) reserve(to link, codes []string) ([]string, error) {
	return collect(to, itself[string],
		"INSERT INTO rooms (code, node) SELECT unnest($1::text[]), $2 ON CONFLICT DO NOTHING RETURNING code", codes, n.ID)
}

// Place is where a room is.
type Place struct {
	Code string
	Node string // "" while it has none
}

func (n *Node) places(condition string, arguments ...any) ([]Place, error) {
	fields := func(p *Place) []any { return []any{&p.Code, &p.Node} }
	return collect(n.quick.link, fields, "SELECT code, coalesce(node, '') FROM rooms WHERE "+condition, arguments...)
}

// PlacesWithCode returns at most one.
func (n *Node) PlacesWithCode(code string) ([]Place, error) { return n.places("code = $1", code) }

// PlacesOfPlayer returns the rooms in which a key has a seat.
func (n *Node) PlacesOfPlayer(key string) ([]Place, error) {
	return n.places("players @> ARRAY[$1::text]", key)
}

// PlacesWithSeats returns a few public rooms of a game on other nodes, the fullest first.
func (n *Node) PlacesWithSeats(game string, seats int) ([]Place, error) {
	return n.places("is_public AND game = $1 AND free_seats >= $2 AND node != $3 ORDER BY free_seats LIMIT 8",
		game, seats, n.ID)
}

// ShownRooms returns the Shown of the other nodes' public rooms, those with free seats first.
func (n *Node) ShownRooms(skip, count int) ([][]byte, error) {
	const query = "SELECT shown FROM rooms WHERE is_public AND node != $1 ORDER BY free_seats = 0, code LIMIT $2 OFFSET $3"
	return collect(n.quick.link, itself[[]byte], query, n.ID, count, skip)
}

// Orphans is rooms that have no node, and were playing the same. Game is "" for those that were never listed.
type Orphans struct {
	Game, Mods string
	Count      int
}

// Orphans returns all of them, in the order of their games.
func (n *Node) Orphans() ([]Orphans, error) {
	fields := func(o *Orphans) []any { return []any{&o.Game, &o.Mods, &o.Count} }
	const query = "SELECT game, mods, count(*) FROM rooms WHERE node IS NULL GROUP BY 1, 2 ORDER BY 1"
	return collect(n.quick.link, fields, query)
}

// journalPatience allows for a long one, on a slow line.
const journalPatience = time.Minute

// ClaimedRoom is one that a node has taken over.
type ClaimedRoom struct {
	Code    string
	State   []byte   // as in its Listing, or nil
	Journal *Journal // nil between matches
}

// Claim takes over up to so many of each kind of orphan. Claims are numbered from 1. One that fails may still have
// taken some, so it must be made again with the same number, and then returns those too.
func (n *Node) Claim(number int, wanted []Orphans) (claimed []ClaimedRoom, _ error) {
	err := n.transact(func(tx link) error {
		// This waits for any earlier try that is still on its way.
		_, err := first(tx, itself[string], "SELECT id FROM nodes WHERE id = $1 FOR NO KEY UPDATE", n.ID)
		if errors.Is(err, sql.ErrNoRows) {
			return ErrDeposed
		}
		for _, kind := range wanted {
			if err == nil {
				err = tx.exec(`UPDATE rooms SET node = $1, claim = $2 WHERE code = ANY(ARRAY(
					SELECT code FROM rooms WHERE node IS NULL AND game = $3 AND mods = $4 LIMIT $5 FOR UPDATE SKIP LOCKED))`,
					n.ID, number, kind.Game, kind.Mods, kind.Count)
			}
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	const theirs = " FROM rooms WHERE node = $1 AND claim = $2"
	fields := func(r *ClaimedRoom) []any { return []any{&r.Code, &r.State} }
	claimed, roomsErr := collect(n.link, fields, "SELECT code, state"+theirs, n.ID, number)
	patient := n.withPatience(journalPatience)
	journals, err := readJournals(patient.link, "WHERE room IN (SELECT code"+theirs+")", n.ID, number)
	for i, room := range claimed {
		if at := slices.IndexFunc(journals, func(j Journal) bool { return j.Room == room.Code }); at >= 0 {
			claimed[i].Journal = &journals[at]
		}
	}
	return claimed, errors.Join(roomsErr, err)
}
