package room

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/server/internal/access"
	"github.com/perilune-engine/perilune/server/storage"
)

// How a room outlasts its server, or passes to another node. All its players are then away.

// Restore makes the room of a journal, and resumes its match. If that fails, the room may close at any moment.
func Restore(stored storage.Journal, mods *engine.Library, settings *Settings) (*Room, error) {
	journal := &journal{session: settings.Storage.ResumeSession(stored), isDurable: true, log: stored.Log}
	r, saved, err := restore(stored.State, mods, settings)
	if err != nil {
		r.keepUnresumed(journal)
		return nil, err
	}
	journal.ranking = saved.Ranking
	journal.mods = saved.Mods
	journal.saveKey.Run = saved.Run
	r.playing = true
	for i, m := range r.members {
		m.seat = &Seat{number: saved.Members[i].Seat} // until keepSeats replaces it
	}
	r.resume(journal, nil)
	return r, nil
}

// RestoreWaiting makes a room that is between matches, from the state in its listing.
func RestoreWaiting(state []byte, mods *engine.Library, settings *Settings) (*Room, error) {
	r, _, err := restore(state, mods, settings)
	r.plan.Continue = "" // the host chooses their save again
	for _, m := range r.members {
		m.guests.unseat()
	}
	return r, err
}

// restore returns a room even with an error, for its log.
func restore(state []byte, mods *engine.Library, settings *Settings) (_ *Room, saved savedRoom, _ error) {
	err := json.Unmarshal(state, &saved)
	if err == nil && len(saved.Members) == 0 {
		err = errors.New("it has no players")
	}
	r := New(saved.Code, Plan{Plan: saved.Plan, Title: saved.Title, Seats: saved.Seats}, mods, settings)
	if err != nil {
		r.cancel()
		return r, saved, fmt.Errorf("its room cannot be read: %w", err)
	}
	r.conduct = saved.Conduct
	for _, player := range saved.Members {
		nobody := &access.Client{Name: player.Name, Key: player.Key, Disconnect: func(error) {}}
		m := newMember(r, nobody, false, player.Ticket)
		m.guests = player.Guests
		m.awayTimer = time.AfterFunc(reconnectAfterRestart, m.Leave)
		r.members = append(r.members, m)
	}
	return r, saved, nil
}

// ListingOf returns a room as a fleet's directory has it, but for its Mods. It changes only as the room does.
func ListingOf(r *Room) *storage.Listing {
	shown, saved := r.Describe(), r.save()
	shown.StartsInMS, shown.CaughtUp = 0, 0
	listing := &storage.Listing{Code: r.ID, Game: shown.Game, IsPublic: !shown.Private}
	if !r.HasDied() {
		listing.FreeSeats = max(0, shown.Seats-shown.Players())
	}
	for _, member := range saved.Members {
		listing.Players = append(listing.Players, member.Key)
	}
	// Neither has a field that can fail.
	listing.Shown, _ = json.Marshal(shown)
	listing.State, _ = json.Marshal(saved)
	return listing
}
