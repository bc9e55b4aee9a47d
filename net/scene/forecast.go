package scene

// A scripted body changes often, so it has a short form of its own. Its tag holds the flags next, alike,
// fine, moves, accelerates, angled, anchored and turns. Then come
//
//	int   id, unless next, which makes it one more than the last
//	2 int its origin, from that of the packet's last scripted body, in quarters of a pixel
//	      and unless alike, which takes all the rest from that body:
//	tick  start
//	uint  reach, if it moves or is angled
//	2 int velocity, in pixels a second, if it moves
//	2 int acceleration, in fours, if it accelerates
//	2 int angle in eighths of a degree, and spin in degrees a second, if angled
//	id    anchor, if anchored
//
// With fine, the units of the origin, the velocity and the acceleration are a sixteenth as large.

import (
	"math"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/wire"
)

const (
	nextFlag = 1 << iota
	alikeFlag
	fineFlag
	movesFlag
	acceleratesFlag
	angledFlag
	anchoredFlag
	turnsFlag
	forecastFlagCount = iota
)

// How many steps make a pixel, a pixel a second and so on.
const (
	originSteps, velocitySteps, accelSteps = 4.0, 1.0, 0.25
	angleSteps, spinSteps                  = 8.0, 1.0
	fineSteps                              = 16.0
)

// Forecast returns the body of an entity that a script moves tick by tick, with the terms of its path rounded
// to their wire form. Fine is for a game that draws a pixel of the field larger than two of the screen.
func Forecast(path motion.Path, reach int, fine bool) Body {
	steps := precision(fine)
	b := Body{Scripted: true, Path: motion.Path{
		Start:    path.Start,
		Origin:   roundVec(path.Origin, originSteps*steps),
		Velocity: roundVec(path.Velocity, velocitySteps*steps),
		Accel:    roundVec(path.Accel, accelSteps*steps),
		Angle:    roundTo(motion.Wrap(path.Angle), angleSteps),
		Spin:     roundTo(path.Spin, spinSteps),
	}}
	if forecastFlags(&b)&(movesFlag|angledFlag) != 0 {
		b.Reach = reach
	}
	return b
}

func precision(fine bool) float64 {
	if fine {
		return fineSteps
	}
	return 1
}

func roundTo(value, steps float64) float64 { return math.Round(value*steps) / steps }

func roundVec(v motion.Vec, steps float64) motion.Vec {
	return motion.Vec{X: roundTo(v.X, steps), Y: roundTo(v.Y, steps)}
}

func (s *Scene) scriptedBody(k key) *Body {
	if k.table != s.Bodies.number {
		return nil
	}
	if body := s.Bodies.Get(k.id); body.Scripted {
		return body
	}
	return nil
}

func flagIf(set bool, flag int) int {
	if set {
		return flag
	}
	return 0
}

// forecastFlags returns those for what a body has beside its origin.
func forecastFlags(b *Body) int {
	p := &b.Path
	fine := p.Velocity != roundVec(p.Velocity, velocitySteps) || p.Accel != roundVec(p.Accel, accelSteps)
	return flagIf(fine, fineFlag) |
		flagIf(isSet(p.Velocity) || isSet(p.Accel), movesFlag) |
		flagIf(isSet(p.Accel), acceleratesFlag) |
		flagIf(p.Angle != 0 || p.Spin != 0, angledFlag) |
		flagIf(b.Anchor != 0, anchoredFlag) |
		flagIf(b.Turns, turnsFlag)
}

func (w *packetWriter) writeForecast(id ID, body *Body) {
	offset := body.Path.Origin.Sub(w.forecast.Path.Origin)
	flags := flagIf(id == w.lastID+1, nextFlag) | flagIf(offset != roundVec(offset, originSteps), fineFlag)
	w.forecast.Path.Origin = body.Path.Origin
	if w.forecast == *body {
		flags |= alikeFlag
	} else {
		flags |= forecastFlags(body)
	}
	w.tag(forecastTag + flags)
	w.forecast = *body
	w.codeForecast(flags, id, &offset)
}

func (r *packetReader) readForecast(flags int) (ID, Body) {
	from := r.forecast.Path.Origin
	if flags&alikeFlag == 0 {
		r.forecast = Body{Turns: flags&turnsFlag != 0}
	}
	var offset motion.Vec
	r.codeForecast(flags, 0, &offset)
	r.forecast.Scripted, r.forecast.Path.Origin = true, from.Add(offset)
	return r.lastID, r.forecast
}

// codeForecast codes what follows the tag, to or from e.forecast.
func (e *entries) codeForecast(flags int, id ID, offset *motion.Vec) {
	if flags&nextFlag != 0 {
		e.lastID++
	} else {
		e.nextID(id)
	}
	steps := precision(flags&fineFlag != 0)
	e.fixedVec(offset, originSteps*steps)
	if flags&alikeFlag != 0 {
		return
	}
	b := &e.forecast
	e.tick(&b.Path.Start)
	if flags&(movesFlag|angledFlag) != 0 {
		wire.Uint(&e.Coder, &b.Reach, MaxReach)
	}
	if flags&movesFlag != 0 {
		e.fixedVec(&b.Path.Velocity, velocitySteps*steps)
	}
	if flags&acceleratesFlag != 0 {
		e.fixedVec(&b.Path.Accel, accelSteps*steps)
	}
	if flags&angledFlag != 0 {
		e.Fixed(&b.Path.Angle, angleSteps)
		e.Fixed(&b.Path.Spin, spinSteps)
	}
	if flags&anchoredFlag != 0 {
		e.id(&b.Anchor)
	}
}

func (c *coder) fixedVec(field *motion.Vec, steps float64) {
	c.Fixed(&field.X, steps)
	c.Fixed(&field.Y, steps)
}
