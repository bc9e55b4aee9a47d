package scene

import (
	"hash/fnv"
	"math"
	"sort"
)

// AnimationID stands for an animation's name, in any sprite and across reloads. Zero is none.
type AnimationID uint32

// AnimationNamed returns the id of a name, or for "", none.
func AnimationNamed(name string) AnimationID {
	if name == "" {
		return 0
	}
	hash := fnv.New32a()
	hash.Write([]byte(name))
	return AnimationID(max(1, hash.Sum32()))
}

// MaxAnimations is the most in one Sprite.
const MaxAnimations = 256

// Animation is a run of a sprite's frames, which are counted from 0.
type Animation struct {
	ID   AnimationID `json:"id"`
	Name string      `json:"name"`
	From int         `json:"from"`
	To   int         `json:"to"`
	FPS  float64     `json:"fps,omitempty"` // without it, the sprite's Ends hold
	// Reverse starts at To. With PingPong, each pass goes the other way, and leaves out the frame that the last ended on.
	Reverse  bool `json:"reverse,omitempty"`
	PingPong bool `json:"ping_pong,omitempty"`
	// Passes is how many there are until it stays on its last frame. With 0 there is no end.
	Passes int `json:"passes,omitempty"`
}

// Animation returns one of the sprite's, or nil.
func (s *Sprite) Animation(id AnimationID) *Animation {
	for i := range min(len(s.Animations), MaxAnimations) {
		if s.Animations[i].ID == id {
			return &s.Animations[i]
		}
	}
	return nil
}

// Once returns the animation with an end: one that had none stops after a cycle.
func (a Animation) Once() Animation {
	if a.Passes == 0 {
		a.Passes = 1
		if a.PingPong {
			a.Passes = 2
		}
	}
	return a
}

// timeline is an animation's frames in the order of its first pass, as steps from 0 to last.
type timeline struct {
	*Animation
	ends []int
	last int
}

func (s *Sprite) timeline(a *Animation) timeline {
	return timeline{a, s.Ends, max(0, min(a.To-a.From, MaxRef))}
}

// start returns the milliseconds at which a step begins, or for the one after the last, at which the pass ends.
func (t timeline) start(step int) float64 {
	switch {
	case t.FPS > 0:
		return float64(step) * 1000 / t.FPS
	case t.Reverse:
		return t.frameStart(t.To+1) - t.frameStart(t.To+1-step)
	}
	return t.frameStart(t.From+step) - t.frameStart(t.From)
}

func (t timeline) frameStart(frame int) float64 {
	if frame < 1 || frame > len(t.ends) {
		return 0
	}
	return float64(t.ends[frame-1])
}

func (t timeline) turnsBack() bool { return t.PingPong && t.last > 0 }

// cycle returns the milliseconds after which it repeats.
func (t timeline) cycle() float64 {
	if t.turnsBack() {
		return t.start(t.last+1) + t.start(t.last) - t.start(1)
	}
	return t.start(t.last + 1)
}

// length returns the milliseconds that it lasts, or without an end, its cycle.
func (t timeline) length() float64 {
	cycles := float64(float64(t.Passes/2) * t.cycle())
	switch {
	case t.Passes == 0:
		return t.cycle()
	case !t.turnsBack():
		return float64(t.Passes) * t.cycle()
	case t.Passes%2 == 1:
		return cycles + t.start(t.last+1)
	}
	return cycles + t.start(1)
}

// Seconds returns how long an animation lasts, or if it has no end, how long a cycle does.
func (s *Sprite) Seconds(a *Animation) float64 { return s.timeline(a).length() / 1000 }

// FrameAt returns the frame that an animation shows some seconds after its start, and whether it is over.
func (s *Sprite) FrameAt(a *Animation, seconds float64) (frame int, isOver bool) {
	const slack = 1e-6 // so that rounding never holds a frame for a tick longer
	t := s.timeline(a)
	time := float64(seconds*1000) + slack
	isOver = a.Passes > 0 && time >= t.length()
	if isOver {
		time = t.length() - slack
	}
	if cycle := t.cycle(); cycle > 0 {
		time -= float64(cycle * math.Floor(time/cycle))
	}
	if back := time - t.start(t.last+1); back >= 0 {
		time = t.start(t.last) - back
	}
	step := sort.Search(t.last, func(step int) bool { return t.start(step+1) > time })
	if a.Reverse {
		return a.To - step, isOver
	}
	return a.From + step, isOver
}
