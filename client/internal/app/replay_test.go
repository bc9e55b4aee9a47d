package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/menus"
	"github.com/perilune-engine/perilune/client/internal/replaystore"
	"github.com/perilune-engine/perilune/client/internal/replayview"
	"github.com/perilune-engine/perilune/client/internal/screen"
)

// listReplays leaves the match, and returns what has been recorded.
func (r *rig) listReplays() (entries []replaystore.Entry) {
	r.menus.Title.Show()
	r.Wait(0.1)
	listed := false
	r.store.List(func(listing replaystore.Listing) {
		entries = listing.Entries
		listed = true
	})
	r.Until(func() bool { return listed })
	return entries
}

func (r *rig) record(seconds int) { r.remote.Record(r.remote.Options.Recorder, seconds) }

func TestEachMatchHasAReplayOfItsOwn(t *testing.T) {
	r := playing(t, Options{})
	defer r.Close()
	r.record(2)
	r.remote.PlayAgain()
	r.Wait(0.2)
	r.remote.Offer()
	r.Wait(1)
	r.record(3)
	entries := r.listReplays()
	if len(entries) != 2 || entries[0].Length() != 3*time.Second || !entries[1].Closed {
		t.Errorf("got %+v", entries)
	}
}

func TestTheTitleLeadsToARecordedMatchAndBack(t *testing.T) {
	r := playing(t, Options{})
	defer r.Close()
	r.record(2)
	r.listReplays()
	r.open("Replays")
	r.Until(func() bool {
		r.Tap(input.Keyboard, "Enter")
		_, chosen := r.ctx.Screens.Current().(*screen.List)
		return chosen
	})
	r.Tap(input.Keyboard, "Escape Escape")
	shown[*menus.TitleScreen](r)
}

func TestAnUnattendedRunEndsWithWhatIsWrongWithItsReplay(t *testing.T) {
	recorder := playing(t, Options{})
	defer recorder.Close()
	recorder.record(40)
	short := recorder.listReplays()[0].Path
	old := filepath.Join(t.TempDir(), "old.rtr")
	if err := os.WriteFile(old, []byte("RTYPE_REPLAY\x00\x01\x00\x00\x00"), 0o644); err != nil {
		t.Fatal(err)
	}
	for file, want := range map[string]string{old: "another game's", short: "ends at 40s"} {
		r := newRig(t, Options{Replay: replayview.Options{File: file}, Screenshot: "a.png", After: time.Minute})
		r.Until(func() bool { return r.frame.Quit })
		if err := r.frame.Err; err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
