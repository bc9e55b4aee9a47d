package screen

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
)

func TestSettingsApplyAtOnceAndAreKept(t *testing.T) {
	r := atTitle(t, Options{})
	r.open("Settings")
	r.choose("Music", "Left Left")
	r.choose("Vsync", "Enter")
	r.choose("Frame cap", "Right Right")
	r.choose("Colours", "Left")
	r.tap(input.Keyboard, "F11")
	r.wait(1.1)
	for _, client := range []*rig{r, newRig(t, Options{DataDir: r.options.DataDir})} {
		frame := client.run(input.Snapshot{})
		if frame.Display != (Display{Fullscreen: true, FrameCap: 60}) || frame.Canvas.ColorShift != canvas.ColorShiftFor("tritanopia") || client.settings.Music != 80 {
			t.Errorf("got %+v, with %+v", frame.Display, client.settings)
		}
	}
}

func TestAListWorksByMouseAlone(t *testing.T) {
	r := atTitle(t, Options{})
	r.open("Settings")
	s := shown[*listScreen](r)
	for range 10 {
		r.run(input.Snapshot{Wheel: -1})
	}
	row := s.list.RowArea(slices.IndexFunc(s.rows(), func(row ui.Row) bool { return row.Label == "No shake" }))
	r.pointer = row.Max.Sub(motion.Vec{X: 9, Y: 9})
	r.tap(input.Mouse, "Left")
	r.pointer = s.leave.Area.Min
	r.tap(input.Mouse, "Left")
	shown[*titleScreen](r)
	if !r.settings.NoShake {
		t.Error("the click did nothing")
	}
}

func TestAModsActionIsReboundWithAWarningOfConflict(t *testing.T) {
	r := atTitle(t, Options{})
	r.open("Settings")
	r.choose("Controls", "Enter")
	r.answer()
	if row := r.choose("Dash", "Enter Space"); row.Color != ui.Alarm || !strings.Contains(row.Note, "Space is also bound to Fire") {
		t.Errorf("the row is %+v", row)
	}
	r.choose("Fire", "Enter Z Enter")
	r.tap(input.Mouse, "Middle")
	if row := r.choose("Fire", "Enter Escape"); row.Color == ui.Alarm || !slices.Equal(row.Cells, []string{"Z", "·", "Middle click"}) {
		t.Errorf("the row is %+v", row)
	}
	r.Close()

	r = playing(t, Options{DataDir: r.options.DataDir})
	for key, held := range map[string]uint64{"Z": 1, "Space": 0} {
		r.hold(input.Keyboard, key)
		if r.session.controls.Held != held {
			t.Errorf("%s holds %d", key, r.session.controls.Held)
		}
	}
}

func TestAChoiceIsOfferedOnceAMatchHasUnlockedIt(t *testing.T) {
	r := playing(t, Options{})
	r.session.view.Scene.Unlocks.Set(1, scene.Unlock{Option: "at", Value: "3"})
	r.wait(0.1)
	r.Close()

	r = atTitle(t, Options{DataDir: r.options.DataDir})
	r.open("Games")
	r.answer()
	r.choose("Start at", "Right")
	r.choose("▶", "Enter")
	r.expectAsked(protocol.Enter{Create: &protocol.Plan{
		Game:    "a:game",
		Private: true,
		Options: map[string]string{"at": "3"},
	}})
}

func TestAModIsSwitchedOffForLocalPlayAndAProblemIsShown(t *testing.T) {
	r := atTitle(t, Options{})
	r.open("Mods")
	r.answer()
	r.choose("Wasps", "Enter")
	if !slices.Contains(r.server.flags, "--disable=wasps") {
		t.Errorf("the server was started with %q", r.server.flags)
	}
	r.answer()
	r.choose("bad", "Enter")
	if got := shown[*messageScreen](r).lines; got[0] != "init.lua:3: no" {
		t.Errorf("it shows %q", got)
	}
}

func TestADamagedSettingsFileIsReportedOnTheScreen(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "settings.toml"), []byte("name ="), 0o644); err != nil {
		t.Fatal(err)
	}
	if r := newRig(t, Options{DataDir: dir}); len(r.toasts) != 1 || !strings.Contains(strings.Join(r.toasts[0].lines, ""), "damaged") {
		t.Errorf("it shows %v", r.toasts)
	}
}

func TestAResourcePackChangesASpriteAtOnceAndKeepsItsSize(t *testing.T) {
	dir := t.TempDir()
	var finer bytes.Buffer
	if err := errors.Join(png.Encode(&finer, image.NewGray(image.Rect(0, 0, 64, 64))),
		os.CopyFS(dir, fstest.MapFS{"packs/fine/a/ship.png": {Data: finer.Bytes()}})); err != nil {
		t.Fatal(err)
	}
	r := playing(t, Options{DataDir: dir})
	drawn := func() (size, source float32) {
		quads := r.run(input.Snapshot{}).Canvas.Quads
		ship := quads[slices.IndexFunc(quads, func(q canvas.Quad) bool { return q.Max.X-q.Min.X > 30 })]
		return ship.Corners[1].X - ship.Corners[0].X, float32(math.Round(float64(ship.Max.X - ship.Min.X)))
	}
	size, _ := drawn()
	r.tap(input.Keyboard, "Escape Down Enter")
	r.choose("Resource pack", "Right")
	if packedSize, source := drawn(); packedSize != size || source != 64 || r.log.Len() > 0 {
		t.Errorf("it was %v wide, and is %v, from %v pixels; %s", size, packedSize, source, &r.log)
	}
}

func TestChoosingAPackDuringADownloadLoadsNothingThatIsHalfThere(t *testing.T) {
	r := newRig(t, Options{Address: "host"})
	r.session.news.Room = &protocol.Room{Plan: protocol.Plan{Gather: true}}
	r.session.offer()
	r.wait(1)
	r.session.offer() // the host has changed the game
	r.session.phase = remote.Downloading
	r.openPack()
	if r.visit.library.Catalog() == r.session.Catalog() {
		t.Error("it has loaded the next game already")
	}
	r.session.phase = remote.Loaded
	r.wait(1)
	if r.visit.library.Catalog() != r.session.Catalog() {
		t.Error("it has not loaded the next game")
	}
}
