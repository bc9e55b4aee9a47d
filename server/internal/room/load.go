package room

// How a room loads its next match, and how edited mods reach it.

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/server/internal/runner"
)

// Match returns the match that a newcomer should join. If the last is over, it loads the next, unless ctx ends first.
func (r *Room) Match(ctx context.Context) (*Match, error) {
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
	r.settings.Running.Go(match.run)
	r.settings.Running.Go(func() { r.startWhenReady(match) })
	return match, nil
}

func (r *Room) loadInTurn(ctx context.Context) (*Match, error) {
	if err := r.settings.Loads.awaitTurn(ctx); err != nil {
		return nil, err
	}
	defer r.settings.Loads.endTurn()
	if err := r.settings.Memory.CheckSpace(); err != nil {
		return nil, err
	}
	match, err := r.loadNewestThatWorks()
	if err != nil {
		return nil, err
	}
	if err := match.parent.memory.open(match.parent.loaded.Memory); err != nil {
		match.discard()
		return nil, err
	}
	return match, nil
}

func (r *Room) loadNewestThatWorks() (*Match, error) {
	spec := r.nextSpec()
	match, err := loadMatch(r, spec, r.newestMods)
	if err == nil {
		r.goodMods = r.newestMods
		return match, nil
	}
	if r.newestMods == r.goodMods {
		return nil, err
	}
	// The game is half edited. Its last good form is played, and the reload says what is wrong.
	match, err = loadMatch(r, spec, r.goodMods)
	if err != nil {
		return nil, err
	}
	match.reload(r.newestMods)
	return match, nil
}

func (r *Room) nextSpec() runner.Spec {
	plan := r.Describe().Plan
	spec := r.settings.Match
	spec.Game = plan.Game
	spec.Options = plan.Options
	spec.Seed = rand.Uint64()
	spec.Start = time.Now().Unix()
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
		r.current.Load().reload(mods)
	} else {
		r.cancelWaitingMatch() // one that is loaded afresh can be ranked
	}
}
