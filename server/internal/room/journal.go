package room

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/runner"
	"github.com/perilune-engine/perilune/server/storage"
)

// maxJournalBytes is the most that is kept of one match: a week of it, or an input log that is full.
const maxJournalBytes = 64 << 20

// journal is what outlasts the runner of a match: its log so far, and its session with storage.
// It belongs to the goroutine that hands on that runner's events, and passes to the next runner's.
type journal struct {
	session   *storage.Session
	isDurable bool // it is written to the disk too

	log     []byte // nil before the first tick, and once it is too large
	ranking runner.Ranking
	saveKey storage.SaveKey
	mods    []string // the ids of all that it has been given
	state   []byte   // as it was last written
}

// savedRoom is the state of a journal. It is stored, as JSON.
type savedRoom struct {
	Code    string         `json:"code"`
	Plan    protocol.Plan  `json:"plan"`
	Title   string         `json:"title"`
	Seats   int            `json:"seats"`
	Members []savedMember  `json:"members"`
	Ranking runner.Ranking `json:"ranking"`
	Mods    []string       `json:"mods"`
	Run     string         `json:"run"` // under which it is saved
	Conduct conduct        `json:"conduct,omitzero"`
}

// savedMember is a player. Spectators have no place to keep.
type savedMember struct {
	runner.Player
	Ticket string `json:"ticket"`
	Seat   int    `json:"seat"` // 0 if they have none yet
	Guests guests `json:"guests,omitzero"`
}

// commit hands a tick's writes and its part of the journal to storage, together.
func (j *journal) commit(event *runner.Commit, r *Room) {
	j.ranking = event.Ranking
	change := storage.JournalChange{Part: event.Journal, IsWhole: event.IsWhole}
	if event.IsWhole {
		j.log = slices.Clone(event.Journal)
	} else if j.log != nil {
		j.log = append(j.log, event.Journal...)
	}
	switch {
	case len(j.log) > maxJournalBytes:
		r.log.Warn("the match can no longer be resumed, as its journal is too large")
		j.log = nil
		change = storage.JournalChange{Remove: true}
	case j.log == nil || !j.isDurable:
		change = storage.JournalChange{}
	default:
		change.Room, change.State = r.ID, j.newState(r)
	}
	j.session.Commit(storageStatus(event.Status), change)
}

// newState returns nil if the state is as it was last written.
func (j *journal) newState(r *Room) []byte {
	saved := r.save()
	saved.Ranking = j.ranking
	saved.Mods = j.mods
	saved.Run = j.saveKey.Run
	state, _ := json.Marshal(saved) // it has no field that can fail
	if bytes.Equal(state, j.state) {
		return nil
	}
	j.state = state
	return state
}

// remove is for a match that will not go on.
func (j *journal) remove() {
	j.log = nil
	j.session.ChangeJournal(storage.JournalChange{Remove: true})
}

// end writes a match's last tick, and any score, in the transaction that removes its journal.
func (j *journal) end(ended *runner.Ended, notify func(storage.RunReport)) {
	j.log = nil
	if ended.Outcome == "" {
		j.session.Commit(storageStatus(ended.Status), storage.JournalChange{Remove: true})
		return
	}
	match := storage.FinishedMatch{
		MatchStatus: storageStatus(ended.Status),
		Game:        ended.Game,
		Options:     ended.Board,
		MostSeated:  ended.MostSeated,
		Score:       ended.Score,
		Outcome:     ended.Outcome,
		Ticks:       ended.Ticks,
		InputLog:    ended.InputLog,
		SavedAs:     j.saveKey.Run,
	}
	for _, mod := range ended.Mods {
		match.Mods = append(match.Mods, storage.Mod{ID: mod.ID, Version: mod.Version, Hash: mod.Hash})
	}
	j.session.Finish(match, notify)
}

func storageStatus(status runner.Status) storage.MatchStatus {
	converted := storage.MatchStatus{Scored: status.Scored, Unranked: status.Unranked}
	for _, player := range status.Players {
		converted.Players = append(converted.Players, storage.Player(player))
	}
	return converted
}

func (r *Room) save() savedRoom {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.suspended {
		return r.asSuspended
	}
	return r.snapshot()
}

// snapshot needs the mutex held.
func (r *Room) snapshot() savedRoom {
	saved := savedRoom{Code: r.ID, Plan: r.plan.Plan, Title: r.plan.Title, Seats: r.plan.Seats}
	saved.Conduct = conduct{Mutes: r.conduct.Mutes, Barred: r.conduct.Barred} // neither is changed in place
	for _, m := range r.members {
		if !m.spectator {
			seat := m.seatNumber(r.current.Load())
			saved.Members = append(saved.Members, savedMember{m.player(), m.ticket, seat, m.guests})
		}
	}
	return saved
}
