package room

// When a room's match starts, and how it ends or is cancelled. A room is playing from the moment that it posts
// Start until its runner sends Ended, and its current match is over only while it is not playing.

import (
	"slices"
	"time"

	"github.com/perilune-engine/perilune/server/internal/crash"
	"github.com/perilune-engine/perilune/server/internal/runner"
)

const (
	// countdown is how long a host who is ready waits for the others, who can still join later.
	countdown = 30 * time.Second
	// readinessPoll is how soon the countdown's end, or someone's leaving, starts a match. A join does so at once.
	readinessPoll = 20 * time.Millisecond
)

// startWhenReady returns once a match has started, or is over.
func (r *Room) startWhenReady(match *Match) {
	defer crash.Contain(r.log, "the match crashed", r.closeAsCrashed)
	poll := time.NewTicker(readinessPoll)
	defer poll.Stop()
	for {
		select {
		case <-poll.C:
		case <-match.over:
			return
		}
		if waiting := r.startIfReady(match); !waiting {
			return
		}
	}
}

// startIfReady starts a match, or sets the countdown. It tells whether the match is still waiting.
func (r *Room) startIfReady(match *Match) (waiting bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.playing || r.suspended || match.isOver() {
		return false
	}
	host := r.host()
	hostIsReady := host != nil && !r.waitsFor(host)
	hasPlayer := slices.ContainsFunc(r.members, func(m *Member) bool { return m.playsIn(match) })
	allAreReady := !slices.ContainsFunc(r.members, r.waitsFor)
	isCounting := !r.startsAt.IsZero()
	switch {
	case !hostIsReady || !hasPlayer || r.settings.Draining.Load():
		r.setCountdown(time.Time{})
	case allAreReady || isCounting && time.Now().After(r.startsAt):
		r.playing = true
		r.notice = ""
		r.plan.From, r.plan.Continue = nil, ""
		r.startsAt = time.Time{}
		r.announce()
		match.job.Post(&runner.Start{})
		return false
	case !isCounting:
		r.setCountdown(time.Now().Add(countdown))
	}
	return true
}

// waitsFor is true even of those who are away, so that reloading a page does not start the match.
// One who has dropped while hidden may be gone for minutes, and can join later.
func (r *Room) waitsFor(m *Member) bool {
	return r.plan.WaitForReady && !m.ready && !m.spectator && !m.isKeptLong()
}

// setCountdown takes the zero time for none. The mutex is held.
func (r *Room) setCountdown(startsAt time.Time) {
	if !startsAt.Equal(r.startsAt) {
		r.startsAt = startsAt
		r.announce()
	}
}

// cancelWaitingMatch makes the members ask for the next, which is loaded afresh. The mutex is held.
func (r *Room) cancelWaitingMatch() {
	if match := r.current.Load(); match != nil && !match.isOver() {
		r.setCountdown(time.Time{})
		match.markOver()
		match.job.Post(&runner.Stop{})
	}
}

// endMatch does nothing to a match that is over already.
func (r *Room) endMatch(match *Match) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if match.isOver() {
		return
	}
	r.playing = false
	r.resuming = false
	r.startsAt = time.Time{}
	for _, m := range r.members {
		m.ready = false
	}
	r.announce()
	match.markOver()
}
