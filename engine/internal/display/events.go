// Package display keeps what is only shown or heard, and changes nothing in the match: the HUD, effects and
// notices. It gives their records ids in the scene, and takes them out again.
package display

import (
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Events sends players what happens once: effects, sounds and the like.
type Events struct {
	scene  *scene.Scene
	lastID scene.ID

	// The beats of a game with turns delay what follows them in the same tick.
	delay    int
	beatTick int
}

// NewEvents returns one that writes to a scene.
func NewEvents(s *scene.Scene) *Events { return &Events{scene: s} }

// Send adds an event to the scene as it is.
func (e *Events) Send(to scene.Audience, event scene.Event) {
	e.scene.Events.SetFor(to, e.scene.Events.NextID(&e.lastID), event)
}

// Play sends an event of the present tick, to be played after that tick's beats so far.
func (e *Events) Play(to scene.Audience, event scene.Event, now int) {
	event.Tick = now
	event.Delay = e.delayAt(now)
	// Whole pixels are half the bytes, and nobody sees the difference.
	event.Position = motion.Vec{X: float64(int(event.Position.X)), Y: float64(int(event.Position.Y))}
	e.Send(to, event)
}

// Beat makes all that is played after it in the present tick come some ticks later.
func (e *Events) Beat(ticks, now int) {
	e.delay = min(e.delayAt(now)+ticks, scene.MaxLife)
	e.beatTick = now
}

func (e *Events) delayAt(now int) int {
	if e.beatTick != now {
		return 0
	}
	return e.delay
}
