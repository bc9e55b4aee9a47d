package canvas

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/net/motion"
)

func pngOf(t *testing.T, width, height int) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func load(t *testing.T, atlas *Atlas, width, height int) Picture {
	t.Helper()
	picture, err := atlas.Load(pngOf(t, width, height))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func blank() *Canvas {
	var c Canvas
	c.Clear()
	return &c
}

func TestDrawFlipsAboutThePivotAndThenTurns(t *testing.T) {
	c := blank()
	c.Draw(load(t, &Atlas{}, 10, 4), Placement{
		At:       motion.Vec{X: 100, Y: 100},
		Pivot:    motion.Vec{X: 2, Y: 1},
		Scale:    motion.Vec{X: -3, Y: 3},
		Rotation: motion.Direction(90),
	}, White())
	if want := [4]Point{{103, 106}, {103, 76}, {91, 106}, {91, 76}}; c.Quads[0].Corners != want {
		t.Errorf("corners are %v, want %v", c.Quads[0].Corners, want)
	}
}

func TestPicturesAndPlainColourShareABatch(t *testing.T) {
	var atlas, other Atlas
	c, area := blank(), Box(0, 0, 9, 9)
	c.Fill(area, White())
	c.DrawStretched(load(t, &atlas, 8, 8), area, White())
	c.Circle(area.Max, 5, 1, White())
	c.DrawStretched(load(t, &atlas, 300, 200), area, White().Additive())
	c.DrawStretched(load(t, &other, 8, 8), area, White())
	if len(c.Batches) != 2 || c.Batches[0].Count != len(c.Quads)-1 {
		t.Errorf("%d quads are in batches %v, want one batch for each atlas", len(c.Quads), c.Batches)
	}
}

func TestTheTallestPictureLeavesNoRoomForPlainColour(t *testing.T) {
	c := blank()
	c.Fill(Screen(), White())
	c.DrawStretched(load(t, &Atlas{}, 8, maxSize), Screen(), White())
	c.Fill(Screen(), White())
	if len(c.Batches) != 3 || c.Batches[1].Page.Pixels.Rect.Dy() != maxSize {
		t.Errorf("the batches are %v", c.Batches)
	}
}

func TestWhatCannotBeSeenIsLeftOut(t *testing.T) {
	var atlas Atlas
	freed := load(t, &atlas, 8, 8)
	atlas.Free()
	c := blank()
	c.DrawStretched(Picture{}, Screen(), White())
	c.DrawStretched(freed, Screen(), White())
	c.Text("no font", 0, 0, Style{Scale: 3, Tint: White()})
	c.Fill(Box(-20, 0, 10, 10), White())
	c.Fill(Box(math.NaN(), 0, 10, 10), White())
	c.Fill(Box(0, 0, math.Inf(1), 10), White())
	c.Fill(Screen(), White().Faded(0))
	c.Fill(Screen(), White().Faded(math.NaN()))
	if len(c.Quads) != 0 {
		t.Errorf("drew %v", c.Quads)
	}
}

func TestTheBudgetEndsOverdrawUntilRefilled(t *testing.T) {
	c := blank()
	for range 1000 {
		c.Fill(Screen(), White())
	}
	spent := len(c.Quads)
	c.BeginPass()
	c.Fill(Screen(), White())
	if spent != maxArea/(Width*Height) || len(c.Quads) != spent+1 {
		t.Errorf("drew %d screens, and %d after a refill", spent, len(c.Quads)-spent)
	}
}

func TestPackedPicturesDoNotOverlap(t *testing.T) {
	var atlas Atlas
	var pictures []Picture
	for i := range 150 {
		p := load(t, &atlas, 1+i*97%640, 1+i*61%360)
		overlaps := func(q Picture) bool { return q.page == p.page && q.area.Overlaps(p.area) }
		if slices.ContainsFunc(pictures, overlaps) || p.area.Overlaps(solid.area) || !p.area.In(p.page.Pixels.Rect) {
			t.Fatalf("picture %d lies at %v", i, p.area)
		}
		pictures = append(pictures, p)
	}
}

// claiming returns a small PNG file whose header gives another size.
func claiming(t *testing.T, width, height uint32) []byte {
	file := pngOf(t, 1, 1)
	binary.BigEndian.PutUint32(file[16:], width)
	binary.BigEndian.PutUint32(file[20:], height)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return file
}

func TestSizesAreCheckedBeforeDecoding(t *testing.T) {
	var atlas Atlas
	_, err := atlas.Load(claiming(t, 100_000, 100_000))
	if err == nil || !strings.Contains(err.Error(), "100000 × 100000") {
		t.Errorf("a huge picture gave %v", err)
	}
	atlas.pixels = maxAtlasPixels
	if _, err := atlas.Load(claiming(t, 4000, 4000)); err == nil || !strings.Contains(err.Error(), "256 MiB") {
		t.Errorf("a picture too many gave %v", err)
	}
}

func TestFitCentresAFieldOfAnotherShape(t *testing.T) {
	camera := Fit(motion.Vec{X: 540, Y: 540})
	corner := camera.ToScreen(motion.Vec{X: 540})
	if corner != (motion.Vec{X: 1500}) || camera.FromScreen(corner) != (motion.Vec{X: 540}) {
		t.Errorf("the top right corner is shown at %v", corner)
	}
}
