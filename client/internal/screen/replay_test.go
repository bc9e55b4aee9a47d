package screen

import (
	"crypto/sha256"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/client/internal/assets"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
)

// until runs frames, as the window would, while the shelf or a film is at work.
func (r *rig) until(holds func(Frame) bool) (frame Frame) {
	r.t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		frame = r.run(input.Snapshot{})
		if frame.Capture != nil {
			frame.Capture.Take(image.NewRGBA(image.Rectangle{Max: frame.Capture.Size}))
		}
		if holds(frame) {
			return frame
		}
	}
	r.t.Fatalf("gave up at a %T; the log has %q", r.screen, r.log.String())
	return frame
}

func awaited[S screen](r *rig) S {
	r.t.Helper()
	r.until(func(Frame) bool {
		_, is := r.screen.(S)
		return is
	})
	return shown[S](r)
}

// record has the session tell its tap of so many seconds.
func (r *rig) record(seconds int) {
	s, tap, hash := r.session.view.Scene, r.session.options.Tap, fmt.Sprintf("%x", sha256.Sum256(assets.Icon))
	catalog, feed := *r.session.view.Catalog, scene.NewFeed(s, 1)
	catalog.Assets = []scene.Asset{{Hash: hash, Size: len(assets.Icon)}}
	tap.Start(&catalog, map[string][]byte{hash: assets.Icon}, &protocol.Start{Seat: 1, Keyframe: feed.AppendKeyframe(nil)})
	for range seconds * 30 {
		s.Advance(s.Tick() + 2)
		tap.Packet(feed.AppendPacket(nil, scene.MinPacket))
	}
}

func (r *rig) browse() *replaysScreen {
	r.showTitle()
	r.wait(0.1)
	r.open("Replays")
	s := shown[*replaysScreen](r)
	r.until(func(Frame) bool { return s.listing != nil })
	return s
}

// recorded returns a player at the list of replays, which has one of 40 seconds.
func recorded(t *testing.T) (*rig, *replaysScreen) {
	r := playing(t, Options{})
	t.Cleanup(r.Close)
	r.record(40)
	return r, r.browse()
}

func TestEachMatchHasAReplayOfItsOwn(t *testing.T) {
	r := playing(t, Options{})
	defer r.Close()
	r.record(2)
	r.session.phase = remote.Connecting // as Play again does
	r.wait(0.2)
	r.session.offer()
	r.wait(1)
	r.record(3)
	if entries := r.browse().listing.Entries; len(entries) != 2 || entries[0].Length() != 3*time.Second || !entries[1].Closed {
		t.Errorf("got %+v", entries)
	}
}

func TestTheViewerWorksOnEachDeviceAlone(t *testing.T) {
	script := []struct {
		key, pad, label string
		position, speed float64
	}{
		{"Right", "Right", "+10 s", 600, 1}, {"Right", "Right", "+10 s", 1200, 1}, {"Left", "Left", "-10 s", 600, 1},
		{"E", "RB", "+Frame", 601, 1}, {"Q", "LB", "-Frame", 600, 1},
		{"Down", "Down", "0.5×", 600, 0.5}, {"Up", "Up", "1×", 600, 1}, {"Up", "Up", "2×", 600, 2},
		{"Space", "A", "Play", 612, 2}, {"Space", "A", "Pause", 612, 2}, // a tap is two frames of three ticks
	}
	for _, device := range []input.Device{input.Keyboard, input.Gamepad, input.Mouse} {
		r, _ := recorded(t)
		r.tap(input.Keyboard, "Enter Enter")
		s := awaited[*viewerScreen](r)
		s.paused = true
		s.goTo(0)
		press := func(key, pad, label string) {
			for _, b := range s.buttons() {
				if b.Label == label {
					r.pointer = b.Area.Min.Add(motion.Vec{X: 9, Y: 9})
				}
			}
			r.tap(device, [...]string{key, pad, "Left"}[device])
		}
		for _, step := range script {
			press(step.key, step.pad, step.label)
			if s.position() != step.position || s.speed != step.speed {
				t.Fatalf("on device %d, %s led to %v at %v×", device, step.label, s.position(), s.speed)
			}
		}
		press("Escape", "B", "Exit")
		shown[*replaysScreen](r)
	}
}

func TestTheBarSeeksAndMusicPlaysOnlyAtItsOwnSpeed(t *testing.T) {
	r, _ := recorded(t)
	r.tap(input.Keyboard, "Enter Enter")
	s := awaited[*viewerScreen](r)
	r.pointer = barArea().Min.Add(barArea().Max).Scale(0.5)
	r.hold(input.Mouse, "Left")
	if s.position() != 1200 || s.speaker.music || s.speaker.effects {
		t.Errorf("it is at %v, with %+v", s.position(), s.speaker)
	}
	r.wait(0.5)
	if !s.speaker.music {
		t.Error("the music does not come back")
	}
	r.tap(input.Keyboard, "Up")
	if s.speaker.music || !s.speaker.effects {
		t.Errorf("at 2× it has %+v", s.speaker)
	}
	r.wait(15)
	r.tap(input.Keyboard, "Space")
	if s.position() > 60 {
		t.Errorf("played again, it is at %v", s.position())
	}
}

func TestAReplayIsMarkedExportedAndDeleted(t *testing.T) {
	r, _ := recorded(t)
	r.tap(input.Keyboard, "Enter")
	r.choose("Keep", "Enter")
	r.choose("Export", "Enter")
	entry := r.browse().listing.Entries[0]
	if exports, _ := filepath.Glob(filepath.Join(r.options.DataDir, "exports", "*.rtr")); len(exports) != 1 || !entry.Marked {
		t.Errorf("got %q from %+v", exports, entry)
	}
	r.tap(input.Keyboard, "Enter")
	r.choose("Delete", "Enter")
	r.wait(1)
	r.click(&shown[*messageScreen](r).menu, "Delete")
	if left := r.browse().listing; left.Used != 0 {
		t.Errorf("there is still %+v", left)
	}
}

func TestAClipIsRenderedFromTheViewer(t *testing.T) {
	r, _ := recorded(t)
	r.tap(input.Keyboard, "Enter Enter")
	awaited[*viewerScreen](r)
	r.tap(input.Gamepad, "RB X RB RB RB X")
	r.choose("Format", "Right")
	r.choose("Render", "")
	r.hold(input.Keyboard, "Enter") // its release is a frame that has a picture
	awaited[*viewerScreen](r)
	if frames, _ := filepath.Glob(filepath.Join(r.options.DataDir, "clips", "*", "*.png")); len(frames) != 3 {
		t.Errorf("got %q", frames)
	}
}

func TestAnUnattendedRunEndsWithWhatIsWrongWithItsReplay(t *testing.T) {
	_, list := recorded(t)
	old := filepath.Join(t.TempDir(), "old.rtr")
	if err := os.WriteFile(old, []byte("RTYPE_REPLAY\x00\x01\x00\x00\x00"), 0o644); err != nil {
		t.Fatal(err)
	}
	for file, want := range map[string]string{old: "another game's", list.listing.Entries[0].Path: "ends at 40s"} {
		r := newRig(t, Options{Replay: ReplayOptions{File: file}, Screenshot: "a.png", After: time.Minute})
		if frame := r.until(func(frame Frame) bool { return frame.Last }); frame.Err == nil || !strings.Contains(frame.Err.Error(), want) {
			t.Errorf("got %v, want %q", frame.Err, want)
		}
	}
}
