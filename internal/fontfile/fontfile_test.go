package fontfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"
)

func open(t *testing.T, data []byte) *Font {
	t.Helper()
	f, err := Open(data)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func wantLetterH(t *testing.T, f *Font) {
	t.Helper()
	glyph, advance := f.Find('H', 100)
	coverage, err := f.Draw(glyph, 100)
	if err != nil {
		t.Fatal(err)
	}
	area := coverage.Rect
	middle := area.Min.Add(area.Max).Div(2)
	hasBar := coverage.AlphaAt(middle.X, middle.Y-1).A == 0xFF && coverage.AlphaAt(middle.X, area.Min.Y+5).A == 0
	if !hasBar || area.Max.Y > 2 || area.Min.Y > -60 || advance < float64(area.Max.X) {
		t.Errorf("an H fills %v, and moves on by %v", area, advance)
	}
	if lacked, _ := f.Find('語', 100); lacked != 0 || f.Metrics(100).Ascent < 70 {
		t.Errorf("it has glyph %d for what it lacks, and %+v", lacked, f.Metrics(100))
	}
}

func TestATrueTypeFontIsDrawn(t *testing.T) { wantLetterH(t, open(t, goregular.TTF)) }

func TestAnOpenTypeFontIsDrawnAndKerned(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the font is taken from Debian's package")
	}
	data, err := os.ReadFile("/usr/share/fonts/opentype/urw-base35/NimbusSans-Regular.otf")
	if err != nil {
		t.Fatal(err)
	}
	f := open(t, data)
	wantLetterH(t, f)
	a, _ := f.Find('A', 100)
	v, _ := f.Find('V', 100)
	if f.Kerning(a, v, 100) >= 0 {
		t.Errorf("AV is kerned by %v", f.Kerning(a, v, 100))
	}
}

func TestWhatIsNoFontIsRefusedByName(t *testing.T) {
	for data, want := range map[string]string{
		"": "not a TTF", "wOF2....": "WOFF", "ttcf....": "collection", string(goregular.TTF[:9000]): "cut short",
		"OTTO" + strings.Repeat("\x00", 50): "damaged",
	} {
		if _, err := Open([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.12q gave %v, want %q", data, err, want)
		}
	}
}

// A glyph that is made of seven others, each of which is made of seven others, and so on, has millions of curves.
func TestAGlyphThatUnfoldsWithoutBoundIsRefused(t *testing.T) {
	const moreComponents, byOffsets = 0x20, 0x02
	data, f := slices.Clone(goregular.TTF), open(t, goregular.TTF)
	table := func(tag string) []byte {
		return data[binary.BigEndian.Uint32(data[bytes.Index(data, []byte(tag))+8:]):]
	}
	letters := "BGQRSW&@"
	for i := range len(letters) - 1 {
		glyph, _ := f.Find(rune(letters[i]), 9)
		part, _ := f.Find(rune(letters[i+1]), 9)
		words := []uint16{0xFFFF, 0, 0, 0, 0}
		for left := 6; left >= 0; left-- {
			words = append(words, uint16(min(left, 1)*moreComponents|byOffsets), uint16(part), 0)
		}
		start := 2 * int(binary.BigEndian.Uint16(table("loca")[2*glyph:]))
		if _, err := binary.Encode(table("glyf")[start:], binary.BigEndian, words); err != nil {
			t.Fatal(err)
		}
	}
	f = open(t, data)
	glyph, _ := f.Find('B', 9)
	before := f.Work
	if _, err := f.Draw(glyph, 9); !errors.Is(err, errTooMuchWork) || f.Work-before > glyphWork {
		t.Errorf("it gave %v, after work of %d", err, f.Work-before)
	}
	wantLetterH(t, f)
}

// FuzzFont writes over a part of a real font, since a whole one is too large to be varied well.
func FuzzFont(f *testing.F) {
	f.Add(uint32(0), []byte("OTTO"), 'A')
	f.Add(uint32(3000), []byte{0xFF, 0xFF, 0x7F}, 'é')
	f.Fuzz(func(t *testing.T, at uint32, damage []byte, char rune) {
		data := slices.Clone(goregular.TTF)
		copy(data[int(at)%len(data):], damage)
		font, err := Open(data)
		if err != nil {
			return
		}
		glyph, advance := font.Find(char, MaxSize)
		coverage, err := font.Draw(glyph, MaxSize)
		const most = 2 * maxEms * MaxSize
		height := font.Metrics(MaxSize).LineHeight
		if advance > most || height < 1 || height > most || err == nil && len(coverage.Pix) > most*most {
			t.Errorf("it has a line of %v, and an advance of %v", height, advance)
		}
	})
}
