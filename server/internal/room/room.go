// Package room runs matches in real time, one after another. Each match has a
// goroutine of its own, which never waits for a socket, a disk or the log.
package room

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"sync"

	"github.com/perilune-engine/perilune/engine"
)

// Settings is what a room plays.
type Settings struct {
	Library *engine.Library
	Setup   engine.Setup // each match gets a seed of its own
	Log     *slog.Logger
	// Save takes the input log of a match that is over, if Setup.Record is set. It must not wait.
	Save func(inputLog []byte)
}

// Room is a place to play. Any goroutine may use it.
type Room struct {
	settings Settings
	ctx      context.Context
	stop     context.CancelFunc
	running  sync.WaitGroup

	choosing sync.Mutex
	current  *Match
	newest   *engine.Library // settings has the last that could start a match
}

// Open loads a room's first match, and so finds out whether its game can be played.
// The room must be closed.
func Open(settings Settings) (*Room, error) {
	r := &Room{settings: settings, newest: settings.Library}
	r.ctx, r.stop = context.WithCancel(context.Background())
	if _, err := r.Match(); err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

// Match returns the match that a newcomer should join. If the last is over, it loads the next.
func (r *Room) Match() (*Match, error) {
	r.choosing.Lock()
	defer r.choosing.Unlock()
	if r.current != nil && !r.current.isOver() {
		return r.current, nil
	}
	settings := r.settings
	settings.Library, settings.Setup.Seed = r.newest, rand.Uint64()
	match, err := newMatch(settings)
	if err != nil && r.newest != r.settings.Library {
		// The game is half edited. Its last good form is played, and the reload says what is wrong.
		settings.Library = r.settings.Library
		if match, err = newMatch(settings); err == nil {
			match.offer(r.newest)
		}
	}
	if err != nil {
		return nil, err
	}
	r.settings.Library = settings.Library
	r.current = match
	r.running.Go(func() { match.run(r.ctx) })
	return match, nil
}

// Reload changes the mods of the match that is running, and of those to come.
func (r *Room) Reload(library *engine.Library) {
	r.choosing.Lock()
	defer r.choosing.Unlock()
	r.newest = library
	r.current.offer(library)
}

// Close waits until every seat has been left and every match has stopped.
func (r *Room) Close() {
	r.stop()
	r.running.Wait()
}
