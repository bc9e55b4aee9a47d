package app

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
	"github.com/perilune-engine/perilune/client/internal/menus"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
)

func TestSettingsApplyAtOnceAndAreKept(t *testing.T) {
	r := atTitle(t, Options{})
	r.open("Settings")
	r.Choose("Music", "Left Left")
	r.Choose("Vsync", "Enter")
	r.Choose("Frame cap", "Right Right")
	r.Choose("Colours", "Left")
	r.Tap(input.Keyboard, "F11")
	r.Wait(1.1)
	for _, client := range []*rig{r, newRig(t, Options{DataDir: r.options.DataDir})} {
		frame := client.nextFrame()
		displayed := frame.Display == Display{Fullscreen: true, FrameCap: 60}
		recolored := frame.Canvas.ColorShift == canvas.ColorShiftFor("tritanopia")
		if !displayed || !recolored || client.prefs.Settings.Music != 80 {
			t.Errorf("got %+v, with %+v", frame.Display, client.prefs.Settings)
		}
	}
}

func TestAListWorksByMouseAlone(t *testing.T) {
	r := atTitle(t, Options{})
	r.open("Settings")
	s := shown[*screen.List](r)
	for range 10 {
		r.Run(input.Snapshot{Wheel: -1})
	}
	row := s.Widget.RowArea(slices.IndexFunc(s.Rows(), func(row ui.Row) bool { return row.Label == "No shake" }))
	r.Pointer = row.Max.Sub(motion.Vec{X: 9, Y: 9})
	r.Tap(input.Mouse, "Left")
	r.Pointer = s.BackButton.Area.Min
	r.Tap(input.Mouse, "Left")
	shown[*menus.TitleScreen](r)
	if !r.prefs.Settings.NoShake {
		t.Error("the click did nothing")
	}
}

func TestAModsActionIsReboundWithAWarningOfConflict(t *testing.T) {
	r := atTitle(t, Options{})
	r.open("Settings")
	r.Choose("Controls", "Enter")
	r.sendLobby()
	row := r.Choose("Dash", "Enter Space")
	if row.Color != ui.Alarm || !strings.Contains(row.Note, "Space is also bound to Fire") {
		t.Errorf("the row is %+v", row)
	}
	r.Choose("Fire", "Enter Z Enter")
	r.Tap(input.Mouse, "Middle")
	row = r.Choose("Fire", "Enter Escape")
	if row.Color == ui.Alarm || !slices.Equal(row.Cells, []string{"Z", "·", "Middle click"}) {
		t.Errorf("the row is %+v", row)
	}
	r.Close()

	r = playing(t, Options{DataDir: r.options.DataDir})
	for key, held := range map[string]uint64{"Z": 1, "Space": 0} {
		r.Hold(input.Keyboard, key)
		if r.remote.Controls.Held != held {
			t.Errorf("%s holds %d", key, r.remote.Controls.Held)
		}
	}
}

func TestAChoiceIsOfferedOnceAMatchHasUnlockedIt(t *testing.T) {
	r := playing(t, Options{})
	r.remote.Match.Scene.Unlocks.Set(1, scene.Unlock{Option: "at", Value: "3"})
	r.Wait(0.1)
	r.Close()

	r = atTitle(t, Options{DataDir: r.options.DataDir})
	r.open("Games")
	r.sendLobby()
	r.Choose("Start at", "Right")
	r.Choose("▶", "Enter")
	r.expectRequests(protocol.Enter{Create: &protocol.Plan{
		Game:    "a:game",
		Private: true,
		Options: map[string]string{"at": "3"},
	}})
}

func TestAModIsSwitchedOffForLocalPlayAndAProblemIsShown(t *testing.T) {
	r := atTitle(t, Options{})
	r.open("Mods")
	r.sendLobby()
	r.Choose("Wasps", "Enter")
	if !slices.Contains(r.server.Flags, "--disable=wasps") {
		t.Errorf("the server was started with %q", r.server.Flags)
	}
	r.sendLobby()
	r.Choose("bad", "Enter")
	if got := shown[*screen.Message](r).Lines; got[0] != "init.lua:3: no" {
		t.Errorf("it shows %q", got)
	}
}

func TestADamagedSettingsFileIsReportedOnTheScreen(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "settings.toml"), []byte("name ="), 0o644); err != nil {
		t.Fatal(err)
	}
	toasts := newRig(t, Options{DataDir: dir}).ctx.Toasts.Texts()
	if len(toasts) != 1 || !strings.Contains(toasts[0], "damaged") {
		t.Errorf("it shows %v", toasts)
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
		quads := r.nextFrame().Canvas.Quads
		ship := quads[slices.IndexFunc(quads, func(q canvas.Quad) bool { return q.Max.X-q.Min.X > 30 })]
		return ship.Corners[1].X - ship.Corners[0].X, float32(math.Round(float64(ship.Max.X - ship.Min.X)))
	}
	size, _ := drawn()
	r.Tap(input.Keyboard, "Escape Down Enter")
	r.Choose("Resource pack", "Right")
	if packedSize, source := drawn(); packedSize != size || source != 64 || r.log.Len() > 0 {
		t.Errorf("it was %v wide, and is %v, from %v pixels; %s", size, packedSize, source, &r.log)
	}
}

func TestChoosingAPackDuringADownloadLoadsNothingThatIsHalfThere(t *testing.T) {
	r := newRig(t, Options{Address: "host"})
	r.remote.Heard.Room = &protocol.Room{Plan: protocol.Plan{WaitForReady: true}}
	r.remote.Offer()
	r.Wait(1)
	r.remote.Offer() // the host has changed the game
	r.remote.State = remote.Downloading
	r.prefs.ApplyPack()
	if r.loader.Library().Catalog() == r.remote.Catalog() {
		t.Error("it has loaded the next game already")
	}
	r.remote.State = remote.Loaded
	r.Wait(1)
	if r.loader.Library().Catalog() != r.remote.Catalog() {
		t.Error("it has not loaded the next game")
	}
}
