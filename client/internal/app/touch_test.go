package app

import (
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/menus"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/screen/screentest"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

func at(x, y float64) motion.Vec { return motion.Vec{X: x, Y: y} }

// touch runs a frame with a finger at each of some places.
func (r *rig) touch(places ...motion.Vec) {
	var devices input.Snapshot
	for id, place := range places {
		devices.Fingers = append(devices.Fingers, input.Finger{ID: id, At: place})
	}
	r.Run(devices)
}

func (r *rig) tapAt(place motion.Vec) {
	r.touch(place)
	r.Wait(0.1)
}

// slide moves one finger in ten frames, after holding it for some seconds, and leaves it down.
func (r *rig) slide(from, to motion.Vec, holdSeconds float64, each func()) {
	for range int(holdSeconds / screentest.FrameTime.Seconds()) {
		r.touch(from)
	}
	for step := range 11 {
		r.touch(from.Add(to.Sub(from).Scale(float64(step) / 10)))
		each()
	}
}

func TestMenusAreTappedAndListsAreDragged(t *testing.T) {
	r := atTitle(t, Options{})
	items := shown[*menus.TitleScreen](r).Menu.Items
	r.tapAt(canvas.Centre(items[slices.IndexFunc(items, func(i ui.Item) bool { return i.Label == "Settings" })].Area))
	list := shown[*screen.List](r)
	before := r.prefs.Settings.All()
	r.slide(at(1200, 700), at(1200, 250), 0, func() {})
	r.Wait(0.1)
	if list.Widget.Shows(0) || !list.Widget.Tall || !maps.Equal(before, r.prefs.Settings.All()) {
		t.Errorf("after a drag the list is %+v, or a setting has changed", list.Widget)
	}
	r.tapAt(canvas.Centre(list.BackButton.Area))
	shown[*menus.TitleScreen](r)
}

func TestAShipFliesAsFarAsAFingerDragsWhileAnotherHoldsAButton(t *testing.T) {
	r := inARoomForFour(t, Options{})
	steering := motion.Steering{Speed: 600, Bounds: canvas.Screen()}
	r.remote.Match.Scene.Seats.Set(1, scene.Seat{Entity: 1, Steering: steering})
	var ship motion.Mover
	fly := func() {
		for range int(screentest.FrameTime.Seconds() * motion.TickRate) {
			ship = steering.Step(ship, r.remote.Controls)
		}
	}
	r.slide(at(300, 600), at(500, 700), 0, fly)
	for range 5 {
		r.touch(at(500, 700), at(1780, 860))
		fly()
	}
	// The field is shown at twice its size.
	if want := at(130, 65); ship.Position.Sub(want).Len() > 3 || r.remote.Controls.Held != heldFire {
		t.Errorf("the ship is at %v, want %v; it holds %b", ship.Position, want, r.remote.Controls.Held)
	}
	r.Wait(0.1)
	r.tapAt(at(60, 50))
	shown[*menus.PauseScreen](r)
}

func TestADragHoldsOneDirectionInAGameOfTurns(t *testing.T) {
	r := inARoomForFour(t, Options{})
	r.remote.Match.Catalog.Turns = true
	r.slide(at(900, 500), at(700, 350), 0, func() {})
	if r.remote.Controls.Held != heldLeft {
		t.Errorf("it holds %b", r.remote.Controls.Held)
	}
}

func TestUnitsAreSelectedAndSentByTouchAndTheFieldIsPannedAndPinched(t *testing.T) {
	r := inARoomForFour(t, Options{})
	catalog, world := r.remote.Match.Catalog, r.remote.Match.Scene
	catalog.Field, catalog.Camera = at(4000, 4000), &scene.Camera{Zoom: 1, MinZoom: 0.1, MaxZoom: 4, Pan: true}
	catalog.Actions = append(slices.Clone(couchActions), scene.Action{ID: "a:go", Mouse: []string{"Right"}})
	catalog.Orders = []scene.Order{{ID: "a:go", Action: len(catalog.Actions), Units: true, Aimed: true}}
	world.Seats.Set(1, scene.Seat{})
	world.Bodies.Set(1, scene.Body{Path: motion.Path{Origin: at(2000, 2000)}})
	world.Looks.Set(1, scene.Look{Sprite: 1, Scale: 1, Selectable: 1})
	r.Wait(0.1)
	expectSentTo := func(want motion.Vec) {
		t.Helper()
		r.Wait(0.1)
		r.remote.Requests = nil
		r.tapAt(at(1060, 540))
		sent := scene.Request{Order: "a:go", Units: []scene.ID{1}, Point: want}
		if diff := cmp.Diff([]any{sent}, r.remote.Requests, cmpopts.EquateApprox(0, 2)); diff != "" {
			t.Error(diff)
		}
	}

	r.slide(at(800, 400), at(1100, 700), 0.6, func() {})
	expectSentTo(at(2100, 2000))
	r.slide(at(1200, 300), at(800, 300), 0, func() {})
	expectSentTo(at(2500, 2000))
	for step := range 11 {
		r.touch(at(860-10*float64(step), 540), at(1060+10*float64(step), 540))
	}
	expectSentTo(at(2450, 2000))
}
