// Package touch turns fingers on a screen into what the rest of the client knows: a mouse, sticks and buttons.
// Pointer does that for the menus, and Controls for a match, where it also draws the buttons.
package touch

import (
	"slices"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/net/motion"
)

// Distances are on the canvas, of which a phone shows about three pixels as one.
const (
	// slop is how far a finger may slide, and still tap.
	slop = 28
	// holdSeconds is how long a finger must stay in place, to count as held.
	holdSeconds = 0.4
)

var (
	leftButton   = input.Button{Device: input.Mouse, Name: "Left"}
	rightButton  = input.Button{Device: input.Mouse, Name: "Right"}
	middleButton = input.Button{Device: input.Mouse, Name: "Middle"}
)

// finger is one touch, from the frame at which it lands to the one after it has lifted.
type finger struct {
	id        int
	start, at motion.Vec
	moved     motion.Vec // since the last frame
	age       float64
	isNew     bool
	isLifted  bool
	isDrag    bool // it has slid, or has been part of a pinch
	isHeld    bool // it stayed in place before any of that

	// These are for Controls.
	role   role
	button string // the action that it holds
}

func (f *finger) tapped() bool { return f.isLifted && !f.isDrag }

// hand follows the fingers from frame to frame, and where they last put the pointer.
type hand struct {
	fingers []*finger

	pointer motion.Vec
	mouse   motion.Vec // at the last frame
}

func (h *hand) update(devices *input.Snapshot, seconds float64) {
	h.fingers = slices.DeleteFunc(h.fingers, func(f *finger) bool { return f.isLifted })
	for _, f := range h.fingers {
		f.isNew, f.isLifted, f.moved = false, true, motion.Vec{}
	}
	for _, now := range devices.Fingers {
		i := slices.IndexFunc(h.fingers, func(f *finger) bool { return f.id == now.ID })
		if i < 0 {
			h.fingers = append(h.fingers, &finger{id: now.ID, start: now.At, at: now.At, isNew: true})
			continue
		}
		f := h.fingers[i]
		f.isLifted = false
		f.moved, f.at = now.At.Sub(f.at), now.At
		f.age += seconds
		f.isDrag = f.isDrag || f.at.Sub(f.start).Len() > slop
		f.isHeld = f.isHeld || !f.isDrag && f.age > holdSeconds
	}
	if devices.Unfocused { // the system has taken the touches, and none was a tap
		h.fingers = nil
	}
	if devices.Pointer != h.mouse {
		h.mouse, h.pointer = devices.Pointer, devices.Pointer
	}
	devices.ByTouch = devices.ByTouch || len(h.fingers) > 0
}

// press holds a button for this frame.
func press(devices *input.Snapshot, button input.Button) {
	devices.Down = append(slices.Clip(devices.Down), button)
}

// scroll turns the wheel as a finger drags rows of a height.
func scroll(devices *input.Snapshot, f *finger, rowHeight float64) {
	if f.isDrag {
		devices.Wheel += f.moved.Y / rowHeight
	}
}
