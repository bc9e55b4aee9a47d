package storage

import (
	"cmp"
	"database/sql"
	"errors"
	"slices"
)

const (
	// KeptSaves is how many runs a player can have saved, of each game. Beyond that, the one that has been played
	// least goes, so that no number of fresh starts costs them a long run.
	KeptSaves = 8
	// listedSaves is the most that one player is shown.
	listedSaves = 100
)

// saveBudget bounds the saves of all players together. Those that have been played least go first, as for one player.
type saveBudget struct {
	count int
	bytes int // beyond it they lose their histories, and so their ranking; beyond twice as much, they go
}

var allSaves = saveBudget{count: 100_000, bytes: 1 << 30}

// Unverifiable is why a save is unranked that has no history.
const Unverifiable = "what was played before it was saved cannot be verified"

// ErrNoSave is the error of asking for one that is not there.
var ErrNoSave = errors.New("that save is no longer on this server")

// SaveKey names a player's save of one run.
type SaveKey struct{ Owner, Run string }

// Save is where a run has got to. One with no Body stands for its removal.
type Save struct {
	SaveKey
	Game, Title, Caption string
	Unranked             string // why, or ""
	SavedAt              int64  // Unix milliseconds
	Ticks                int    // played so far

	// These are opaque here, and left out of a list.
	Body, History []byte
}

const saveColumns = "owner, run, game, title, caption, unranked, saved_at, ticks"

func (s *Save) fields() []any {
	return []any{&s.Owner, &s.Run, &s.Game, &s.Title, &s.Caption, &s.Unranked, &s.SavedAt, &s.Ticks}
}

// Saves returns a player's, the latest first.
func (d *DB) Saves(owner string) ([]Save, error) {
	return collect(d.link, (*Save).fields,
		"SELECT "+saveColumns+" FROM saves WHERE owner = $1 ORDER BY saved_at DESC LIMIT $2", owner, listedSaves)
}

// Save returns one whole.
func (d *DB) Save(key SaveKey) (Save, error) {
	const query = "SELECT " + saveColumns + ", body, history FROM saves WHERE owner = $1 AND run = $2"
	fields := func(s *Save) []any { return append(s.fields(), &s.Body, &s.History) }
	s, err := first(d.link, fields, query, key.Owner, key.Run)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNoSave
	}
	return s, err
}

func writeSave(tx link, s Save) error {
	replaced, err := tx.change("DELETE FROM saves WHERE owner = $1 AND run = $2", s.Owner, s.Run)
	if err != nil || s.Body == nil {
		return err
	}
	err = tx.exec(`INSERT INTO saves (`+saveColumns+`, bytes, body, history)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`,
		s.Owner, s.Run, s.Game, s.Title, s.Caption, s.Unranked, s.SavedAt, s.Ticks, len(s.Body)+len(s.History),
		s.Body, blobOrNull(s.History))
	if err != nil || replaced > 0 {
		return err
	}
	return pruneSaves(tx, s)
}

// pruneSaves makes room for a run's first save.
func pruneSaves(tx link, added Save) error {
	const others = `FROM saves WHERE owner = $1 AND game = $2 AND run != $3`
	const longest = "SELECT run " + others + " ORDER BY ticks DESC, saved_at DESC LIMIT $4"
	err := tx.exec("DELETE "+others+" AND run NOT IN ("+longest+")", added.Owner, added.Game, added.Run, KeptSaves-1)
	if err != nil {
		return err
	}
	return allSaves.enforce(tx, added.SaveKey)
}

// enforce spares the save that has just been added, or no new run could ever be saved.
func (b saveBudget) enforce(tx link, added SaveKey) error {
	isOver, err := first(tx, itself[bool], "SELECT count(*) > $1 OR sum(bytes) > $2 FROM saves", b.count, b.bytes)
	if err != nil || !isOver {
		return err
	}
	const placed = `WITH placed AS (
		SELECT owner, run, sum(bytes) OVER longest AS total, row_number() OVER longest AS place FROM saves
		WINDOW longest AS (ORDER BY (owner = $1 AND run = $2) DESC, ticks DESC, saved_at DESC, owner, run)) `
	err = tx.exec(placed+`UPDATE saves SET history = NULL, bytes = length(body), unranked = $4
		WHERE history IS NOT NULL AND (owner, run) IN (SELECT owner, run FROM placed WHERE total > $3)`,
		added.Owner, added.Run, b.bytes, Unverifiable)
	if err != nil {
		return err
	}
	return tx.exec(placed+`DELETE FROM saves
		WHERE (owner, run) IN (SELECT owner, run FROM placed WHERE place > $3 OR total > $4)`,
		added.Owner, added.Run, b.count, 2*int64(b.bytes))
}

// Saves returns a player's, the latest first, with those that have yet to be written. It may wait.
func (c *Cache) Saves(owner string) (saves []Save, err error) {
	if err = c.checkReachable(); err == nil {
		c.disk.Lock()
		defer c.disk.Unlock()
		saves, err = c.db.Saves(owner)
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for key, waiting := range c.saves {
		if key.Owner == owner {
			saves = slices.DeleteFunc(saves, func(s Save) bool { return s.SaveKey == key })
		}
		if key.Owner == owner && waiting.Body != nil {
			saves = append(saves, *waiting)
		}
	}
	slices.SortStableFunc(saves, latestFirst)
	return saves, err
}

func latestFirst(a, b Save) int { return cmp.Compare(b.SavedAt, a.SavedAt) }

// Save returns one whole. It may wait.
func (c *Cache) Save(key SaveKey) (Save, error) {
	c.mutex.Lock()
	waiting := c.saves[key]
	c.mutex.Unlock()
	switch {
	case waiting == nil:
		c.disk.Lock()
		defer c.disk.Unlock()
		return c.db.Save(key)
	case waiting.Body == nil:
		return Save{}, ErrNoSave
	}
	return *waiting, nil
}

// Save has a save written with the next Commit or Finish.
func (s *Session) Save(save Save) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.next.save = &save
}
