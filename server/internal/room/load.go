package room

// How a room loads its next match, and how edited mods reach it.

import (
	"context"
	cryptorand "crypto/rand"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/server/internal/runner"
	"github.com/perilune-engine/perilune/server/internal/worker"
	"github.com/perilune-engine/perilune/server/storage"
)

// Match returns the match that a newcomer should join, once that has loaded. If the last is over,
// it loads the next. It gives up when ctx ends.
func (r *Room) Match(ctx context.Context) (*Match, error) {
	for {
		if r.isSuspended() {
			<-ctx.Done()
			return nil, context.Cause(ctx)
		}
		match, err := r.currentOrNext(ctx)
		if err != nil {
			return nil, err
		}
		select {
		case <-match.loaded: // only one that is being resumed has yet to
		case <-match.over:
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
		if !match.isOver() && match.loadErr == nil {
			return match, nil
		}
		select {
		case <-match.over:
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
}

func (r *Room) currentOrNext(ctx context.Context) (*Match, error) {
	r.loading.Lock()
	defer r.loading.Unlock()
	if current := r.current.Load(); current != nil && !current.isOver() {
		return current, nil
	}
	match, err := r.loadInTurn(ctx)
	if err != nil {
		return nil, err
	}
	r.adopt(match)
	r.settings.Running.Go(func() { r.startWhenReady(match) })
	return match, nil
}

func (r *Room) loadInTurn(ctx context.Context) (*Match, error) {
	turn, err := r.settings.Loads.awaitTurn(ctx)
	if err != nil {
		return nil, err
	}
	defer turn.end()
	if err := r.settings.Memory.CheckSpace(); err != nil {
		return nil, err
	}
	return r.loadNewestThatWorks()
}

func (r *Room) loadNewestThatWorks() (*Match, error) {
	r.wasReloaded = false
	match, err := r.load(r.newestMods)
	if err == nil {
		r.goodMods = r.newestMods
		return match, nil
	}
	if r.newestMods == r.goodMods || errors.Is(err, errNoMemory) {
		return nil, err
	}
	// The game is half edited. Its last good form is played, and the reload says what is wrong.
	match, err = r.load(r.goodMods)
	if err != nil {
		return nil, err
	}
	r.wasReloaded = true
	match.job.Reload(r.newestMods)
	return match, nil
}

// load tries again if its worker fails, for as long as a match that had started would be.
func (r *Room) load(mods *engine.Library) (*Match, error) {
	for {
		r.mutex.Lock()
		opening := worker.Opening{Spec: r.spec(), Mods: mods, Alone: r.failures.needsOwnWorker()}
		saveKey := storage.SaveKey{Run: cryptorand.Text()}
		if from := r.plan.From; from != nil {
			saveKey, opening.Spec.From, opening.Spec.Earlier = from.key, from.from, from.earlier
		}
		r.mutex.Unlock()
		opening.Spec.Seed = rand.Uint64()
		opening.Spec.Start = time.Now().Unix()
		match := newMatch(r, &journal{
			session:   r.settings.Storage.NewSession(),
			isDurable: r.settings.Journaled,
			saveKey:   saveKey,
			mods:      mods.ListForGame(opening.Spec.Game).IDs(),
		})
		if err := match.open(opening); err != nil {
			return nil, err
		}
		<-match.loaded
		if match.loadErr == nil {
			return match, nil
		}
		match.job.Post(&runner.Stop{})
		failure, isFailure := errors.AsType[*worker.Failure](match.loadErr)
		if !isFailure {
			return nil, match.loadErr
		}
		if err := r.failures.add(failure); err != nil {
			return nil, err
		}
	}
}

// spec needs the mutex held.
func (r *Room) spec() runner.Spec {
	spec := r.settings.Match
	spec.Game = r.plan.Game
	spec.Options = r.plan.Options
	if r.settings.Dev {
		spec.Unranked = "the server is in --dev"
	}
	return spec
}

// adopt makes a match the room's next. The room takes its title and seats, which a reload may have changed.
func (r *Room) adopt(match *Match) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.current.Store(match)
	loaded := match.parent.loaded
	if loaded.Title != r.plan.Title || loaded.Seats != r.plan.Seats {
		r.plan.Title = loaded.Title
		r.plan.Seats = loaded.Seats
		r.announce()
	}
}

// Reload changes the mods of the match that is running, and of those to come.
func (r *Room) Reload(mods *engine.Library) {
	r.loading.Lock()
	defer r.loading.Unlock()
	r.newestMods = mods
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.playing {
		r.wasReloaded = true
		r.current.Load().job.Reload(mods)
	} else {
		r.cancelWaitingMatch() // one that is loaded afresh can be ranked
	}
}
