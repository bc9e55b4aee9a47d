package replayview

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/matchview"
	"github.com/perilune-engine/perilune/client/internal/pack"
	"github.com/perilune-engine/perilune/client/internal/replaystore"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/screen/screentest"
	"github.com/perilune-engine/perilune/client/internal/session/sessiontest"
	"github.com/perilune-engine/perilune/client/internal/settings"
	"github.com/perilune-engine/perilune/net/motion"
)

// rig is a player at the replays' screens.
type rig struct {
	*screentest.Driver
	replays *Replays
	dataDir string
}

// recorded returns a player at the list of replays, which has one of 40 seconds.
func recorded(t *testing.T) *rig {
	r := &rig{dataDir: t.TempDir()}
	mixer := audio.NewMixer()
	store := replaystore.New(r.dataDir, func() int64 { return 1 << 30 }, func(err error) { t.Error(err) })
	t.Cleanup(store.Close)
	r.Driver = screentest.New(t, mixer, func() { store.Poll(r.Context.Now) })
	r.replays = New(Config{
		Context:    r.Context,
		Store:      store,
		Assets:     matchview.Assets{Frame: r.Context.Frame, Mixer: mixer, Pack: func() *pack.Pack { return nil }},
		Settings:   &settings.Settings{},
		ClipFolder: filepath.Join(r.dataDir, "clips"),
	})

	var match sessiontest.Remote
	match.Offer()
	store.Poll(time.Now())
	match.Record(store, 40)
	store.Stop()
	r.browse()
	return r
}

// browse shows the list anew, and waits until it has been read.
func (r *rig) browse() *replaystore.Listing {
	r.replays.ShowList(func() { r.T.Error("the list was left") })
	list := screentest.Shown[*listScreen](r.Driver)
	r.Until(func() bool { return list.listing != nil })
	return list.listing
}

func (r *rig) awaitViewer() *viewer {
	r.T.Helper()
	r.Until(func() bool {
		_, is := r.Context.Screens.Current().(*viewer)
		return is
	})
	return screentest.Shown[*viewer](r.Driver)
}

// watch opens the first replay of the list.
func (r *rig) watch() *viewer {
	r.T.Helper()
	r.Tap(input.Keyboard, "Enter Enter")
	return r.awaitViewer()
}

func TestTheViewerWorksOnEachDeviceAlone(t *testing.T) {
	script := []struct {
		key, pad, label string
		position, speed float64
	}{
		{"Right", "Right", "+10 s", 600, 1},
		{"Right", "Right", "+10 s", 1200, 1},
		{"Left", "Left", "-10 s", 600, 1},
		{"E", "RB", "+Frame", 601, 1},
		{"Q", "LB", "-Frame", 600, 1},
		{"Down", "Down", "0.5×", 600, 0.5},
		{"Up", "Up", "1×", 600, 1},
		{"Up", "Up", "2×", 600, 2},
		{"Space", "A", "Play", 612, 2}, // a tap is two frames of three ticks
		{"Space", "A", "Pause", 612, 2},
	}
	for _, device := range []input.Device{input.Keyboard, input.Gamepad, input.Mouse} {
		r := recorded(t)
		v := r.watch()
		v.paused = true
		v.seek(0)
		press := func(key, pad, label string) {
			for _, b := range v.buttons() {
				if b.Label == label {
					r.Pointer = b.Area.Min.Add(motion.Vec{X: 9, Y: 9})
				}
			}
			r.Tap(device, [...]string{key, pad, "Left"}[device])
		}
		for _, step := range script {
			press(step.key, step.pad, step.label)
			if v.playback.position() != step.position || v.speed != step.speed {
				t.Fatalf("on device %d, %s led to %v at %v×", device, step.label, v.playback.position(), v.speed)
			}
		}
		press("Escape", "B", "Exit")
		screentest.Shown[*listScreen](r.Driver)
	}
}

func TestTheBarSeeksAndMusicPlaysOnlyAtItsOwnSpeed(t *testing.T) {
	r := recorded(t)
	p := r.watch().playback
	r.Pointer = canvas.Centre(seekBarArea)
	r.Hold(input.Mouse, "Left")
	if p.position() != 1200 || p.speaker.music || p.speaker.effects {
		t.Errorf("it is at %v, with %+v", p.position(), p.speaker)
	}
	r.Wait(0.5)
	if !p.speaker.music {
		t.Error("the music does not come back")
	}
	r.Tap(input.Keyboard, "Up")
	if p.speaker.music || !p.speaker.effects {
		t.Errorf("at 2× it has %+v", p.speaker)
	}
	r.Wait(15)
	r.Tap(input.Keyboard, "Space")
	if p.position() > 60 {
		t.Errorf("played again, it is at %v", p.position())
	}
}

func TestAReplayIsMarkedExportedAndDeleted(t *testing.T) {
	r := recorded(t)
	r.Tap(input.Keyboard, "Enter")
	r.Choose("Keep", "Enter")
	r.Choose("Export", "Enter")
	entry := r.browse().Entries[0]
	exports, _ := filepath.Glob(filepath.Join(r.dataDir, "exports", "*.rtr"))
	if len(exports) != 1 || !entry.Marked {
		t.Errorf("got %q from %+v", exports, entry)
	}
	r.Tap(input.Keyboard, "Enter")
	r.Choose("Delete", "Enter")
	r.Wait(1)
	r.Click(&screentest.Shown[*screen.Message](r.Driver).Menu, "Delete")
	if left := r.browse(); left.Used != 0 {
		t.Errorf("there is still %+v", left)
	}
}

func TestAClipIsRenderedFromTheViewer(t *testing.T) {
	r := recorded(t)
	r.watch()
	r.Tap(input.Gamepad, "RB X RB RB RB X")
	r.Choose("Format", "Right")
	r.Choose("Render", "")
	r.Hold(input.Keyboard, "Enter") // its release is a frame that has a picture
	r.awaitViewer()
	if frames, _ := filepath.Glob(filepath.Join(r.dataDir, "clips", "*", "*.png")); len(frames) != 3 {
		t.Errorf("got %q", frames)
	}
}
