package matchview

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/client/internal/settings"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

type rig struct {
	*View
	*Player
	*scene.Scene
	t       *testing.T
	pointer motion.Vec
	sent    []scene.Request
}

// newRig has the player's ships 1 and 2 and base 3, and a stranger 4, in a row.
// The camera shows the field's corner as it is.
func newRig(t *testing.T) *rig {
	mixer := audio.NewMixer()
	theme, err := ui.LoadTheme(&canvas.Atlas{}, mixer)
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{t: t, Scene: scene.New(), pointer: motion.Vec{X: 900, Y: 500}}
	view := &scene.View{Scene: r.Scene, Catalog: &scene.Catalog{
		Field:  motion.Vec{X: 8000, Y: 8000},
		Camera: &scene.Camera{Zoom: 1, MinZoom: 0.5, MaxZoom: 1, Pan: true},
		Fog:    &scene.Fog{Cell: 100, Unknown: 1},
		Actions: []scene.Action{
			{ID: "left"}, {ID: "right", Keys: []string{"Right"}}, {ID: "up"}, {ID: "down"},
			{ID: "go", Mouse: []string{"Right"}}, {ID: "bag", Keys: []string{"I"}},
		},
		Orders: []scene.Order{{ID: "go", Action: 5, Units: true, Aimed: true}, {ID: "build", Aimed: true}, {ID: "use"}},
	}}
	for i, class := range []uint8{1, 1, 100, 0} {
		r.Bodies.Set(scene.ID(i+1), scene.Body{Path: motion.Path{Origin: motion.Vec{X: float64(500 + 100*i), Y: 500}}})
		r.Looks.Set(scene.ID(i+1), scene.Look{Sprite: 1, Team: 1 + i/3, Selectable: class, Blip: scene.White})
	}
	r.Seats.Set(1, scene.Seat{Team: 1, Focus: scene.Focus{Count: 1, At: motion.Vec{X: 960, Y: 540}}})
	r.Player = NewPlayer(ui.NewFrame(theme), input.Bindings{}.Apply, func(request scene.Request) {
		r.sent = append(r.sent, request)
	})
	r.View = New(&settings.Settings{}, r.Player)
	r.frame.Step = 0.1
	r.SetRenderer(render.New(render.NewLibrary(view.Catalog, nil, mixer), theme, view, 1))
	r.run(input.Snapshot{})
	return r
}

func (r *rig) run(devices input.Snapshot) {
	devices.Pointer = r.pointer
	r.frame.Time += 0.3
	r.frame.Input.Update(devices, 0.01)
	r.renderer.Update(0, 0.1)
	r.Sync()
	r.HandleInput()
	var c canvas.Canvas
	c.Clear()
	r.Draw(&c)
}

// mouse holds a button through some points, given as x and y in turn.
func (r *rig) mouse(button string, points ...float64) {
	for point := range slices.Chunk(points, 2) {
		r.pointer = motion.Vec{X: point[0], Y: point[1]}
		r.run(input.Snapshot{Down: []input.Button{{Device: input.Mouse, Name: button}}})
	}
	r.run(input.Snapshot{})
}

func (r *rig) tap(keys string) {
	for key := range strings.FieldsSeq(keys) {
		r.run(input.Snapshot{Down: []input.Button{{Name: key}}})
		r.run(input.Snapshot{})
	}
}

func (r *rig) expectSent(want ...scene.Request) {
	r.t.Helper()
	if diff := cmp.Diff(want, r.sent); diff != "" {
		r.t.Error(diff)
	}
	r.sent = nil
}

func TestADragSelectsShipsBeforeBasesAndARightClickOrdersThem(t *testing.T) {
	r := newRig(t)
	r.mouse("Right", 800, 500)
	r.mouse("Left", 400, 400, 900, 600)
	r.mouse("Right", 803, 500)
	r.Looks.Remove(1)
	r.mouse("Right", 1000, 100)
	r.expectSent(scene.Request{Order: "go", Units: []scene.ID{1, 2}, Point: motion.Vec{X: 803, Y: 500}, Target: 4},
		scene.Request{Order: "go", Units: []scene.ID{2}, Point: motion.Vec{X: 1000, Y: 100}})
}

func TestAPanelOpensWithItsSelectionAndItsOrderWaitsToBeAimed(t *testing.T) {
	r := newRig(t)
	r.Panels.Set(1, scene.Panel{Selection: 100, Position: motion.Vec{X: 1500}, Size: motion.Vec{X: 400, Y: 400}})
	r.Rows.Set(1, scene.Row{Panel: 1, Text: "Mine", Note: "Digs", Order: 2, Value: "mine"})
	r.mouse("Left", 1600, 30)
	r.mouse("Left", 700, 500)
	r.mouse("Left", 1600, 30)
	r.mouse("Right", 50, 900) // calls it off, and is no order itself
	r.mouse("Left", 1600, 30)
	r.mouse("Left", 50, 900)
	r.expectSent(scene.Request{Order: "build", Value: "mine", Point: motion.Vec{X: 50, Y: 900}})
	if len(r.selection.IDs()) != 1 {
		t.Error("aiming has changed the selection")
	}
}

func TestAModalPanelOpensChoosesAndClosesWithoutTheServer(t *testing.T) {
	r := newRig(t)
	r.Panels.Set(1, scene.Panel{Action: 6, Modal: true, Title: "Bag", Size: motion.Vec{X: 400, Y: 200}})
	for i := range 9 {
		r.Rows.Set(scene.ID(i+1), scene.Row{
			Panel:    1,
			Place:    i,
			Text:     "Thing",
			Order:    3,
			Value:    strconv.Itoa(i),
			Disabled: i == 1,
		})
	}
	r.tap("I Down Enter Down Down Down Right")
	r.expectSent()
	if !r.HasKeys() || r.renderer.Camera().Transform().Origin != (motion.Vec{}) {
		t.Error("it does not have the keys, or the camera has moved")
	}
	r.tap("Enter Escape Enter")
	r.expectSent(scene.Request{Order: "use", Value: "4"})
}

func TestAMouseAloneOpensAPanelByARowAndClosesEvenAMap(t *testing.T) {
	r := newRig(t)
	r.renderer.View().Catalog.Orders[2].Action = 6
	r.Panels.Set(1, scene.Panel{Position: motion.Vec{X: 1500}, Size: motion.Vec{X: 400, Y: 400}})
	r.Rows.Set(1, scene.Row{Panel: 1, Text: "Map", Order: 3})
	r.Panels.Set(2, scene.Panel{Action: 6, Modal: true, Map: true, Title: "Map", Size: motion.Vec{X: 400, Y: 400}})
	r.mouse("Left", 1600, 30)
	if !r.HasKeys() {
		t.Error("the row has not opened it")
	}
	r.mouse("Left", 380, 20)
	if r.HasKeys() {
		t.Error("its cross has not closed it")
	}
}

func TestTheCameraPansZoomsAboutThePointerAndGoesWhereTheMapIsClicked(t *testing.T) {
	r := newRig(t)
	r.tap("Right")
	under := r.renderer.Camera().Transform().FromScreen(r.pointer)
	for range 9 {
		r.run(input.Snapshot{Wheel: -1})
	}
	camera := r.renderer.Camera().Transform()
	if under.X != 1050 || camera.Zoom != 0.5 || camera.FromScreen(r.pointer).Sub(under).Len() > 4 {
		t.Errorf("%v was under the pointer, and the camera is %+v", under, camera)
	}
	r.Panels.Set(1, scene.Panel{Map: true, Size: motion.Vec{X: 430, Y: 430}})
	r.mouse("Left", 315, 215)
	got := r.renderer.Camera().ToField(canvas.Centre(canvas.Screen()))
	if got != (motion.Vec{X: 6000, Y: 4000}) {
		t.Errorf("it looks at %v", got)
	}
}
