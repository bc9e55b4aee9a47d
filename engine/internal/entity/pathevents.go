package entity

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/loader"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/task"
	"github.com/perilune-engine/perilune/engine/internal/world"
	"github.com/perilune-engine/perilune/net/motion"
)

// PathEvents emits the events of a path's keys, as the entities that follow it reach them.
type PathEvents struct {
	followers []*follower

	vm     *sandbox.VM
	world  *world.World
	tasks  *task.Scheduler
	loaded *loader.Loaded
}

// follower is an entity that has set out on a track with events.
type follower struct {
	entity    *Entity
	follow    motion.Follow
	startTick int
}

// Watch is given an entity that has just begun to follow a track.
func (p *PathEvents) Watch(e *Entity) {
	path := p.world.Transforms.Path(e.Entity)
	keys := p.loaded.Set.Catalog.Tracks[path.Follow.Track-1].Keys
	p.vm.Charge(len(keys))
	f := follower{entity: e, follow: path.Follow, startTick: path.Start}
	hasEvents := slices.ContainsFunc(keys, func(k motion.Key) bool { return k.Event != "" })
	watched := e.follower != nil && *e.follower == f
	if hasEvents && !watched {
		e.follower = &f
		p.followers = append(p.followers, e.follower)
	}
}

func (p *PathEvents) stillFollows(f *follower) bool {
	if !f.entity.Alive() || f.entity.follower != f {
		return false
	}
	path := p.world.Transforms.Path(f.entity.Entity)
	return path.Follow == f.follow && path.Start == f.startTick
}

// Emit emits the events of the keys that were reached in this tick's motion: each at most once, however fast a loop is.
func (p *PathEvents) Emit() {
	p.followers = slices.DeleteFunc(p.followers, func(f *follower) bool { return !p.stillFollows(f) })
	for _, f := range p.followers {
		track := &p.loaded.Set.Catalog.Tracks[f.follow.Track-1]
		payer := &f.entity.Spawner.Payer
		payer.Ceiling -= int64(len(track.Keys))
		if payer.Account.Spent() > payer.Ceiling {
			continue // it is switched off at the end of the tick
		}
		age := p.world.Now() - f.startTick
		for i := range track.Keys {
			key := &track.Keys[i]
			if key.Event != "" && f.passes(track, key, age) > f.passes(track, key, age-1) && p.stillFollows(f) {
				p.tasks.Emit(key.Event, f.entity.Handle(), lua.LNumber(key.ID))
			}
		}
	}
}

// passes returns how often the follower has reached a key, some ticks after it set out.
func (f *follower) passes(track *motion.Track, key *motion.Key, age int) float64 {
	const slack = 1e-9
	beyond := float64(float64(age)*f.follow.Rate)/motion.TickRate - key.Time + slack
	switch {
	case age == 0 || beyond < 0:
		return 0
	case !track.Loop:
		return 1
	}
	return 1 + math.Floor(beyond/track.Seconds())
}
