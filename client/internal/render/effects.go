package render

import (
	"cmp"
	"maps"
	"math/rand/v2"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// maxNewRecords is how many records of a table are played in one frame. The rest wait for the next.
	maxNewRecords = 1024
	// staleTicks is the age beyond which a volley was there on joining, and shows no muzzle.
	staleTicks = motion.TickRate / 2
	// maxSeconds is the longest that anything plays, or waits to.
	maxSeconds = 600
	// effectShakeSeconds is how long an effect's shake takes to die away.
	effectShakeSeconds = 0.35
)

// effects plays each of the scene's events once, and owns the short-lived things that they start.
type effects struct {
	playedEvents, playedVolleys playedSet

	sequence  sequence
	particles particleSystem
	captions  captions
	flashes   map[scene.ID]fade
	shake     shake
	glare     fade
}

// newEffects takes the seeds of the particles' random numbers.
func newEffects(seed1, seed2 uint64) effects {
	return effects{
		playedEvents:  playedSet{},
		playedVolleys: playedSet{},
		particles:     particleSystem{random: rand.New(rand.NewPCG(seed1, seed2))},
		flashes:       map[scene.ID]fade{},
	}
}

// playedSet is the records of a table that have been played.
type playedSet map[scene.ID]struct{}

// playNew calls play for each record that is not in the set, and adds those for which it returns true.
func playNew[T comparable](played playedSet, table *scene.Table[T], play func(scene.ID, *T) (done bool)) {
	if len(played) > 2*table.Len()+64 {
		maps.DeleteFunc(played, func(id scene.ID, _ struct{}) bool { return table.Get(id) == nil })
	}
	limit := len(played) + maxNewRecords
	for id, record := range table.All() {
		if _, old := played[id]; old || len(played) >= limit {
			continue
		}
		if done := play(id, record); done {
			played[id] = struct{}{}
		}
	}
}

func (e *effects) skipBefore(s *scene.Scene, tick float64) {
	for id, event := range s.Events.All() {
		if float64(event.Tick) < tick {
			e.playedEvents[id] = struct{}{}
		}
	}
	for id, volley := range s.Volleys.All() {
		if float64(volley.Start) < tick {
			e.playedVolleys[id] = struct{}{}
		}
	}
}

// update drops what has finished, and plays the events that are due.
func (e *effects) update(f *frame) {
	e.particles.dropFinished(f.time)
	e.captions.dropFinished(f.time)
	maps.DeleteFunc(e.flashes, func(_ scene.ID, flash fade) bool { return flash.remaining(f.time) == 0 })

	playNew(e.playedEvents, &f.view.Scene.Events, func(_ scene.ID, event *scene.Event) bool {
		due := float64(event.Tick) <= f.tick
		sequenced := event.Delay > 0 || event.Kind > scene.StruckEvent || f.view.Catalog.Turns
		if due && sequenced {
			e.sequence.schedule(event, f.tick)
		} else if due {
			e.playEvent(f, event)
		}
		return due
	})
	e.sequence.update(f, e.playEvent)
}

func (e *effects) playEvent(f *frame, event *scene.Event) {
	fading := fade{color: event.Color, since: f.time, seconds: canvas.Clamp(event.Seconds, 0, maxSeconds)}
	switch event.Kind {
	case scene.EffectEvent:
		pose := motion.Pose{Position: event.Position, Angle: event.Angle}
		e.playEffect(f, event.Ref, pose, event.Amount, event.Entity)
	case scene.SoundEvent:
		at := event.Position
		if f.view.Catalog.Camera != nil && !event.Placed {
			at = f.camera.Centre()
		}
		playSound(f, event.Ref, at, event.Amount, event.Pitch)
	case scene.TextEvent:
		e.captions.add(event, f.time)
	case scene.FlashEvent:
		e.flashes[event.Entity] = fading
	case scene.ShakeEvent:
		e.shake.start(event.Amount, fading.seconds, f.time)
	case scene.GlareEvent:
		e.glare = fading
	}
}

// playEffect plays an effect of the catalog. With an anchor, the pose is relative to that entity.
func (e *effects) playEffect(f *frame, ref scene.Ref, pose motion.Pose, scale float64, anchor scene.ID) {
	effect := f.view.Catalog.Effects.At(ref)
	anchorPose, anchorFound := f.pose(anchor)
	if effect == nil || anchor != 0 && !anchorFound {
		return
	}
	at := anchorPose.Position.Add(pose.Position)
	playSound(f, effect.Sound, at, 1, cmp.Or(effect.Pitch, 1))
	_, nearness := f.nearestCamera(at)
	e.shake.start(effect.Shake*nearness, effectShakeSeconds, f.time)
	e.particles.emit(f, effect.Particles, emitter{pose, scale, anchor, anchorPose.Position})
}

// playMuzzles plays the muzzle effect of each volley that has just been fired.
func (e *effects) playMuzzles(f *frame) {
	playNew(e.playedVolleys, &f.view.Scene.Volleys, func(id scene.ID, volley *scene.Volley) bool {
		age := f.tick - float64(volley.Start)
		bullet := f.view.Catalog.Bullets.At(volley.Bullet)
		// A pattern of several volleys has one muzzle.
		fromMuzzle := volley.First == 0 && !volley.IsRebound()
		if bullet == nil || !fromMuzzle || age < 0 || age > staleTicks || f.view.WasCued(id) {
			return age >= 0
		}
		pose := motion.Pose{Position: volley.Origin, Angle: volley.Angle}
		var anchor scene.ID
		if id >= scene.FirstLocalID { // a cue has fired it, so the flash stays with the player's entity
			anchor = f.steeredBy(scene.LocalPlayerOf(id))
			shooter, _ := f.view.Pose(anchor, float64(volley.Start))
			pose.Position = pose.Position.Sub(shooter.Position)
		}
		e.playEffect(f, bullet.Muzzle, pose, 1, anchor)
		return true
	})
}

func (e *effects) drawGlare(c *canvas.Canvas, f *frame) {
	opacity := e.glare.remaining(f.time) * f.comfort.flashStrength()
	c.Fill(canvas.Screen(), canvas.TintOf(e.glare.color).Faded(opacity))
}

// fade is a colour that dies away.
type fade struct {
	color          scene.Color
	since, seconds float64
}

// remaining falls from 1 to 0 as the time passes.
func (f fade) remaining(time float64) float64 { return canvas.Clamp(1-(time-f.since)/f.seconds, 0, 1) }
