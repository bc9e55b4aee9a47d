package input

import "github.com/perilune-engine/perilune/net/motion"

// aimTilt is how far the right stick must lean to aim. Below it, a stick that springs back would swing the aim about.
const aimTilt = 0.4

// aim is what a player aims with: whichever of the right stick and the mouse they used last, or until then, steering.
type aim struct {
	source aimSource
	last   motion.Vec // a unit vector, which stays when they let go
}

type aimSource uint8

const (
	aimBySteering aimSource = iota
	aimByStick
	aimByPointer
)

func (a *aim) follow(stick motion.Vec, usedMouse bool) {
	if tilt := stick.Len(); tilt > aimTilt {
		a.source = aimByStick
		a.last = stick.Scale(1 / tilt)
	} else if usedMouse {
		a.source = aimByPointer
	}
}

// direction takes where they steer. It returns a unit vector, or zero for the pointer.
func (a *aim) direction(push motion.Vec) motion.Vec {
	switch {
	case a.source == aimByPointer:
		return motion.Vec{}
	case a.source == aimBySteering && push != motion.Vec{}:
		a.last = push.Scale(1 / push.Len())
	case a.last == motion.Vec{}:
		a.last = motion.Vec{X: 1}
	}
	return a.last
}
