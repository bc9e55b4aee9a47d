package motion

import "math"

// Path gives a position and an angle for any tick, whole or fractional, as the sum
// of its terms. A term that is zero adds nothing, and the zero Path stays at 0, 0.
type Path struct {
	Start    int // the tick at which its time is 0; before that it is at its start
	Origin   Vec
	Velocity Vec
	Accel    Vec
	Wave     Cycle // added to y
	Orbit    Cycle // clockwise on the screen
	Glide    Glide
	Follow   Follow

	Angle float64
	Spin  float64 // degrees a second
	Face  bool    // the direction of travel is added to the angle
}

// Cycle is a swing of an amplitude, or a circle of a radius.
type Cycle struct{ Size, Period, Phase float64 }

func (c Cycle) angle(seconds float64) float64 {
	if c.Period == 0 {
		return c.Phase
	}
	return 360*seconds/c.Period + c.Phase
}

// Glide covers an offset in a time, and then stays.
type Glide struct {
	By      Vec
	Seconds float64
	Ease    Ease
}

// Follow runs along a Track.
type Follow struct {
	Track  int     // counted from 1; 0 is none
	Rate   float64 // 1 is the track's own pace
	Mirror bool    // upside down
}

func (f Follow) track(tracks []Track) *Track {
	if f.Track < 1 || f.Track > len(tracks) {
		return nil
	}
	return &tracks[f.Track-1]
}

func (p *Path) seconds(tick float64) float64 {
	if tick < float64(p.Start) {
		return 0
	}
	return (tick - float64(p.Start)) / TickRate
}

// ballistic returns the sum of the origin, the velocity and the acceleration after some seconds.
func (p *Path) ballistic(t float64) Vec {
	return p.Origin.Add(p.Velocity.Add(p.Accel.Scale(t / 2)).Scale(t))
}

// At returns the position at a tick.
func (p *Path) At(tick float64, tracks []Track) Vec {
	t := p.seconds(tick)
	at := p.ballistic(t)
	if p.Wave.Size != 0 {
		at.Y += float64(sine(p.Wave.angle(t)) * p.Wave.Size)
	}
	if p.Orbit.Size != 0 {
		at = at.Add(Direction(p.Orbit.angle(t)).Scale(p.Orbit.Size))
	}
	if p.Glide.Seconds > 0 {
		at = at.Add(p.Glide.By.Scale(p.Glide.Ease.Apply(t / p.Glide.Seconds)))
	}
	if track := p.Follow.track(tracks); track != nil {
		offset := track.Offset(float64(t * p.Follow.Rate))
		if p.Follow.Mirror {
			offset.Y = -offset.Y
		}
		at = at.Add(offset)
	}
	return at
}

// VelocityAt returns the mean velocity over the tick that follows.
func (p *Path) VelocityAt(tick float64, tracks []Track) Vec {
	return p.At(tick+1, tracks).Sub(p.At(tick, tracks)).Scale(TickRate)
}

// AngleAt returns the angle at a tick.
func (p *Path) AngleAt(tick float64, tracks []Track) float64 {
	angle := p.Angle + float64(p.Spin*p.seconds(tick))
	if turned, _ := p.OnTrack(tick, tracks); turned != 0 {
		angle += turned
	}
	if p.Face {
		// What has come to rest keeps facing the way that it arrived.
		lastMoving := max(float64(p.Start), min(tick, float64(p.RestTick(tracks))-2))
		angle += p.VelocityAt(lastMoving, tracks).Angle()
	}
	return angle
}

// PoseAt returns the position and the angle at a tick.
func (p *Path) PoseAt(tick float64, tracks []Track) Pose {
	return Pose{p.At(tick, tracks), p.AngleAt(tick, tracks)}
}

// SpinUntil adds to Angle what Spin has turned by a tick, for a path that is about to start again from there.
func (p *Path) SpinUntil(tick int) { p.Angle += p.Spin * float64(tick-p.Start) / TickRate }

// OnTrack returns the angle and the style that its track gives at a tick, if it follows one.
func (p *Path) OnTrack(tick float64, tracks []Track) (angle float64, style Style) {
	if track := p.Follow.track(tracks); track != nil {
		angle, style = track.At(float64(p.seconds(tick) * p.Follow.Rate))
		if p.Follow.Mirror {
			angle = -angle
		}
	}
	return angle, style
}

// Never is the RestTick of a path that does not stop.
const Never = math.MaxInt32

// RestTick returns the tick from which the position no longer changes.
func (p *Path) RestTick(tracks []Track) int {
	if p.Velocity != (Vec{}) || p.Accel != (Vec{}) || p.Wave.Size != 0 || p.Orbit.Size != 0 {
		return Never
	}
	seconds := p.Glide.Seconds
	if track := p.Follow.track(tracks); track != nil && p.Follow.Rate > 0 {
		if track.Loop {
			return Never
		}
		seconds = max(seconds, track.Seconds()/p.Follow.Rate)
	}
	return int(min(float64(p.Start)+math.Ceil(seconds*TickRate), Never))
}

// Pose is where something is, and how it is turned.
type Pose struct {
	Position Vec
	Angle    float64
}

// Carry places a pose that is relative to p. If turns is set, p's angle applies too.
func (p Pose) Carry(local Pose, turns bool) Pose {
	if !turns {
		return Pose{p.Position.Add(local.Position), local.Angle}
	}
	return Pose{p.Position.Add(local.Position.Turn(Direction(p.Angle))), p.Angle + local.Angle}
}
