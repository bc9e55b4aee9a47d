package input

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/net/scene"
)

// Binding is the buttons that a player has given an action, in place of all of its own.
type Binding struct {
	Keys    []string `toml:"keys"`
	Buttons []string `toml:"buttons"`
	Mouse   []string `toml:"mouse"`
}

func (b *Binding) on(device Device) *[]string {
	return [...]*[]string{Keyboard: &b.Keys, Gamepad: &b.Buttons, Mouse: &b.Mouse}[device]
}

func bindable(device Device) []string {
	names := [...][]string{Keyboard: scene.KeyNames(), Gamepad: scene.ButtonNames(), Mouse: scene.MouseNames(), Touch: nil}
	return names[device]
}

// Bindings is a player's, by the action's id.
type Bindings map[string]Binding

// Apply returns actions as the player has bound them.
func (b Bindings) Apply(actions []scene.Action) []scene.Action {
	actions = slices.Clone(actions)
	for i := range actions {
		if own, has := b[actions[i].ID]; has {
			actions[i].Keys = own.Keys
			actions[i].Buttons = own.Buttons
			actions[i].Mouse = own.Mouse
		}
	}
	return actions
}

// Bind makes a button an action's only one on its device, or if it is that already, unbinds it.
// The action must come from Apply.
func (b Bindings) Bind(action scene.Action, button Button) {
	binding := Binding{action.Keys, action.Buttons, action.Mouse}
	if names := binding.on(button.Device); slices.Equal(*names, []string{button.Name}) {
		*names = nil
	} else {
		*names = []string{button.Name}
	}
	b[action.ID] = binding
}

// Normalize puts names into their proper letter case, and drops and reports the bindings that name no button.
func (b Bindings) Normalize() (err error) {
	for id, binding := range b {
		for device := range Mouse + 1 {
			names := *binding.on(device)
			known := bindable(device)
			for i, name := range names {
				if at := slices.IndexFunc(known, func(other string) bool { return strings.EqualFold(name, other) }); at >= 0 {
					names[i] = known[at]
				} else if device != Gamepad || !rawName.MatchString(name) {
					delete(b, id)
					err = errors.Join(err, fmt.Errorf("%s is bound to the unknown button %q", id, name))
				}
			}
		}
	}
	return err
}

// Conflict says which other action shares a button with one, or returns "".
func (s *State) Conflict(actions []scene.Action, i int) string {
	for _, button := range buttonsOf(&actions[i]) {
		for j := range actions {
			if j != i && button.Device != Touch && slices.Contains(buttonsOf(&actions[j]), button) {
				return fmt.Sprintf("%s is also bound to %s: it will do both.", s.name(button), actions[j].Title)
			}
		}
	}
	return ""
}

// BindingLabels names an action's buttons on a device.
func (s *State) BindingLabels(action *scene.Action, device Device) string {
	var labels []string
	for _, button := range buttonsOf(action) {
		if button.Device == device {
			labels = append(labels, s.name(button))
		}
	}
	return strings.Join(labels, ", ")
}

// PressedButton returns a button that has gone down at this frame, and that an action may have.
func (s *State) PressedButton() (_ Button, found bool) {
	for _, button := range s.now.Down {
		if s.pressed(button) && (button.isRaw() || slices.Contains(bindable(button.Device), button.Name)) {
			return button, true
		}
	}
	return Button{}, false
}
