// Package font draws the client's two bitmap fonts, which cover code points 32 to 255.
package font

import (
	"strings"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
)

const (
	firstRune     = ' '
	columns, rows = 16, 14
	lowerTop      = 4 // the first row of a small lower-case letter
)

// block is a run of glyphs written side by side, whose first row lies at top in the cell.
type block struct {
	runes string
	top   int
	art   string
}

// Sheets returns both fonts.
func Sheets() []pixel.Sheet {
	sheet := func(name string, glyph func(rune) *pixel.Canvas) pixel.Sheet {
		return pixel.Asset(name, columns, rows, func(column, row int) *pixel.Canvas {
			return glyph(firstRune + rune(row*columns+column))
		})
	}
	return []pixel.Sheet{sheet("font", small), sheet("font_large", large)}
}

// Text returns a line set in the text font, in white.
func Text(line string) *pixel.Canvas {
	page, x := pixel.New(8*len(line), 12), 0
	for _, r := range line {
		glyph := small(r)
		page.Draw(glyph, x, 0)
		x += inkWidth(glyph) + 1
	}
	return pixel.New(x, page.H).Draw(page, 0, 0)
}

// small returns a glyph of the text font in its 8 × 12 cell.
func small(r rune) *pixel.Canvas {
	base, mark := decompose(r)
	if base == 'i' && mark != 0 {
		base = 'ı'
	}
	glyph, _ := lookUp(smallGlyphs, base)
	if mark == 0 {
		return glyph
	}
	accent, _ := lookUp(accents, mark)
	top := 0
	if base >= 'a' && mark != '¸' {
		top = lowerTop - 3
	}
	return compose(glyph, accent, top)
}

// lookUp returns a glyph in an 8 × 12 cell, which is empty if the blocks lack it.
func lookUp(blocks []block, r rune) (*pixel.Canvas, bool) {
	cell := pixel.New(8, 12)
	for _, b := range blocks {
		if before, _, ok := strings.Cut(b.runes, string(r)); ok {
			glyph := pixel.Strip(b.art)[len([]rune(before))]
			return cell.Draw(glyph.Recolor(pixel.Ramp{pixel.Ink}, pixel.Ramp{pixel.White}), 0, b.top), true
		}
	}
	return cell, false
}

// decompose splits an accented letter. The mark is 0 for any other rune.
func decompose(r rune) (base, mark rune) {
	for _, family := range accented {
		for i, letter := range []rune(family.letters) {
			if letter == r {
				return rune(family.bases[i]), family.mark
			}
		}
	}
	return r, 0
}

// compose centres a glyph and its accent on each other, keeping the pair flush left.
func compose(glyph, accent *pixel.Canvas, accentTop int) *pixel.Canvas {
	spare := inkWidth(glyph) - inkWidth(accent)
	return pixel.New(glyph.W, glyph.H).Draw(glyph, max(0, -spare/2), 0).Draw(accent, max(0, spare/2), accentTop)
}

func inkWidth(glyph *pixel.Canvas) int {
	width := 0
	for i := range glyph.W * glyph.H {
		if glyph.At(i%glyph.W, i/glyph.W) != pixel.Clear {
			width = max(width, i%glyph.W+1)
		}
	}
	return width
}

var accented = []struct {
	mark           rune
	letters, bases string
}{
	{'`', "ÀÈÌÒÙàèìòù", "AEIOUaeiou"},
	{'´', "ÁÉÍÓÚÝáéíóúý", "AEIOUYaeiouy"},
	{'^', "ÂÊÎÔÛâêîôû", "AEIOUaeiou"},
	{'~', "ÃÑÕãñõ", "ANOano"},
	{'¨', "ÄËÏÖÜäëïöüÿ", "AEIOUaeiouy"},
	{'°', "Åå", "Aa"},
	{'¸', "Çç", "Cc"},
}

var accents = []block{
	{"`´^~¨", 0, `
		#. .# .#. .##.# #.#
		.# #. #.# #..#. ...`},
	{"°", 0, `
		###
		#.#
		###`},
	{"¸", 9, `
		.#
		##`},
}
