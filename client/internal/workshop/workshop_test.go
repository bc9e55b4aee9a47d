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

// bench is a workshop whose server says only what a test has it say.
type bench struct {
	*Workshop
	t        *testing.T
	sent     []protocol.Message
	answers  []protocol.Message
	settings *settings.Settings
	frame    Frame
	pointer  motion.Vec
}

func (b *bench) Work(message protocol.Message) { b.sent = append(b.sent, message) }

func (b *bench) Answers() (answers []protocol.Message) {
	answers, b.answers = b.answers, nil
	return answers
}

func newBench(t *testing.T) *bench {
	mixer := audio.NewMixer()
	theme, err := ui.LoadTheme(&canvas.Atlas{}, mixer)
	if err != nil {
		t.Fatal(err)
	}
	profile, _ := settings.Open(t.TempDir())
	view := &scene.View{Scene: scene.New(), Catalog: &scene.Catalog{Field: motion.Vec{X: 1920, Y: 1080}}}
	view.Scene.Bodies.Set(9, scene.Body{Path: motion.Path{Origin: motion.Vec{X: 500, Y: 500}}})
	view.Scene.Looks.Set(9, scene.Look{Hitbox: motion.Hitbox{Radius: 30}})
	b := &bench{t: t, settings: &profile.Settings}
	b.frame = Frame{
		In:       &input.State{},
		View:     view,
		Renderer: render.New(render.NewLibrary(view.Catalog, nil, mixer), theme, view, 1),
	}
	b.Workshop = New(b, theme, b.settings)
	b.tap("F1")
	b.answer(&protocol.Workshop{Done: 1, Timeline: protocol.Timeline{From: 100, To: 600}, Words: &protocol.Words{
		Mods:     []string{"base", "m"},
		Commands: map[string]string{"base:jump": ""},
		Names:    []string{"base:drifter", "base:drone", "world.find"},
	}})
	b.sent = nil
	return b
}

func (b *bench) run(devices input.Snapshot) {
	devices.Pointer = b.pointer
	b.frame.In.Update(devices, 0.01)
	b.Listen(b.frame)
	b.Update()
	var c canvas.Canvas
	c.Clear()
	b.Draw(&c)
}

func (b *bench) answer(message protocol.Message) {
	b.answers = append(b.answers, message)
	b.run(input.Snapshot{})
}

func (b *bench) tap(keys string) {
	for key := range strings.FieldsSeq(keys) {
		b.run(input.Snapshot{Down: []input.Button{{Name: key}}})
		b.run(input.Snapshot{})
	}
}

func (b *bench) write(text, keys string) {
	b.run(input.Snapshot{Typed: []rune(text)})
	b.tap(keys)
}

func (b *bench) dragThrough(points ...motion.Vec) {
	for _, b.pointer = range points {
		b.run(input.Snapshot{Down: []input.Button{{Device: input.Mouse, Name: "Left"}}})
	}
	b.run(input.Snapshot{})
}

func (b *bench) expectSent(want ...protocol.Message) {
	b.t.Helper()
	if diff := cmp.Diff(want, b.sent, cmpopts.IgnoreFields(protocol.Work{}, "Number"), cmpopts.IgnoreFields(protocol.Edit{}, "Number")); diff != "" {
		b.t.Error(diff)
	}
	b.sent = nil
}

func TestTheConsoleCompletesRecallsAndTellsCommandsFromLua(t *testing.T) {
	b := newBench(t)
	b.tap("F4")
	b.write("spawn base:dro", "Tab")
	b.write(" 10 20", "Enter")
	b.write("mod base", "Enter")
	b.write("ju", "Tab")
	b.write(" base:keel", "Enter")
	b.write("speed = #world.f", "Tab Enter")
	b.write("speed 50", "Enter Up Up Up Enter")
	jump := &protocol.Work{Do: protocol.Command, Text: "base:jump base:keel"}
	b.expectSent(&protocol.Work{Do: protocol.Eval, Mod: "m", Text: `spawn("base:drone", { x = 10, y = 20 })`}, jump,
		&protocol.Work{Do: protocol.Eval, Mod: "base", Text: "speed = #world.find"}, &protocol.Work{Do: protocol.SetPace, Value: 50}, jump)

	b.write("set no_sh", "Tab")
	b.write(" true", "Enter")
	b.write("set name Ada L", "Enter")
	b.write("set speed 5", "Enter")
	if last := b.console.lines[len(b.console.lines)-1].text; !b.settings.NoShake || b.settings.Name != "Ada L" || b.settings.Speed != 100 || !strings.Contains(last, "from 50 to 100") {
		t.Errorf("the settings are %+v, and it says %q", b.settings, last)
	}
}

func TestAClickSelectsAndADragSeeksWithoutFloodingTheServer(t *testing.T) {
	b := newBench(t)
	b.dragThrough(motion.Vec{X: 510, Y: 490})
	b.expectSent(&protocol.Work{Do: protocol.Select, Value: 9})
	b.answer(&protocol.Workshop{
		Done:     2,
		Timeline: protocol.Timeline{From: 100, To: 600},
		Selected: &protocol.Entity{ID: 9, Kind: "m:thing"},
	})
	y := scrubber().Min.Y + 9
	b.dragThrough(motion.Vec{X: scrubber().Min.X, Y: y}, motion.Vec{X: 300, Y: y}, motion.Vec{X: 600}, motion.Vec{X: canvas.Width / 2, Y: y})
	b.expectSent(&protocol.Work{Do: protocol.Seek, Value: 100})
	b.answer(&protocol.Workshop{Done: 3})
	b.expectSent(&protocol.Work{Do: protocol.Seek, Value: 400})
}

func TestClicksSelectABodyAndThenItsOrnament(t *testing.T) {
	b := newBench(t)
	b.frame.View.Scene.Bodies.Set(3, scene.Body{Anchor: 9})
	b.frame.View.Scene.Looks.Set(3, scene.Look{})
	for i, want := range []scene.ID{9, 3, 9} {
		b.dragThrough(motion.Vec{X: 500, Y: 500})
		b.expectSent(&protocol.Work{Do: protocol.Select, Value: int(want)})
		b.answer(&protocol.Workshop{Done: 2 + i, Selected: &protocol.Entity{ID: want}})
	}
}

func TestADraggedKeyMovesOnlyOnceTheServerSaysSo(t *testing.T) {
	b := newBench(t)
	b.tap("F4")
	b.write("path m:arc", "Enter")
	track := motion.Track{ID: "m:arc", Keys: []motion.Key{{ID: 1}, {ID: 4, Time: 1, Position: motion.Vec{X: -900}}}}
	b.answer(&protocol.Draft{Done: 1, Track: track})
	b.sent = nil
	from := b.editor.handle(&track.Keys[1], false)
	b.dragThrough(from, from.Add(motion.Vec{Y: 100 * b.editor.camera.Zoom}))
	moved := motion.Key{ID: 4, Time: 1, Position: motion.Vec{X: -900, Y: 100}}
	b.expectSent(&protocol.Edit{Do: protocol.PutKey, Key: moved})
	if b.editor.key().Position.Y != 0 {
		t.Error("it has moved by itself")
	}
	b.answer(&protocol.Draft{Done: 2, Track: motion.Track{ID: "m:arc", Keys: []motion.Key{{ID: 1}, moved}}})
	b.run(input.Snapshot{Down: []input.Button{{Name: "Control"}, {Name: "D"}}})
	b.tap("Delete")
	b.expectSent(&protocol.Edit{Do: protocol.PutKey, Key: motion.Key{Time: 1.5, Position: motion.Vec{X: -960, Y: 160}}},
		&protocol.Edit{Do: protocol.DeleteKey, Key: motion.Key{ID: 4}})
}
