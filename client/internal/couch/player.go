package couch

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Player is one person at this screen.
type Player struct {
	Number int       // 0 for the first, and from 1 for a guest
	Frame  *ui.Frame // has only their devices, as of the last Distribute

	couch      *Couch
	pad        int
	hasPad     bool
	hasKeys    bool
	keysUsedAt float64
}

// Name may be empty for the first player.
func (p *Player) Name() string {
	if p.Number == 0 {
		return p.couch.firstName()
	}
	return cmp.Or(p.couch.settings.Guest(p.Number).Name, fmt.Sprint("Pilot ", p.Number+1))
}

// Bindings returns their own, for changing.
func (p *Player) Bindings() input.Bindings {
	if p.Number == 0 {
		return p.couch.settings.Bindings
	}
	return p.couch.settings.Guest(p.Number).Bindings
}

// Devices says in words what they hold.
func (p *Player) Devices() string {
	var held []string
	switch {
	case p.hasKeys && p.Number != 0:
		held = append(held, "Left of the keyboard")
	case p.hasKeys && p.couch.keyboardGuest() != nil:
		held = append(held, "Right of the keyboard")
	case p.hasKeys:
		held = append(held, "Keyboard")
	}
	if p.hasPad {
		held = append(held, "Gamepad")
	}
	return cmp.Or(strings.Join(held, ", "), "Press a gamepad's button")
}

// Bound returns a game's actions with the player's own bindings, whichever devices they hold at present.
func (p *Player) Bound(actions []scene.Action) []scene.Action {
	if p.Number != 0 {
		actions = onLeft(actions)
	}
	return p.Bindings().Apply(actions)
}

// Actions returns a game's actions as they are for this player, on their part of the devices.
func (p *Player) Actions(actions []scene.Action) []scene.Action {
	bound := p.Bound(actions)
	if guest := p.couch.keyboardGuest(); guest != nil && p.Number == 0 {
		return onRight(bound, guest.keysOnLeft(actions))
	}
	for i := range bound {
		if p.Number != 0 {
			bound[i].Mouse = nil
		}
		if !p.hasKeys {
			bound[i].Keys = nil
		}
	}
	return bound
}

// keysOnLeft returns the keys that a guest at the keyboard keeps from the first player.
func (p *Player) keysOnLeft(actions []scene.Action) []string {
	return slices.Concat(keysOf(onLeft(actions)), keysOf(p.Bound(actions)))
}

// Clash returns a key that the player has bound to one of a game's actions, and that the other at the keyboard
// would have too. It goes to the guest.
func (p *Player) Clash(actions []scene.Action, i int) (key string, guest *Player) {
	guest = p.couch.keyboardGuest()
	if guest == nil || !p.hasKeys {
		return "", nil
	}
	others := guest.keysOnLeft(actions)
	if p == guest {
		others = keysOf(onRight(p.couch.First().Bound(actions), keysOf(onLeft(actions))))
	}
	for _, key := range p.Bindings()[actions[i].ID].Keys {
		if slices.Contains(others, key) {
			return key, guest
		}
	}
	return "", nil
}

// partOf returns the devices that are this player's. The first has all that is nobody else's,
// but for further gamepads once they hold one.
func (p *Player) partOf(all input.Snapshot, actions []scene.Action) input.Snapshot {
	c := p.couch
	part := all
	if p.Number != 0 {
		part = input.Snapshot{Layout: all.Layout, Unfocused: all.Unfocused}
	}
	part.Pads = slices.DeleteFunc(slices.Clone(all.Pads), func(pad input.Pad) bool {
		holder := c.holderOf(pad.ID)
		return holder != p && (holder != nil || p.Number != 0 || p.hasPad)
	})
	guest := c.keyboardGuest()
	if guest == nil || !p.hasKeys {
		return part
	}
	left := keysOf(guest.Bound(actions))
	part.Down = slices.DeleteFunc(slices.Clone(all.Down), func(button input.Button) bool {
		isKey := button.Device == input.Keyboard
		isGuests := isKey && slices.Contains(left, button.Name)
		isShared := isKey && button.Name == "Escape"
		return isGuests != (p == guest) && !isShared
	})
	return part
}

// noteKeys lets go of the gamepad of someone who has gone back to steering by keys, as a friend may want it.
func (p *Player) noteKeys(part *input.Snapshot, actions []scene.Action) {
	if len(part.Fingers) > 0 {
		p.keysUsedAt = p.Frame.Time
	}
	for i, action := range actions {
		if slices.ContainsFunc(action.Keys, func(key string) bool { return p.Frame.Input.Down(input.Keyboard, key) }) {
			p.keysUsedAt = p.Frame.Time
			p.hasPad = p.hasPad && i > motion.Down
		}
	}
}
