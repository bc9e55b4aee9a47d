// Package forecast guesses how an entity that a script moves tick by tick will go on, and how far ahead
// that guess is good. Smooth motion is extrapolated, so a distant player sees it in its true place. Motion
// that stops, starts or jitters is not, so they see its true course a little late, and never an overshoot.
package forecast

import (
	"math"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Distances are in pixels of the screen.
const (
	// Interval is the fewest ticks between two samples. A server sends no more often.
	Interval = 2
	// A forecast is renewed when it is this far out.
	pixelsOut, degreesOut = 1.0, 0.5
	// pixelsAtReach is how far out a forecast is expected to be at the end of its reach.
	pixelsAtReach = 6
	// abruptPixels is a miss that no smooth motion explains, not even one that is rounded to whole pixels.
	abruptPixels = 3
	// steadyDegrees is the most by which a spin may miss, to be part of the forecast.
	steadyDegrees = 0.125
	// Two abrupt changes within jerkyTicks, or a stop, turn extrapolation off for holdOffTicks.
	jerkyTicks, holdOffTicks = 40, 2 * motion.TickRate
)

// A model is a polynomial through the latest samples.
type model int

const (
	standing model = iota
	straight
	curved
	models
)

type sample struct {
	tick int
	motion.Pose
}

// Forecaster follows one entity, in the frame of its anchor.
type Forecaster struct {
	pixel   float64        // the size in the field of a pixel of the screen
	samples [models]sample // the latest first
	count   int            // of those that belong to the present motion
	taken   int            // of all

	// How far each model has missed the next sample: on average, and at worst lately.
	mean, worst [models]float64
	spinMiss    float64
	model       model

	lastAbrupt, holdOffUntil int
	reach                    int
	published                scene.Body
}

// New starts to follow an entity at a tick. One that has been standing may well stop again.
func New(tick int, pixel float64, stood bool) Forecaster {
	f := Forecaster{pixel: pixel, lastAbrupt: -jerkyTicks}
	if stood {
		f.holdOffUntil = tick + holdOffTicks
	}
	return f
}

// Due tells whether it would take a sample at a tick.
func (f *Forecaster) Due(tick int) bool { return f.count == 0 || tick >= f.samples[0].tick+Interval }

// Sample takes in where the entity is, and returns a forecast. It is the last one again unless that has gone wrong.
func (f *Forecaster) Sample(tick int, pose motion.Pose) (body scene.Body, renewed bool) {
	next := sample{tick, pose}
	if f.count > 0 {
		f.learn(next)
	}
	copy(f.samples[1:], f.samples[:])
	f.samples[0] = next
	f.count = min(f.count+1, len(f.samples))
	f.taken++
	f.adjustReach()
	if f.holds() {
		return f.published, false
	}
	const fineBelow = 0.5
	f.published = scene.Forecast(f.fit(f.model), f.reach, f.pixel < fineBelow)
	return f.published, true
}

// fit returns a model's path, or that of a simpler one if there are too few samples.
func (f *Forecaster) fit(m model) motion.Path {
	s := &f.samples
	path := motion.Path{Start: s[0].tick, Origin: s[0].Position, Angle: s[0].Angle}
	if f.count < 2 {
		return path
	}
	if f.spinMiss <= steadyDegrees {
		path.Spin = f.spin()
	}
	if m == standing {
		return path
	}
	path.Velocity = velocity(s[1], s[0])
	if m == curved && f.count > 2 {
		path.Accel = path.Velocity.Sub(velocity(s[2], s[1])).Scale(2 / seconds(s[2], s[0]))
		path.Velocity = path.Velocity.Add(path.Accel.Scale(seconds(s[1], s[0]) / 2))
	}
	return path
}

func seconds(from, to sample) float64 { return float64(to.tick-from.tick) / motion.TickRate }

func velocity(from, to sample) motion.Vec {
	return to.Position.Sub(from.Position).Scale(1 / seconds(from, to))
}

func (f *Forecaster) spin() float64 {
	return motion.Wrap(f.samples[0].Angle-f.samples[1].Angle) / seconds(f.samples[1], f.samples[0])
}

// learn measures how far each model misses a sample that it has not seen.
func (f *Forecaster) learn(next sample) {
	var misses [models]float64
	for m := range models {
		path := f.fit(m)
		misses[m] = path.At(float64(next.tick), nil).Sub(next.Position).Len()
	}
	if next.Pose == f.samples[0].Pose {
		f.holdOffUntil = next.tick + holdOffTicks
	}
	if f.count > 1 {
		expected := f.samples[0].Angle + float64(f.spin()*seconds(f.samples[0], next))
		f.spinMiss = decayed(f.spinMiss, math.Abs(motion.Wrap(next.Angle-expected)))
	}
	if misses[straight] > scene.JumpPixels {
		f.jump(next)
	} else if f.count == len(f.samples) {
		f.score(next.tick, misses)
	} else if f.taken < len(f.samples) {
		f.model = straight
	}
}

// jump shifts the samples by a teleport, since what wraps round the field keeps its motion.
func (f *Forecaster) jump(next sample) {
	path := f.fit(f.model)
	way := next.Position.Sub(path.At(float64(next.tick), nil))
	for i := range f.samples {
		f.samples[i].Position = f.samples[i].Position.Add(way)
	}
}

func (f *Forecaster) score(tick int, misses [models]float64) {
	first := f.taken == len(f.samples)
	abrupt := min(misses[straight], misses[curved]) > abruptPixels*f.pixel
	for m, miss := range misses {
		if first {
			f.mean[m] = miss
		} else if !abrupt || tick < f.holdOffUntil { // a lone bounce tells nothing of the flight after it
			f.mean[m] += float64((miss - f.mean[m]) / 8)
		}
		if !abrupt {
			f.worst[m] = decayed(f.worst[m], miss)
		}
	}
	// A model of more terms has to be clearly the better, as it costs more bytes and magnifies noise.
	f.model = standing
	for m := straight; m < models; m++ {
		if 2*f.mean[m] < f.mean[f.model]-float64(f.pixel/256) {
			f.model = m
		}
	}
	if !abrupt {
		return
	}
	if tick < f.lastAbrupt+jerkyTicks {
		f.holdOffUntil = tick + holdOffTicks
	}
	f.lastAbrupt = tick
	f.count = 0
}

// decayed returns a peak that halves in about a second.
func decayed(peak, value float64) float64 { return max(float64(peak*0.98), value) }

// adjustReach changes the reach slowly if it can, since a viewer sees that as a change of speed.
func (f *Forecaster) adjustReach() {
	const slack, samplesPerGain = 2, 4
	switch wanted := f.safeReach(); {
	case f.samples[0].tick < f.holdOffUntil:
		f.reach = 0
	case f.taken <= len(f.samples)+1:
		f.reach = wanted
	case wanted < f.reach-slack:
		f.reach--
	case wanted > f.reach && f.taken%samplesPerGain == 0 && (wanted > f.reach+slack || wanted == scene.MaxReach):
		f.reach++
	}
}

// safeReach returns the ticks until the model's miss would have grown to pixelsAtReach.
func (f *Forecaster) safeReach() int {
	if f.model == standing && f.worst[standing] > 0 {
		return 0
	}
	for n := 1; n*Interval <= scene.MaxReach; n++ {
		growth := n * (n + 1) / 2
		if f.model == curved {
			growth = growth * (n + 2) / 3
		}
		if f.worst[f.model]*float64(growth) > pixelsAtReach*f.pixel {
			return (n - 1) * Interval
		}
	}
	return scene.MaxReach
}

// holds tells whether the last forecast can stand.
func (f *Forecaster) holds() bool {
	now, path := f.samples[0], &f.published.Path
	moves := path.Velocity != (motion.Vec{}) || path.Accel != (motion.Vec{}) || path.Spin != 0
	old := now.tick+Interval > path.Start+scene.CurveTicks
	overdue := old && (path.Accel != motion.Vec{} || moves && f.published.Reach != f.reach)
	stopped := moves && f.count > 1 && now.Pose == f.samples[1].Pose
	if !f.published.Scripted || overdue || stopped && f.published.Reach > 0 {
		return false
	}
	out := path.At(float64(now.tick), nil).Sub(now.Position).Len()
	turned := math.Abs(motion.Wrap(path.AngleAt(float64(now.tick), nil) - now.Angle))
	return out <= pixelsOut*f.pixel && turned <= degreesOut
}
