package aseprite

import (
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/perilune-engine/perilune/internal/aseprite/asewrite"
)

var (
	red, green, blue = []byte{255, 0, 0, 255}, []byte{0, 255, 0, 255}, []byte{0, 0, 255, 255}
	none             = []byte{0, 0, 0, 0}
	plainLayer       = asewrite.Layer{Flags: visibleLayer, Opacity: opaque}
)

// oneFrame returns a file of 2 × 1 pixels.
func oneFrame(depth uint16, flags uint32, chunks ...[]byte) []byte {
	header := asewrite.Header{Width: 2, Height: 1, Depth: depth, Flags: layersHaveOpacity | flags}
	return asewrite.File(header, asewrite.Frame{Milliseconds: 100, Chunks: chunks})
}

func dot(layer uint16, x int16, pixel []byte) []byte {
	return asewrite.Cel{Layer: layer, X: x}.Image(1, 1, pixel)
}

func layerWith(change func(*asewrite.Layer)) []byte {
	l := plainLayer
	change(&l)
	return l.Chunk()
}

func pictures() map[string]struct{ file, want []byte } {
	plain := plainLayer.Chunk()
	hiddenGroup := layerWith(func(l *asewrite.Layer) { l.Flags, l.Kind = 0, groupLayer })
	faintGroup := layerWith(func(l *asewrite.Layer) { l.Kind, l.Opacity = groupLayer, 51 })
	inner := layerWith(func(l *asewrite.Layer) { l.Level = 1 })
	backdrop := layerWith(func(l *asewrite.Layer) { l.Flags |= backgroundLayer })
	palette := asewrite.Palette([4]uint8(red), [4]uint8(green))
	tiles := asewrite.Compress(slices.Concat(none, none, red, blue))
	tileset := asewrite.Chunk(tilesetChunk,
		uint32(0), uint32(2), uint32(2), uint16(2), uint16(1), [16]byte{}, "set", uint32(len(tiles)), tiles)
	flipped := asewrite.Cel{}.Chunk(tilemapCel, uint16(1), uint16(1), tileFormat{Bits: 32, IDMask: 0xFF, FlipX: 1 << 31},
		asewrite.Compress(asewrite.Pack(uint32(1<<31|1))))
	return map[string]struct{ file, want []byte }{
		"layers, in order": {
			oneFrame(rgba, 0, plain, plain, dot(1, 0, green), dot(0, 0, red), dot(0, 0, red)), slices.Concat(green, none),
		},
		"a raw cel that overhangs": {
			oneFrame(rgba, 0, plain, asewrite.Cel{X: -1}.Chunk(rawCel, uint16(2), uint16(1), red, blue)),
			slices.Concat(blue, none),
		},
		"a cel that is raised": {
			oneFrame(rgba, 0, plain, plain, asewrite.Cel{Z: 1}.Image(1, 1, red), dot(1, 0, green)), slices.Concat(red, none),
		},
		"a cel that is lowered, but not behind the background": {
			oneFrame(rgba, 0, backdrop, plain, dot(0, 0, red), asewrite.Cel{Layer: 1, Z: -1}.Image(1, 1, green)),
			slices.Concat(green, none),
		},
		"a cel that is lowered behind a whole group": {
			oneFrame(rgba, groupsAreBlended, layerWith(func(l *asewrite.Layer) { l.Kind = groupLayer }), inner, inner, plain,
				dot(1, 0, red), asewrite.Cel{Layer: 3, Z: -1}.Image(1, 1, green)),
			slices.Concat(red, none),
		},
		"a reference layer that is never unpacked": {
			oneFrame(rgba, 0, layerWith(func(l *asewrite.Layer) { l.Flags |= referenceLayer }),
				asewrite.Cel{}.Chunk(packedCel, uint16(9000), uint16(9000))),
			slices.Concat(none, none),
		},
		"a hidden group": {
			oneFrame(rgba, 0, hiddenGroup, inner, plain, dot(1, 0, red), dot(2, 1, blue)), slices.Concat(none, blue),
		},
		"a group that fades as a whole": {
			oneFrame(rgba, groupsAreBlended, faintGroup, inner, inner, dot(1, 0, red), dot(2, 0, blue)),
			slices.Concat([]byte{0, 0, 255, 51}, none),
		},
		"grey": {oneFrame(gray, 0, plain, dot(0, 1, []byte{9, 200})), slices.Concat(none, []byte{9, 9, 9, 200})},
		"a palette": {
			oneFrame(indexed, 0, palette, plain, asewrite.Cel{}.Image(2, 1, []byte{0, 1})), slices.Concat(none, green),
		},
		"a background, which has no transparent colour": {
			oneFrame(indexed, 0, palette, backdrop, dot(0, 0, none[:1])),
			slices.Concat(red, none),
		},
		"an old palette of six bits": {
			oneFrame(indexed, 0, asewrite.Chunk(sixBitPaletteChunk, uint16(1), []byte{1, 1, 0, 0, 63}), plain,
				dot(0, 0, []byte{1})),
			slices.Concat(blue, none),
		},
		"a flipped tile": {
			oneFrame(rgba, 0, tileset, layerWith(func(l *asewrite.Layer) { l.Kind = tilemapLayer }), flipped),
			slices.Concat(blue, red),
		},
	}
}

func TestLayersAreMerged(t *testing.T) {
	for name, c := range pictures() {
		sprite, err := Decode(c.file)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := sprite.Frames[0].Image.Pix; !slices.Equal(got, c.want) {
			t.Errorf("%s gives %v, want %v", name, got, c.want)
		}
	}
}

func TestEachBlendModeGivesWhatItsFormulaDoes(t *testing.T) {
	behind, source := color.NRGBA{200, 100, 50, opaque}, color.NRGBA{100, 150, 250, opaque}
	// These were worked out from the W3C's formulas, in exact numbers.
	for mode, want := range [][3]int{
		{100, 150, 250}, {78, 59, 49}, {222, 191, 251}, {188, 118, 98}, {100, 100, 50}, {200, 150, 250},
		{255, 243, 255}, {115, 0, 46}, {157, 127, 247}, {191, 111, 111}, {100, 50, 200}, {143, 132, 202},
		{79, 129, 229}, {200, 100, 50}, {79, 129, 229}, {222, 122, 72}, {255, 250, 255}, {100, 0, 0}, {255, 170, 51},
	} {
		got := channelsOf(blend(blendModes[mode], behind, source, opaque))
		for i := range got {
			if max(got[i]-want[i], want[i]-got[i]) > 1 {
				t.Errorf("mode %d gives %v, want %v", mode, got, want)
			}
		}
		if alone := blend(blendModes[mode], color.NRGBA{}, source, 51); alone != (color.NRGBA{100, 150, 250, 51}) {
			t.Errorf("over nothing, mode %d gives %v", mode, alone)
		}
	}
}

func TestFramesKeepTheirDurationsLinksAndTags(t *testing.T) {
	back := asewrite.Tag{Name: "back", To: 1, Direction: 3, Repeat: 2}
	tags := asewrite.Tags(back, asewrite.Tag{Name: "past", From: 7, To: 9})
	sprite, err := Decode(asewrite.File(asewrite.Header{Width: 1, Height: 1, Depth: rgba},
		asewrite.Frame{Milliseconds: 40, Chunks: [][]byte{plainLayer.Chunk(), tags, dot(0, 0, red)}},
		asewrite.Frame{Milliseconds: 250, Chunks: [][]byte{asewrite.Cel{}.Chunk(linkedCel, uint16(0))}},
	))
	if err != nil {
		t.Fatal(err)
	}
	want := []Tag{{Name: "back", To: 1, Reverse: true, PingPong: true, Repeat: 2}, {Name: "past", From: 1, To: 1}}
	last := sprite.Frames[1]
	if diff := cmp.Diff(want, sprite.Tags); diff != "" || last.Milliseconds != 250 || !slices.Equal(last.Image.Pix, red) {
		t.Error(diff, last)
	}
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	good := oneFrame(rgba, 0, plainLayer.Chunk(), dot(0, 0, red))
	large := asewrite.Header{Width: 2048, Height: 2048, Depth: rgba, Flags: groupsAreBlended}
	groups := slices.Repeat([][]byte{layerWith(func(l *asewrite.Layer) { l.Kind = groupLayer })}, 20)
	for cause, file := range map[string][]byte{
		"not an Aseprite file":        []byte("\x89PNG"),
		"cut short":                   good[:len(good)-3],
		"5 frames of 2048 × 2048":     asewrite.File(large, make([]asewrite.Frame, 5)...),
		"layers have over":            oneFrame(rgba, 0, asewrite.Cel{}.Image(60000, 60000, red)),
		"merge some layers":           asewrite.File(large, asewrite.Frame{Chunks: groups}),
		"cels and other parts":        oneFrame(rgba, 0, slices.Repeat([][]byte{asewrite.Chunk(0)}, maxChunks+1)...),
		"blend mode":                  oneFrame(rgba, 0, layerWith(func(l *asewrite.Layer) { l.Blend = 19 })),
		`"shared" is in another file`: oneFrame(rgba, 0, asewrite.Chunk(tilesetChunk, [32]byte{4: 1}, "shared")),
	} {
		if _, err := Decode(file); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("the error is %v, want %q", err, cause)
		}
	}
}

// The folder holds NAME.aseprite, and what Aseprite has exported of it: NAME.png, or NAME_02.png for frame 2.
func TestOtherPeoplesFilesMatchTheirExports(t *testing.T) {
	folder := os.Getenv("PERILUNE_ASEPRITE_FILES")
	if folder == "" {
		t.Skip("PERILUNE_ASEPRITE_FILES names no folder of them")
	}
	files, _ := filepath.Glob(filepath.Join(folder, "*.aseprite"))
	compared := 0
	for _, file := range files {
		data, _ := os.ReadFile(file)
		sprite, err := Decode(data)
		if err != nil {
			t.Errorf("%s: %v", file, err)
			continue
		}
		stem := strings.TrimSuffix(file, ".aseprite")
		compared += compareExport(t, stem+".png", sprite.Frames[0])
		for i, frame := range sprite.Frames {
			compared += compareExport(t, stem+"_0"+strconv.Itoa(i+1)+".png", frame)
		}
	}
	t.Logf("%d files were read, and %d pictures compared", len(files), compared)
	if compared == 0 {
		t.Error("there is nothing to compare")
	}
}

func compareExport(t *testing.T, name string, frame Frame) (compared int) {
	file, err := os.Open(name)
	if err != nil {
		return 0
	}
	defer file.Close()
	want, err := png.Decode(file)
	if err != nil || want.Bounds() != frame.Image.Bounds() {
		t.Fatalf("%s is of another size, or: %v", name, err)
	}
	for i := range len(frame.Image.Pix) / 4 {
		x, y := i%frame.Image.Rect.Dx(), i/frame.Image.Rect.Dx()
		got, wanted := frame.Image.NRGBAAt(x, y), color.NRGBAModel.Convert(want.At(x, y)).(color.NRGBA)
		if got != wanted && got.A|wanted.A != 0 {
			t.Errorf("%s: the pixel at %d, %d is %v, want %v", name, x, y, got, wanted)
			break
		}
	}
	return 1
}

func FuzzDecode(f *testing.F) {
	for _, c := range pictures() {
		f.Add(c.file)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		sprite, err := Decode(data)
		if err != nil {
			return
		}
		for _, tag := range sprite.Tags {
			if tag.From > tag.To || tag.To >= len(sprite.Frames) {
				t.Errorf("%+v is not among %d frames", tag, len(sprite.Frames))
			}
		}
	})
}
