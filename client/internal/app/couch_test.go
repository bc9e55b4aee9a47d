package app

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/menus"
	"github.com/perilune-engine/perilune/client/internal/play"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	heldLeft, heldRight = 1 << motion.Left, 1 << motion.Right
	heldFire            = 1 << (motion.Down + 1)
)

var couchActions = []scene.Action{
	{ID: "left", Title: "Left", Keys: []string{"Left", "A"}, Buttons: []string{"Left"}},
	{ID: "right", Title: "Right", Keys: []string{"Right", "D"}, Buttons: []string{"Right"}},
	{ID: "up", Title: "Up", Keys: []string{"Up", "W"}},
	{ID: "down", Title: "Down", Keys: []string{"Down", "S"}},
	{ID: "fire", Title: "Fire", Keys: []string{"Space"}, Buttons: []string{"A"}},
}

// inARoomForFour returns those at a screen, in a match.
func inARoomForFour(t *testing.T, options Options) *rig {
	r := playing(t, options)
	r.remote.Match.Catalog.Actions = couchActions
	r.remote.Heard.Room = &protocol.Room{ID: "ROOM", Seats: 4, Playing: true, Members: []protocol.Member{{Name: "Ann"}}}
	r.Wait(0.1)
	return r
}

func keys(names ...string) (down []input.Button) {
	for _, name := range names {
		down = append(down, input.Button{Device: input.Keyboard, Name: name})
	}
	return down
}

// pads has each press one button, or none.
func pads(names ...string) (all []input.Pad) {
	for id, name := range names {
		all = append(all, input.Pad{ID: id})
		if name != "" {
			all[id].Down = []input.Button{{Device: input.Gamepad, Name: name}}
		}
	}
	return all
}

func (r *rig) expectHeld(devices input.Snapshot, want ...uint64) {
	r.T.Helper()
	r.Run(devices)
	got := []uint64{r.remote.Controls.Held}
	for _, guest := range r.remote.GuestControls[:len(want)-1] {
		got = append(got, guest.Held)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		r.T.Error(diff)
	}
}

func (r *rig) expectGuests(want ...string) {
	r.T.Helper()
	if got := r.remote.Guests; !slices.Equal(got[:len(want)], want) || got.Count() > len(want) {
		r.T.Errorf("the guests are %q, want %q", got, want)
	}
}

func TestTwoPlayersSplitTheKeyboard(t *testing.T) {
	r := inARoomForFour(t, Options{Players: 2})
	if entered := r.remote.Options.Enter.Guests; entered != (protocol.GuestNames{"Pilot 2"}) {
		t.Errorf("it enters with %q", entered)
	}
	r.expectHeld(input.Snapshot{Down: keys("Left", "D")}, heldLeft, heldRight)
	r.expectHeld(input.Snapshot{Down: keys("Space")}, 0, heldFire)
	r.expectHeld(input.Snapshot{Down: keys("M", "A")}, heldFire, heldLeft)
}

func TestAPressOnAnotherGamepadJoinsAndIsNothingElse(t *testing.T) {
	r := inARoomForFour(t, Options{})
	r.expectHeld(input.Snapshot{Pads: pads("A", "")}, heldFire, 0) // the first player has picked one up
	r.expectGuests()
	r.expectHeld(input.Snapshot{Pads: pads("", "Start")}, 0, 0)
	r.expectHeld(input.Snapshot{Pads: pads("", "Start")}, 0, 0)
	shown[*play.Screen](r)
	r.expectGuests("Pilot 2")
	r.Run(input.Snapshot{Pads: pads("", "")})
	r.expectHeld(input.Snapshot{Pads: pads("Left", "A"), Down: keys("Space")}, heldLeft|heldFire, heldFire)

	r.Run(input.Snapshot{Pads: pads("")}) // it is unplugged, and comes back as another
	r.Run(input.Snapshot{Pads: []input.Pad{{ID: 0}, {ID: 7, Down: pads("A")[0].Down}}})
	r.expectGuests("Pilot 2")
	if r.remote.GuestControls[0].Held != heldFire {
		t.Error("the guest has not got their gamepad back")
	}
}

func TestAGamepadIsAFriendsOnlyWhileTheFirstPlayerIsAtTheKeys(t *testing.T) {
	r := inARoomForFour(t, Options{})
	r.Run(input.Snapshot{Down: keys("Left")})
	r.Wait(4)
	r.Run(input.Snapshot{Pads: pads("A")})
	r.expectGuests()
	r.Run(input.Snapshot{Pads: pads(""), Down: keys("Left")})
	r.Run(input.Snapshot{Pads: pads("A")})
	r.expectGuests("Pilot 2")
}

func TestAGamepadThatShowsTwiceIsOnePlayer(t *testing.T) {
	r := inARoomForFour(t, Options{})
	r.expectHeld(input.Snapshot{Pads: pads("A", "A")}, heldFire)
	r.expectGuests()
}

func TestAGuestHasTheirOwnNameAndBindingsAndCanLeave(t *testing.T) {
	dataDir := t.TempDir()
	r := inARoomForFour(t, Options{DataDir: dataDir})
	r.Tap(input.Keyboard, "Escape")
	r.Click(&shown[*menus.PauseScreen](r).Menu, "Players")
	r.Choose("Add a player", "Enter")
	r.Choose("Pilot 2", "Enter")
	r.Choose("Controls", "Enter")
	r.Choose("Fire", "Enter")
	r.Tap(input.Keyboard, "G Escape")
	r.Choose("Name", "Enter")
	r.Tap(input.Keyboard, "Delete")
	r.Submit("Bo")
	r.expectGuests("Bo")
	r.Choose("Leave", "Enter")
	r.expectGuests()
	r.Close()

	r = inARoomForFour(t, Options{DataDir: dataDir, Players: 2})
	r.expectGuests("Bo")
	r.expectHeld(input.Snapshot{Down: keys("G")}, 0, heldFire)
	r.expectHeld(input.Snapshot{Down: keys("M")}, heldFire, 0)
}

func TestPlayersAreToldOfAKeyThatBothWant(t *testing.T) {
	const want = "Both players at the keyboard want %s, and only Pilot 2 has it."
	for _, c := range []struct {
		player, key string
		clashes     bool
	}{{"Pilot 2", "M", true}, {"Pilot 2", "G", false}, {"Ann", "W", true}, {"Ann", "L", false}} {
		r := inARoomForFour(t, Options{Name: "Ann", Players: 2})
		r.Tap(input.Keyboard, "Escape")
		r.Click(&shown[*menus.PauseScreen](r).Menu, "Players")
		r.Choose(c.player, "Enter")
		if c.player != "Ann" {
			r.Choose("Controls", "Enter")
		}
		row := r.Choose("Fire", "Enter "+c.key)
		if told := row.Note == fmt.Sprintf(want, c.key); told != c.clashes {
			t.Errorf("when %s binds %s, the note is %q", c.player, c.key, row.Note)
		}
	}
}

func TestARefusedGuestIsToldWhyAndGivesTheKeyboardBack(t *testing.T) {
	r := inARoomForFour(t, Options{Players: 2})
	r.remote.Refused = []protocol.Guest{{Number: 1, Refusal: "this game hides things"}}
	r.Wait(0.1)
	if said := r.ctx.Toasts.Texts(); !slices.Contains(said, "Pilot 2 cannot play: this game hides things") {
		t.Errorf("it says %q", said)
	}
	r.expectHeld(input.Snapshot{Down: keys("A", "Space")}, heldLeft|heldFire)
}
