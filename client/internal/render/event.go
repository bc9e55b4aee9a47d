package render

import (
	"maps"
	"math"
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// maxNews is how many records of a table are played in one frame. The rest wait for the next.
	maxNews = 1024
	// staleTicks is the age beyond which a volley was there on joining, and shows no muzzle.
	staleTicks = motion.TickRate / 2
	// maxSeconds is the longest that anything plays, or waits to.
	maxSeconds = 600
	maxShake   = 100 // pixels
)

// news is the records of a table that have been played.
type news map[scene.ID]struct{}

// playNew offers each record to play until it says that it has taken it.
func playNew[T comparable](played news, table *scene.Table[T], play func(scene.ID, *T) (taken bool)) {
	if len(played) > 2*table.Len()+64 {
		maps.DeleteFunc(played, func(id scene.ID, _ struct{}) bool { return table.Get(id) == nil })
	}
	limit := len(played) + maxNews
	for id, record := range table.All() {
		if _, old := played[id]; !old && len(played) < limit && play(id, record) {
			played[id] = struct{}{}
		}
	}
}

// fading is a colour or a strength that dies away.
type fading struct {
	color          scene.Color
	strength       float64
	since, seconds float64
}

// left returns the share that is left at a time.
func (f fading) left(time float64) float64 { return clamp(1-(time-f.since)/f.seconds, 0, 1) }

func (r *Renderer) playEvents() {
	playNew(r.events, &r.view.Scene.Events, func(_ scene.ID, event *scene.Event) bool {
		due := float64(event.Tick) <= r.tick
		if due && (event.Delay > 0 || event.Kind > scene.StruckEvent || r.view.Catalog.Turns) {
			r.schedule(event)
		} else if due {
			r.playEvent(event)
		}
		return due
	})
}

func (r *Renderer) playEvent(event *scene.Event) {
	fade := fading{color: event.Color, since: r.time, seconds: clamp(event.Seconds, 0, maxSeconds)}
	switch event.Kind {
	case scene.EffectEvent:
		r.playEffect(event.Ref, motion.Pose{Position: event.Position, Angle: event.Angle}, event.Amount, event.Entity)
	case scene.SoundEvent:
		at := event.Position
		if r.view.Catalog.Camera != nil && !event.Placed {
			at = r.eye.at
		}
		r.playSound(event.Ref, at, event.Amount, event.Pitch)
	case scene.TextEvent:
		r.addCaption(event)
	case scene.FlashEvent:
		r.flashes[event.Entity] = fade
	case scene.ShakeEvent:
		r.startShake(event.Amount, fade.seconds)
	case scene.GlareEvent:
		r.glare = fade
	}
}

func (r *Renderer) playMuzzles() {
	playNew(r.volleys, &r.view.Scene.Volleys, func(id scene.ID, volley *scene.Volley) bool {
		age, bullet := r.tick-float64(volley.Start), r.view.Catalog.Bullets.At(volley.Bullet)
		// A pattern of several volleys has one muzzle.
		if bullet == nil || volley.First != 0 || age < 0 || age > staleTicks || r.view.WasCued(id) {
			return age >= 0
		}
		pose, on := motion.Pose{Position: volley.Origin, Angle: volley.Angle}, scene.ID(0)
		if id >= scene.FirstLocalID { // it is a cue's, so the flash stays with the player's entity
			fired, _ := r.view.Pose(r.own, float64(volley.Start))
			pose.Position, on = pose.Position.Sub(fired.Position), r.own
		}
		r.playEffect(bullet.Muzzle, pose, 1, on)
		return true
	})
}

// startShake does not let a tremor cut a quake short.
func (r *Renderer) startShake(pixels, seconds float64) {
	pixels = clamp(pixels, 0, maxShake)
	if pixels > r.shake.strength*r.shake.left(r.time) {
		r.shake = fading{strength: pixels, since: r.time, seconds: seconds}
	}
}

// shakeOffset follows the time, and so looks alike at any frame rate.
func (r *Renderer) shakeOffset() motion.Vec {
	reach := r.shake.strength * r.shake.left(r.time)
	return motion.Vec{X: math.Round(reach * math.Cos(97*r.time)), Y: math.Round(reach * math.Sin(71*r.time))}
}

func (r *Renderer) dropFinished() {
	r.particles = slices.DeleteFunc(r.particles, func(p particle) bool { return r.time >= p.since+p.life })
	r.captions = slices.DeleteFunc(r.captions, func(c caption) bool { return c.left(r.time) == 0 })
	maps.DeleteFunc(r.flashes, func(_ scene.ID, f fading) bool { return f.left(r.time) == 0 })
}
