package app

import (
	"testing"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/menus"
	"github.com/perilune-engine/perilune/client/internal/play"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
)

// leaveHolding runs frames in which the window has lost the focus, yet the devices still report a key and a stick.
func (r *rig) leaveHolding(key string) {
	for range 2 {
		r.Run(input.Snapshot{Unfocused: true, Down: []input.Button{{Name: key}}, Stick: motion.Vec{X: 1}})
	}
}

func TestLosingTheFocusPausesAGamePlayedAlone(t *testing.T) {
	r := playing(t, Options{})
	r.leaveHolding("Space")
	r.Wait(1) // it stays paused when the player returns
	shown[*menus.PauseScreen](r)
	if r.remote.Percent != 0 {
		t.Errorf("the speed is %d", r.remote.Percent)
	}
}

func TestLosingTheFocusAmongOthersOnlyLetsGo(t *testing.T) {
	r := playing(t, Options{})
	r.remote.Heard.Room = &protocol.Room{Members: []protocol.Member{{Name: "Ada"}, {Name: "Bo"}}}
	r.Hold(input.Keyboard, "Space")
	if r.remote.Controls.Held == 0 {
		t.Fatal("Space holds nothing")
	}
	r.leaveHolding("Space")
	shown[*play.Screen](r)
	if controls := r.remote.Controls; controls.Held != 0 || controls.StickX != 0 {
		t.Errorf("the controls are still %+v", controls)
	}
}

func TestARunThatNobodyPlaysGoesOnWithoutTheFocus(t *testing.T) {
	for _, options := range []Options{{Autopilot: true}, {Screenshot: "a.png", After: 1 << 60}} {
		r := playing(t, options)
		r.leaveHolding("Space")
		shown[*play.Screen](r)
	}
}
