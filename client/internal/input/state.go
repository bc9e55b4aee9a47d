// Package input turns what the keyboard, gamepads, mouse and fingers do into a menu's
// commands and a match's controls.
package input

import (
	"math"
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
)

// Device is what a player holds.
type Device uint8

// The devices. To one State, all the gamepads that it is given count as one.
const (
	Keyboard Device = iota
	Gamepad
	Mouse
	Touch // its buttons are named by the ids of actions, and cannot be rebound
)

// Button is a key or a button. Its name is from package scene's lists, or is that of a RawPad's button, or is
// one that the client keeps for itself: the keys Escape, Meta and F1 to F11, and the gamepad's Start.
type Button struct {
	Device Device
	Name   string
}

func (b Button) isOfMouse() bool { return b.Device == Mouse }

// Pad is one frame of a gamepad that has the standard layout.
type Pad struct {
	ID                int // differs between those that are plugged in
	Down              []Button
	Stick, RightStick motion.Vec
}

// Finger is one that is on the screen, or that has tapped it since the last frame.
type Finger struct {
	ID int
	At motion.Vec // on the canvas, or beside it
}

// Snapshot is the devices at one frame.
type Snapshot struct {
	Down       []Button   // also those that were tapped since the last frame
	Stick      motion.Vec // from -1 to 1
	RightStick motion.Vec
	Pads       []Pad // count as if they were part of those three
	RawPads    []RawPad
	Pointer    motion.Vec // on the canvas
	Wheel      float64    // notches upwards, since the last frame
	Layout     Layout

	// These are as in Text. Only a browser fills in Pasted.
	Typed                       []rune
	Replaced, Pasted, Composing string

	// Package touch makes the other fields of Fingers. ByTouch says that this frame's come from there, or from
	// a phone's keyboard. Drag, unless it is zero, steers in place of the stick, and has no dead zone.
	Fingers []Finger
	ByTouch bool
	Drag    motion.Vec
	Margin  motion.Vec // what the window has on each side of the canvas

	Dropped []string // the paths of the files that were dropped on the window

	Unfocused bool // the player has turned to another window, so nothing counts as held
}

// A held button repeats in a menu, at this pace in seconds.
const (
	repeatDelay    = 0.4
	repeatInterval = 0.07
)

// stickPress is how far the stick must lean to count as a direction in a menu.
const stickPress = 0.6

// The stick's directions, as buttons.
var (
	stickLeft  = Button{Gamepad, "StickLeft"}
	stickRight = Button{Gamepad, "StickRight"}
	stickUp    = Button{Gamepad, "StickUp"}
	stickDown  = Button{Gamepad, "StickDown"}
)

// State follows the devices from frame to frame. The zero State has nothing held.
type State struct {
	ReadClipboard func() string // called when the player pastes; it may be nil

	now        Snapshot
	held       map[Button]float64 // for how many seconds, at this frame
	before     map[Button]float64
	rawPads    rawPads
	aim        aim
	device     Device
	hintDevice hintDevice
	moved      bool
	typing     bool
	entry      *TextEntry // shared with the copies that Typing makes
}

// Update moves on to a frame that came some seconds after the last.
func (s *State) Update(now Snapshot, seconds float64) {
	first := s.held == nil
	if first {
		s.held, s.before = map[Button]float64{}, map[Button]float64{}
		s.rawPads = rawPads{}
		s.entry = &TextEntry{}
	}
	now.Down = append(s.rawPads.update(now.RawPads, seconds), now.Down...)
	now.mergePads()
	if now.Unfocused {
		now.Down = nil
		now.Stick, now.RightStick, now.Drag = motion.Vec{}, motion.Vec{}, motion.Vec{}
	}
	*s.entry = TextEntry{}
	s.held, s.before = s.before, s.held
	clear(s.held)

	const jitter = 2 // pixels by which a mouse may move without counting as used
	s.moved = !first && now.Pointer.Sub(s.now.Pointer).Len() > jitter
	if s.moved {
		s.device = Mouse
	}
	s.now = now
	s.aim.follow(now.RightStick, s.moved || slices.ContainsFunc(now.Down, Button.isOfMouse))
	for _, button := range now.Down {
		s.hold(button, seconds)
	}
	for button, lean := range map[Button]float64{
		stickLeft:  -now.Stick.X,
		stickRight: now.Stick.X,
		stickUp:    -now.Stick.Y,
		stickDown:  now.Stick.Y,
	} {
		if lean > stickPress {
			s.hold(button, seconds)
		}
	}
	if now.ByTouch {
		s.device, s.hintDevice = Touch, fingers
	}
}

// mergePads keeps whichever stick leans most.
func (now *Snapshot) mergePads() {
	for _, pad := range now.Pads {
		now.Down = append(now.Down, pad.Down...)
		if pad.Stick.Len() > now.Stick.Len() {
			now.Stick = pad.Stick
		}
		if pad.RightStick.Len() > now.RightStick.Len() {
			now.RightStick = pad.RightStick
		}
	}
}

func (s *State) hold(button Button, seconds float64) {
	if before, was := s.before[button]; was {
		s.held[button] = before + seconds
		return
	}
	s.held[button] = 0
	if !button.isRawAxis() { // which may be a sensor's, and move with no hand on it
		s.device = button.Device
		s.hintDevice = button.hintDevice()
	}
}

func (s *State) isDown(button Button) bool {
	_, is := s.held[button]
	return is
}

func (s *State) pressed(button Button) bool {
	_, was := s.before[button]
	return !was && s.isDown(button)
}

func (s *State) repeated(button Button) bool {
	repeats := func(seconds float64) float64 { return math.Floor((seconds - repeatDelay) / repeatInterval) }
	return s.held[button] >= repeatDelay && repeats(s.held[button]) > repeats(s.before[button])
}

// Device returns the one that was used last.
func (s *State) Device() Device { return s.device }

// UsesPointer tells whether that is the mouse, or a finger in its place.
func (s *State) UsesPointer() bool { return s.device == Mouse || s.device == Touch }

// Unfocused tells whether the player has turned to another window.
func (s *State) Unfocused() bool { return s.now.Unfocused }

// Pointer returns where the mouse is on the canvas, and whether it has just moved.
func (s *State) Pointer() (at motion.Vec, moved bool) { return s.now.Pointer, s.moved }

// Wheel returns how far the mouse's wheel has turned upwards at this frame.
func (s *State) Wheel() float64 { return s.now.Wheel }

// LimitedWheel is Wheel, limited to three notches either way, since some touchpads report far more.
func (s *State) LimitedWheel() float64 { return max(-3, min(s.now.Wheel, 3)) }

// Held tells whether any button of a command is down.
func (s *State) Held(command Command) bool {
	return slices.ContainsFunc(s.buttonsFor(command), s.isDown)
}
