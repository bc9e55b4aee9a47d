// Package couch is the people at this screen: who has joined, which devices each holds, and their bindings.
//
// Start at Couch.Admit, which lets gamepads join, and Couch.Distribute, which gives each player their part of a frame.
package couch

import (
	"cmp"
	"math"
	"slices"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/settings"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// busySeconds is how long after their last key a player counts as being at the keyboard.
// A gamepad that is pressed meanwhile is someone else's.
const busySeconds = 3

// Door is what a press on a gamepad that nobody holds can do.
type Door uint8

// The doors.
const (
	Shut     Door = iota // it goes to someone who is here
	Open                 // it brings a new player, unless someone here has just picked it up
	Inviting             // it brings a new player
)

// Couch always has a first player. All its methods belong to one goroutine.
type Couch struct {
	frame     *ui.Frame
	settings  *settings.Settings
	firstName func() string
	atStart   int

	players [scene.MaxLocalPlayers]*Player // by their number, or nil
	wasDown map[int]bool                   // the pads on which a button was held at the last frame
	joining map[int]bool                   // those whose press has brought a player, and is nothing else
}

// New returns a couch with a number of people, of whom the first two share the keyboard.
func New(frame *ui.Frame, chosen *settings.Settings, firstName func() string, people int) *Couch {
	c := &Couch{frame: frame, settings: chosen, firstName: firstName, atStart: people}
	c.wasDown, c.joining = map[int]bool{}, map[int]bool{}
	c.add().hasKeys = true
	c.Reset()
	return c
}

// Reset goes back to the number of people that New was given.
func (c *Couch) Reset() {
	for number := 1; number < len(c.players); number++ {
		switch {
		case number >= c.atStart:
			c.players[number] = nil
		case c.players[number] == nil:
			c.add().hasKeys = number == 1
		}
	}
}

// add returns nil if there is no place.
func (c *Couch) add() *Player {
	number := slices.Index(c.players[:], nil)
	if number < 0 {
		return nil
	}
	c.players[number] = &Player{Number: number, Frame: ui.NewFrame(c.frame.Theme), couch: c, keysUsedAt: math.Inf(-1)}
	return c.players[number]
}

// First returns the player who has the mouse, and whose connection it is.
func (c *Couch) First() *Player { return c.players[0] }

// Player returns one by their number, or nil.
func (c *Couch) Player(number int) *Player { return c.players[number] }

// Players returns all who are here, by their number.
func (c *Couch) Players() []*Player {
	return slices.DeleteFunc(slices.Clone(c.players[:]), func(p *Player) bool { return p == nil })
}

// Guests returns the names of all but the first.
func (c *Couch) Guests() (names protocol.GuestNames) {
	for _, p := range c.Players()[1:] {
		names[p.Number-1] = p.Name()
	}
	return names
}

// Remove takes a guest away, by their number from 1.
func (c *Couch) Remove(number int) { c.players[number] = nil }

// CanSplitKeyboard tells whether SplitKeyboard would bring a player.
func (c *Couch) CanSplitKeyboard() bool {
	return c.keyboardGuest() == nil && slices.Contains(c.players[:], nil)
}

// SplitKeyboard brings a player for the left of the keyboard.
func (c *Couch) SplitKeyboard() {
	if c.CanSplitKeyboard() {
		c.add().hasKeys = true
	}
}

func (c *Couch) keyboardGuest() *Player {
	return c.find(func(p *Player) bool { return p.Number != 0 && p.hasKeys })
}

func (c *Couch) holderOf(pad int) *Player {
	return c.find(func(p *Player) bool { return p.hasPad && p.pad == pad })
}

func (c *Couch) find(isWanted func(*Player) bool) *Player {
	for _, p := range c.players {
		if p != nil && isWanted(p) {
			return p
		}
	}
	return nil
}

// Admit gives out the gamepads that have been pressed, and returns any player who has joined that way.
// It takes their press out of the snapshot, so that it does not also fire, or choose in a menu.
func (c *Couch) Admit(devices *input.Snapshot, door Door) (joined *Player) {
	for _, p := range c.Players() {
		p.hasPad = p.hasPad && slices.ContainsFunc(devices.Pads, func(pad input.Pad) bool { return pad.ID == p.pad })
	}
	for _, pad := range devices.Pads {
		isDown := slices.ContainsFunc(pad.Down, isPress)
		isNew := isDown && !c.wasDown[pad.ID] && c.holderOf(pad.ID) == nil
		c.wasDown[pad.ID] = isDown
		c.joining[pad.ID] = c.joining[pad.ID] && isDown
		if isNew && !devices.Unfocused && !c.isEcho(pad, devices.Pads) {
			joined = cmp.Or(c.giveOut(pad.ID, door), joined)
		}
	}
	devices.Pads = slices.DeleteFunc(slices.Clone(devices.Pads), func(pad input.Pad) bool { return c.joining[pad.ID] })
	return joined
}

// isPress is false for the D-pad, with which the first player may be trying a gamepad out.
func isPress(button input.Button) bool {
	return !slices.Contains([]string{"Left", "Right", "Up", "Down"}, button.Name)
}

// isEcho tells whether a pad does just what one that is held does. Programs that remap a pad show it twice.
func (c *Couch) isEcho(pad input.Pad, all []input.Pad) bool {
	return slices.ContainsFunc(all, func(other input.Pad) bool {
		lacks := func(button input.Button) bool { return !slices.Contains(other.Down, button) }
		isAlike := len(other.Down) == len(pad.Down) && !slices.ContainsFunc(pad.Down, lacks)
		return isAlike && c.holderOf(other.ID) != nil
	})
}

func (c *Couch) giveOut(pad int, door Door) (joined *Player) {
	holder := c.find(func(p *Player) bool {
		isFree := !p.hasKeys || door != Inviting && c.frame.Time-p.keysUsedAt > busySeconds
		return !p.hasPad && isFree
	})
	if holder == nil && door != Shut {
		joined = c.add()
		c.joining[pad] = joined != nil
	}
	holder = cmp.Or(holder, joined, c.First())
	holder.pad, holder.hasPad = pad, true
	return joined
}

// Distribute moves each player's Frame on, with their part of the devices. It takes the game's own actions.
// The first player's part goes through a function, for the controls of a touch screen.
func (c *Couch) Distribute(devices input.Snapshot, actions []scene.Action, forFirst func(*input.Snapshot)) {
	for _, p := range c.Players() {
		part := p.partOf(devices, actions)
		if p.Number == 0 {
			forFirst(&part)
		}
		p.Frame.Follow(c.frame, part)
		p.noteKeys(&part, p.Actions(actions))
	}
}
