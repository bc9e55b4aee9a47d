package canvas

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/client/internal/assets"
	"github.com/perilune-engine/perilune/net/scene"
)

func bodyStyle(t *testing.T) Style {
	t.Helper()
	font, err := new(Atlas).LoadFont(assets.Font)
	if err != nil {
		t.Fatal(err)
	}
	return Style{Font: font, Scale: 3, Tint: White()}
}

func TestTextHasAShadowAndIsAligned(t *testing.T) {
	c, style := blank(), bodyStyle(t).Aligned(scene.AlignRight)
	c.Text("H\nH", 300, 100, style)
	shadow, letter, below := c.Quads[0], c.Quads[1], c.Quads[3]
	left := float32(300 - style.Width("H"))
	if letter.Corners[0] != (Point{left, 100}) || below.Corners[0] != (Point{left, 136}) {
		t.Errorf("the lines start at %v and %v", letter.Corners[0], below.Corners[0])
	}
	if shadow.Corners[0] != (Point{left + 3, 103}) || shadow.Tint.R > 0.1 {
		t.Errorf("the shadow is %+v", shadow)
	}
}

func TestAMissingCharacterIsABox(t *testing.T) {
	for text, quads := range map[string]int{"月": 8, "\x01": 8, "\xff": 8, "é": 2, "←": 2, "—": 2, " ": 0} {
		c := blank()
		c.Text(text, 0, 0, bodyStyle(t))
		if len(c.Quads) != quads {
			t.Errorf("%q is %d quads, want %d", text, len(c.Quads), quads)
		}
	}
}

func TestDigitsHaveOneWidth(t *testing.T) {
	if style := bodyStyle(t); style.Width("111") != style.Width("808") {
		t.Errorf("111 is %v wide, and 808 is %v", style.Width("111"), style.Width("808"))
	}
}

func TestWrapBreaksAtSpacesAndWithinLongWords(t *testing.T) {
	style := bodyStyle(t)
	got := style.Wrap("ooo ooo ooo\n"+strings.Repeat("o", 10), style.Width("oooooooo"))
	if want := []string{"ooo ooo", "ooo", "oooooooo", "oo"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOtherScriptsUseTheFallbackARunAtATime(t *testing.T) {
	var atlas Atlas
	font, err := atlas.LoadFont(assets.Font)
	if err != nil {
		t.Fatal(err)
	}
	var asked []string
	SetFallback(func(text string) (*image.Alpha, bool) {
		asked = append(asked, text)
		return image.NewAlpha(image.Rect(0, 0, 100, FallbackHeight)), true
	}, font)
	style := Style{Font: font, Scale: 1}
	for range 2 {
		if got, want := style.Width("Zoë: שלום לך and 月"), style.Width("Zoë:  and ")+2*30; got != want {
			t.Errorf("the width is %v, want %v", got, want)
		}
	}
	if !slices.Equal(asked, []string{"שלום לך", "月"}) {
		t.Errorf("it asked for %q", asked)
	}
	for char := range rune(1000) { // more than a page holds
		style.Width(string(0x4E00 + char))
	}
	if picture := font.fallback.picture("月"); picture.page.Freed() || len(font.fallback.runs) > 300 {
		t.Errorf("%d runs are kept", len(font.fallback.runs))
	}
}
