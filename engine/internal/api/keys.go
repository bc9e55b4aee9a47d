package api

// The events of a path's keys.

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/net/motion"
)

// follower is an entity that has set out on a track with events.
type follower struct {
	entity *entity
	follow motion.Follow
	start  int
}

func (r *Runtime) watchKeys(e *entity) {
	path := r.World.Path(e.Entity)
	keys := r.Set.Catalog.Tracks[path.Follow.Track-1].Keys
	r.vm.Charge(len(keys))
	if f := (follower{e, path.Follow, path.Start}); slices.ContainsFunc(keys, func(k motion.Key) bool { return k.Event != "" }) && (e.follower == nil || *e.follower != f) {
		e.follower = &f
		r.followers = append(r.followers, e.follower)
	}
}

func (r *Runtime) stillFollows(f *follower) bool {
	if f.entity.remains != nil || f.entity.follower != f {
		return false
	}
	path := r.World.Path(f.entity.Entity)
	return path.Follow == f.follow && path.Start == f.start
}

// passKeys emits those that were reached in this tick's motion. Each is emitted at most once a tick, however fast a loop is.
func (r *Runtime) passKeys() {
	r.followers = slices.DeleteFunc(r.followers, func(f *follower) bool { return !r.stillFollows(f) })
	for _, f := range r.followers {
		track, age := &r.Set.Catalog.Tracks[f.follow.Track-1], r.World.Now()-f.start
		payer := &f.entity.spawner.payer
		payer.Ceiling -= int64(len(track.Keys))
		if payer.Account.Spent() > payer.Ceiling {
			continue // it is switched off at the end of the tick
		}
		for _, key := range track.Keys {
			passes := func(age int) float64 {
				const slack = 1e-9
				beyond := float64(float64(age)*f.follow.Rate)/motion.TickRate - key.Time + slack
				if age == 0 || beyond < 0 {
					return 0
				} else if !track.Loop {
					return 1
				}
				return 1 + math.Floor(beyond/track.Seconds())
			}
			if key.Event != "" && passes(age) > passes(age-1) && r.stillFollows(f) {
				r.tasks.Emit(key.Event, f.entity.handle, lua.LNumber(key.ID))
			}
		}
	}
}
