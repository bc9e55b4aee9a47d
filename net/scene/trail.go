package scene

// An entity that a script moves tick by tick has no formula, so the scene holds a forecast of it, which the
// engine renews whenever it goes wrong. A player's client puts each forecast into effect a fixed delay after it
// was made, rather than as it arrives. What they see then does not depend on jitter or on a lost packet, and
// the server can work out the same picture to judge their touches by.

import "github.com/perilune-engine/perilune/net/motion"

const (
	// MaxReach is the most ticks ahead for which a forecast claims to be good.
	MaxReach = MaxGrace + leastFade/2
	// CurveTicks is how soon a forecast that accelerates is renewed.
	// One that is overdue halts, as it would soon be far out.
	CurveTicks = 16

	// A forecast takes over from the last in so many ticks: more for a large correction.
	leastFade, mostFade = 4, 20
	fadePixelsPerTick   = 20
	// TrailTicks is for how long a forecast can still show after the next was made.
	TrailTicks = MaxGrace + mostFade
)

// Trail is the latest bodies of a scripted entity, oldest first.
type Trail struct{ steps []step }

type step struct {
	path     motion.Path
	scripted bool
	reach    float64
	made     float64 // the tick
	arrived  float64 // the tick that the viewer was showing when it arrived
	jumps    bool    // it was put there, and did not travel
}

func stepOf(body *Body) step {
	return step{path: body.Path, scripted: body.Scripted, reach: float64(body.Reach)}
}

// Add appends the body that an entity has had since a tick. Arrived is the tick that a viewer was then showing, or 0.
func (t *Trail) Add(body *Body, made int, arrived float64, tracks []motion.Track) {
	next := stepOf(body)
	next.made, next.arrived = float64(made), arrived
	if len(t.steps) > 0 {
		last := &t.steps[len(t.steps)-1]
		way := next.at(next.made, tracks).Position.Sub(last.at(next.made, tracks).Position)
		// After a long gap on a full line, a forecast is far out without any jump.
		mayHaveDrifted := last.scripted && isSet(last.path.Accel) && next.made-last.made > CurveTicks
		next.jumps = way.Len() > JumpPixels && !mayHaveDrifted
	}
	t.steps = append(t.steps, next)
}

// Forget drops what no longer shows from a tick on, to a viewer with a delay of up to so many ticks.
func (t *Trail) Forget(tick, delay float64) {
	over := 0
	for over+1 < len(t.steps) && tick >= t.steps[over+1].begins(delay)+mostFade {
		over++
	}
	// Waiting for a few saves moving the rest each time.
	if over >= 4 {
		t.steps = t.steps[:copy(t.steps, t.steps[over:])]
	}
}

func (s *step) begins(delay float64) float64 { return max(s.made+delay, s.arrived) }

// Shown returns the pose, relative to its anchor, that a viewer with a delay sees at a tick.
func (t *Trail) Shown(tick, delay float64, tracks []motion.Track) motion.Pose {
	last := t.steps[0].shown(tick, delay, tracks)
	pose := last
	for i := 1; i < len(t.steps); i++ {
		s := &t.steps[i]
		elapsed := tick - s.begins(delay)
		if elapsed <= 0 {
			break
		}
		next := s.shown(tick, delay, tracks)
		if s.jumps {
			pose, last = next, next
			continue
		}
		share := 1.0
		if elapsed < mostFade {
			share = min(1, elapsed/t.fade(i, delay, tracks))
		}
		pose.Position = pose.Position.Add(next.Position.Sub(last.Position).Scale(share))
		pose.Angle += float64(motion.Wrap(next.Angle-last.Angle) * share)
		last = next
	}
	return pose
}

// fade returns the ticks that a step takes to replace the one before.
func (t *Trail) fade(i int, delay float64, tracks []motion.Track) float64 {
	last, next := &t.steps[i-1], &t.steps[i]
	begins := next.begins(delay)
	correction := next.shown(begins, delay, tracks).Position.Sub(last.shown(begins, delay, tracks).Position)
	// Smooth motion is renewed seldom, and each correction is spread until the next.
	spread := min(next.made-last.made, leastFade+next.reach)
	return max(leastFade, min(max(spread, correction.Len()/fadePixelsPerTick), mostFade))
}

// Was returns the pose that the scene gave at a tick.
func (t *Trail) Was(tick float64, tracks []motion.Track) motion.Pose {
	i := len(t.steps) - 1
	for i > 0 && t.steps[i].made > tick {
		i--
	}
	return t.steps[i].at(tick, tracks)
}

// shown draws a body no further ahead than its forecast reaches,
// so one that is hard to forecast trails behind its true place.
func (s *step) shown(tick, delay float64, tracks []motion.Track) motion.Pose {
	if s.scripted {
		tick -= max(0, delay+leastFade/2-s.reach)
	}
	return s.at(tick, tracks)
}

func (s *step) at(tick float64, tracks []motion.Track) motion.Pose {
	p := &s.path
	if !s.scripted {
		return p.PoseAt(tick, tracks)
	}
	// Unlike a path, it also runs back from its start, for the ticks in which it fades in.
	ticks := tick - float64(p.Start)
	if isSet(p.Accel) {
		ticks = min(ticks, s.reach+2*CurveTicks) // until the next is made, and while that fades in
	}
	seconds := max(ticks, -leastFade) / motion.TickRate
	return motion.Pose{
		Position: p.Origin.Add(p.Velocity.Add(p.Accel.Scale(seconds / 2)).Scale(seconds)),
		Angle:    p.Angle + float64(p.Spin*seconds),
	}
}
