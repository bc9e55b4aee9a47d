package storage

// What a match's write does to an entry. Unranked play must not change what a stranger's ranked match reads, and
// ranked play must not cost a stranger the unranked run that they have yet to finish.

import (
	"slices"
	"strings"
)

const (
	// removed is the UnrankedValue of a key that only unranked play has removed. No value is stored as this.
	removed = "null"
	// superseded starts UnrankedPlayers once a stranger's ranked match has written. The unranked value is then no
	// longer the latest, and so is for those players alone.
	superseded = "only "
)

type editKind int

const (
	rankedWrite editKind = iota
	unrankedWrite
	ownRemoval // by an unranked match, of a key that names one of its players
	runEnd
)

// edit is one thing that a match does to one key.
type edit struct {
	kind    editKind
	value   string // "" removes the key
	players string // the match's, as in Entry
	day     int
}

// editOf returns one of the update's writes.
func (u *update) editOf(key StoreKey, value string, day int) edit {
	e := edit{kind: unrankedWrite, value: value, players: u.players, day: day}
	isNamed := func(player string) bool { return strings.Contains(key.Key, player) }
	switch {
	case !u.unranked:
		e.kind = rankedWrite
	case value == "" && slices.ContainsFunc(strings.Fields(u.players), isNamed):
		e.kind = ownRemoval
	}
	return e
}

func (e edit) applyTo(entry Entry) Entry {
	switch e.kind {
	case rankedWrite:
		return e.writeRanked(entry)
	case unrankedWrite:
		return e.writeUnranked(entry)
	case runEnd:
		return e.endRun(entry)
	}
	return Entry{}
}

func (e edit) writeRanked(entry Entry) Entry {
	if entry.UnrankedPlayers == "" || entry.isOfAny(e.players) {
		return rankedEntry(e.value, e.day)
	}
	entry.Value = e.value
	entry.UnrankedPlayers = superseded + strings.TrimPrefix(entry.UnrankedPlayers, superseded)
	entry.Day = e.day
	return entry
}

func (e edit) writeUnranked(entry Entry) Entry {
	value := e.value
	if value == "" && entry.Value == "" {
		return Entry{}
	}
	if value == "" {
		value = removed
	}
	return Entry{Value: entry.Value, UnrankedValue: value, UnrankedPlayers: e.players, Day: e.day}
}

func (e edit) endRun(entry Entry) Entry {
	switch {
	case !entry.isOfAny(e.players): // a stranger's run has written since
	case entry.isSuperseded():
		return rankedEntry(entry.Value, entry.Day)
	default:
		entry.UnrankedPlayers = ""
	}
	return entry
}

func rankedEntry(value string, day int) Entry {
	if value == "" {
		return Entry{}
	}
	return Entry{Value: value, Day: day}
}

func (e Entry) isSuperseded() bool { return strings.HasPrefix(e.UnrankedPlayers, superseded) }

// isOfAny tells whether the unranked value is of an unfinished run of one of some players.
func (e Entry) isOfAny(players string) bool {
	owners := strings.Fields(strings.TrimPrefix(e.UnrankedPlayers, superseded))
	return slices.ContainsFunc(strings.Fields(players), func(key string) bool { return slices.Contains(owners, key) })
}

// withEdits returns a new list. It has only the last edit of each kind, to stay short while a database is away.
func withEdits(list []edit, later ...edit) []edit {
	list = slices.Clone(list)
	for _, e := range later {
		list = slices.DeleteFunc(list, func(earlier edit) bool { return earlier.kind == e.kind })
		list = append(list, e)
	}
	return list
}
