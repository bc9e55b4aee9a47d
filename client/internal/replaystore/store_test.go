package replaystore

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/replay"
	"github.com/perilune-engine/perilune/net/scene"
)

const assetSize = 100_000

type rig struct {
	*Store
	t        *testing.T
	space    int64
	warnings []string
	scene    *scene.Scene
	feed     *scene.Feed
}

func newRig(t *testing.T) *rig {
	r := &rig{t: t, space: 1 << 30}
	r.Store = New(t.TempDir(), func() int64 { return r.space }, func(err error) {
		r.warnings = append(r.warnings, err.Error())
	})
	r.Poll(time.Unix(1e9, 0))
	t.Cleanup(r.Close)
	return r
}

// begin starts a match that has an asset for each letter.
func (r *rig) begin(letters string) {
	catalog := &scene.Catalog{Title: letters, Field: motion.Vec{X: 9, Y: 9}}
	assets := map[string][]byte{}
	for _, letter := range letters {
		data := []byte(strings.Repeat(string(letter), assetSize))
		hash := fmt.Sprintf("%x", sha256.Sum256(data))
		assets[hash] = data
		catalog.Assets = append(catalog.Assets, scene.Asset{Hash: hash, Size: assetSize})
	}
	r.scene = scene.New()
	r.feed = scene.NewFeed(r.scene, 1)
	r.Start(catalog, assets, &protocol.Start{Seat: 1, Keyframe: r.feed.AppendKeyframe(nil)})
}

func (r *rig) play(seconds int) {
	for range seconds * 30 {
		r.scene.Advance(r.scene.Tick() + 2)
		r.Packet(r.feed.AppendPacket(nil, scene.MinPacket))
	}
}

func (r *rig) match(letters string) {
	r.begin(letters)
	r.play(2)
	r.Stop()
}

func (r *rig) entries() (entries []Entry) {
	r.List(func(listing Listing) { entries = listing.Entries })
	r.worker.Wait()
	r.Poll(r.now)
	return entries
}

func (r *rig) expect(titles string, assets int) {
	r.t.Helper()
	var got []string
	for _, e := range r.entries() {
		got = append(got, e.Title)
	}
	if files, _ := os.ReadDir(r.disk.assetFolder()); strings.Join(got, " ") != titles || len(files) != assets {
		r.t.Errorf("the store has %q and %d assets, want %q and %d; it warned %q",
			got, len(files), titles, assets, r.warnings)
	}
}

func TestAssetsAreSharedAndGoWithTheLastReplayThatNeedsThem(t *testing.T) {
	r := newRig(t)
	r.match("ab")
	r.match("bc") // in the same second
	r.expect("bc ab", 3)
	r.Delete(r.entries()[1].Path)
	r.expect("bc", 2)
	r.Delete(r.entries()[0].Path)
	r.expect("", 0)
}

func TestTheCapCountsAssetsAndSparesWhatIsMarkedOrWasPutThere(t *testing.T) {
	r := newRig(t)
	r.space = 4.5 * assetSize
	r.match("a")
	r.Mark(r.entries()[0].Path, true)
	r.match("b")
	if err := os.Rename(r.entries()[0].Path, filepath.Join(r.Folder(), "!mine.rtr")); err != nil {
		t.Fatal(err)
	}
	for _, letters := range []string{"c", "d", "e"} {
		r.match(letters)
	}
	r.expect("e d a b", 4)
	r.space = 0
	r.match("f")
	r.expect("e d a b", 4)
}

func TestNothingIsTakenFromANewerPerilune(t *testing.T) {
	r := newRig(t)
	r.match("ab")
	if err := os.WriteFile(r.entries()[0].Path, []byte("RTYPE_REPLAY\x00\x09\x00\x00\x00"), 0o644); err != nil {
		t.Fatal(err)
	}
	r.space = 1.5 * assetSize
	r.Poll(time.Unix(9e9, 0))
	r.match("c")
	r.expect("c ", 3)
}

func TestAStartWithinAMatchGoesIntoTheSameFile(t *testing.T) {
	r := newRig(t)
	r.begin("a")
	r.play(3)
	r.match("a")
	r.expect("a", 1)
	if r.entries()[0].Length() < 5*time.Second {
		t.Errorf("it takes %v", r.entries()[0].Length())
	}
}

// smallDisk holds up each write until it is opened, and then has little room.
type smallDisk struct {
	file
	open chan struct{}
}

func (d smallDisk) WriteAt(data []byte, offset int64) (int, error) {
	<-d.open
	if offset > 3000 {
		return 0, &fs.PathError{Op: "write", Path: "the file", Err: syscall.ENOSPC}
	}
	return d.file.WriteAt(data, offset)
}

func TestAFrameWaitsForNoDiskAndAFullOneIsToldOfOnce(t *testing.T) {
	r := newRig(t)
	create := r.disk.create
	open := make(chan struct{})
	r.disk.create = func(path string) (file, error) {
		f, err := create(path)
		return smallDisk{f, open}, err
	}
	r.begin("a")
	r.play(30)
	r.Poll(r.now)
	close(open)
	r.begin("a")
	r.Stop()
	played, _, err := r.disk.load(r.entries()[0].Path)
	if len(r.warnings) != 1 || !strings.Contains(r.warnings[0], "not recorded") || err != nil || played.Ticks() == 0 {
		t.Errorf("it warned %q, and left a file with %v", r.warnings, err)
	}
}

func TestAMatchThatAloneFillsTheCapIsGivenUp(t *testing.T) {
	r := newRig(t)
	r.match("a")
	r.space = 2.5 * assetSize
	r.match("bcd")
	r.expect("a", 1)
	if len(r.warnings) != 1 {
		t.Errorf("it warned %q", r.warnings)
	}
}

func TestAnExportPlaysOnAnotherComputer(t *testing.T) {
	r := newRig(t)
	exported := ""
	r.match("ab")
	r.Export(r.entries()[0].Path, func(path string, _ int) { exported = path })
	r.Delete(r.entries()[0].Path)
	r.expect("", 0)
	played, missing, err := newRig(t).disk.load(exported)
	want := replay.Contents{Keyframes: 1, Packets: 60, Assets: 2, Embedded: 2}
	if err != nil || missing != 0 || played.Check() != want {
		t.Errorf("%s lacks %d assets: %v", exported, missing, err)
	}
}
