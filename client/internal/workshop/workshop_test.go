package workshop

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/client/internal/settings"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// rig is a workshop whose server says only what a test has it say.
type rig struct {
	*Workshop
	t        *testing.T
	sent     []protocol.Message
	answers  []protocol.Message
	settings *settings.Settings
	renderer *render.Renderer
	pointer  motion.Vec
}

func (r *rig) Work(message protocol.Message) { r.sent = append(r.sent, message) }

func (r *rig) Answers() (answers []protocol.Message) {
	answers, r.answers = r.answers, nil
	return answers
}

func newRig(t *testing.T) *rig {
	mixer := audio.NewMixer()
	theme, err := ui.LoadTheme(&canvas.Atlas{}, mixer)
	if err != nil {
		t.Fatal(err)
	}
	profile, _ := settings.Open(t.TempDir())
	view := &scene.View{Scene: scene.New(), Catalog: &scene.Catalog{Field: motion.Vec{X: 1920, Y: 1080}}}
	view.Scene.Bodies.Set(9, scene.Body{Path: motion.Path{Origin: motion.Vec{X: 500, Y: 500}}})
	view.Scene.Looks.Set(9, scene.Look{Hitbox: motion.Hitbox{Radius: 30}})
	r := &rig{t: t, settings: &profile.Settings}
	r.renderer = render.New(render.NewLibrary(view.Catalog, nil, mixer), theme, view, 1)
	r.Workshop = New(ui.NewFrame(theme), r, r.settings)
	r.tap("F1")
	timeline := protocol.Timeline{From: 100, To: 600}
	r.answer(&protocol.Workshop{Done: 1, Timeline: timeline, Completions: &protocol.Completions{
		Mods:     []string{"base", "m"},
		Commands: map[string]string{"base:jump": ""},
		Names:    []string{"base:drifter", "base:drone", "world.find"},
	}})
	r.sent = nil
	return r
}

func (r *rig) run(devices input.Snapshot) {
	devices.Pointer = r.pointer
	r.env.Input.Update(devices, 0.01)
	r.Sync(r.renderer)
	r.HandleInput()
	var c canvas.Canvas
	c.Clear()
	r.Draw(&c)
}

func (r *rig) answer(message protocol.Message) {
	r.answers = append(r.answers, message)
	r.run(input.Snapshot{})
}

func (r *rig) tap(keys string) {
	for key := range strings.FieldsSeq(keys) {
		r.run(input.Snapshot{Down: []input.Button{{Name: key}}})
		r.run(input.Snapshot{})
	}
}

func (r *rig) write(text, keys string) {
	r.run(input.Snapshot{Typed: []rune(text)})
	r.tap(keys)
}

func (r *rig) dragThrough(points ...motion.Vec) {
	for _, r.pointer = range points {
		r.run(input.Snapshot{Down: []input.Button{{Device: input.Mouse, Name: "Left"}}})
	}
	r.run(input.Snapshot{})
}

func (r *rig) expectSent(want ...protocol.Message) {
	r.t.Helper()
	ignoreNumbers := cmp.Options{
		cmpopts.IgnoreFields(protocol.Work{}, "Number"),
		cmpopts.IgnoreFields(protocol.Edit{}, "Number"),
	}
	if diff := cmp.Diff(want, r.sent, ignoreNumbers); diff != "" {
		r.t.Error(diff)
	}
	r.sent = nil
}

func TestTheConsoleCompletesRecallsAndTellsCommandsFromLua(t *testing.T) {
	r := newRig(t)
	r.tap("F4")
	r.write("spawn base:dro", "Tab")
	r.write(" 10 20", "Enter")
	r.write("mod base", "Enter")
	r.write("ju", "Tab")
	r.write(" base:keel", "Enter")
	r.write("speed = #world.f", "Tab Enter")
	r.write("speed 50", "Enter Up Up Up Enter")
	jump := &protocol.Work{Do: protocol.Command, Text: "base:jump base:keel"}
	r.expectSent(
		&protocol.Work{Do: protocol.Eval, Mod: "m", Text: `spawn("base:drone", { x = 10, y = 20 })`},
		jump,
		&protocol.Work{Do: protocol.Eval, Mod: "base", Text: "speed = #world.find"},
		&protocol.Work{Do: protocol.SetPace, Value: 50},
		jump,
	)

	r.write("set no_sh", "Tab")
	r.write(" true", "Enter")
	r.write("set name Ada L", "Enter")
	r.write("set speed 5", "Enter")
	last := r.console.lines[len(r.console.lines)-1].text
	changed := r.settings.NoShake && r.settings.Name == "Ada L"
	if !changed || r.settings.Speed != 100 || !strings.Contains(last, "from 50 to 100") {
		t.Errorf("the settings are %+v, and it says %q", r.settings, last)
	}
}

func TestAClickSelectsAndADragSeeksWithoutFloodingTheServer(t *testing.T) {
	r := newRig(t)
	r.dragThrough(motion.Vec{X: 510, Y: 490})
	r.expectSent(&protocol.Work{Do: protocol.Select, Value: 9})
	r.answer(&protocol.Workshop{
		Done:     2,
		Timeline: protocol.Timeline{From: 100, To: 600},
		Selected: &protocol.Entity{ID: 9, Kind: "m:thing"},
	})
	y := scrubberArea.Min.Y + 9
	r.dragThrough(
		motion.Vec{X: scrubberArea.Min.X, Y: y},
		motion.Vec{X: 300, Y: y},
		motion.Vec{X: 600},
		motion.Vec{X: canvas.Width / 2, Y: y},
	)
	r.expectSent(&protocol.Work{Do: protocol.Seek, Value: 100})
	r.answer(&protocol.Workshop{Done: 3})
	r.expectSent(&protocol.Work{Do: protocol.Seek, Value: 400})
}

func TestClicksSelectABodyAndThenItsOrnament(t *testing.T) {
	r := newRig(t)
	r.renderer.View().Scene.Bodies.Set(3, scene.Body{Anchor: 9})
	r.renderer.View().Scene.Looks.Set(3, scene.Look{})
	for i, want := range []scene.ID{9, 3, 9} {
		r.dragThrough(motion.Vec{X: 500, Y: 500})
		r.expectSent(&protocol.Work{Do: protocol.Select, Value: int(want)})
		r.answer(&protocol.Workshop{Done: 2 + i, Selected: &protocol.Entity{ID: want}})
	}
}

func TestADraggedKeyMovesOnlyOnceTheServerSaysSo(t *testing.T) {
	r := newRig(t)
	r.tap("F4")
	r.write("path m:arc", "Enter")
	track := motion.Track{ID: "m:arc", Keys: []motion.Key{{ID: 1}, {ID: 4, Time: 1, Position: motion.Vec{X: -900}}}}
	r.answer(&protocol.Draft{Done: 1, Track: track})
	r.sent = nil
	from := r.editor.keyOnScreen(&track.Keys[1], false)
	r.dragThrough(from, from.Add(motion.Vec{Y: 100 * r.editor.camera.Zoom}))
	moved := motion.Key{ID: 4, Time: 1, Position: motion.Vec{X: -900, Y: 100}}
	r.expectSent(&protocol.Edit{Do: protocol.PutKey, Key: moved})
	if r.editor.selectedKey().Position.Y != 0 {
		t.Error("it has moved by itself")
	}
	r.answer(&protocol.Draft{Done: 2, Track: motion.Track{ID: "m:arc", Keys: []motion.Key{{ID: 1}, moved}}})
	r.run(input.Snapshot{Down: []input.Button{{Name: "Control"}, {Name: "D"}}})
	r.tap("Delete")
	r.expectSent(&protocol.Edit{Do: protocol.PutKey, Key: motion.Key{Time: 1.5, Position: motion.Vec{X: -960, Y: 160}}},
		&protocol.Edit{Do: protocol.DeleteKey, Key: motion.Key{ID: 4}})
}
