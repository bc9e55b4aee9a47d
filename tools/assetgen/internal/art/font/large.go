package font

import (
	"unicode"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
)

// sheen colours the large font row by row: bright above, a dark horizon, and a reflection below.
var sheen = pixel.Grid("W W W W W W W W W 6 6 5 5 6 6 6 W W 6 5")

// large returns a glyph of the heading font in its 16 × 20 cell. Lower case repeats the capitals.
func large(r rune) *pixel.Canvas {
	base, mark := decompose(r)
	if upper := unicode.ToUpper(base); upper <= unicode.MaxLatin1 {
		base = upper
	}
	glyph, bold := lookUp(boldGlyphs, base)
	if !bold {
		glyph = small(base)
	}
	// Doubled, the text face's deepest descenders would leave the cell, so those glyphs ride a row higher.
	if inkWidth(pixel.New(glyph.W, 1).Draw(glyph, 0, -10)) > 0 {
		glyph = pixel.New(glyph.W, glyph.H).Draw(glyph, 0, -1)
	}
	cell := pixel.New(16, 20).Draw(double(glyph), 0, 0)
	if !bold {
		cell.Draw(double(glyph), 1, 0)
	}
	if mark != 0 {
		accent, _ := lookUp(accents, mark)
		top := 1
		if mark == '¸' {
			top = 9
		}
		wide := accent.Resize(16, 12)
		cell = compose(cell, pixel.New(16, 12).Draw(wide, 0, 0).Draw(wide, 1, 0), top)
	}
	return cell.Map(func(_, y int, old pixel.Color) pixel.Color {
		if old == pixel.Clear {
			return old
		}
		return sheen.At(0, y)
	})
}

// double scales a glyph by two and fills the steps of its diagonals, leaving square corners sharp.
func double(glyph *pixel.Canvas) *pixel.Canvas {
	inked := func(x, y int) bool { return glyph.At(x, y) != pixel.Clear }
	return glyph.Resize(2*glyph.W, 2*glyph.H).Map(func(x, y int, old pixel.Color) pixel.Color {
		dx, dy := x%2*2-1, y%2*2-1
		x, y = x/2, y/2
		diagonal := !inked(x+dx, y+dy) || !inked(x+dx, y-dy) && !inked(x-dx, y+dy)
		if inked(x+dx, y) && inked(x, y+dy) && diagonal {
			return pixel.White
		}
		return old
	})
}

// boldGlyphs is the heading face at half size. What it lacks is borrowed from the text face.
var boldGlyphs = []block{
	{"ABCDEFGHIJKLM", 2, `
		.#####. #####.. .#####. #####.. ####### ####### .###### ##...## #### ...#### ##...## ##.... ##...##
		##...## ##..##. ##...## ##..##. ##..... ##..... ##..... ##...## .##. .....## ##..##. ##.... ###.###
		##...## ##..##. ##..... ##...## ##..... ##..... ##..... ##...## .##. .....## ##.##.. ##.... #######
		####### ######. ##..... ##...## ######. ######. ##..### ####### .##. .....## ####... ##.... ##.#.##
		##...## ##...## ##..... ##...## ##..... ##..... ##...## ##...## .##. ##...## ##.##.. ##.... ##...##
		##...## ##...## ##...## ##..##. ##..... ##..... ##...## ##...## .##. ##...## ##..##. ##.... ##...##
		##...## ######. .#####. #####.. ####### ##..... .###### ##...## #### .#####. ##...## ###### ##...##`},
	{"NOPQRSTUVWXYZ", 2, `
		##...## .#####. ######. .#####. ######. .#####. ###### ##...## ##....## ##...## ##...## ##..## #######
		###..## ##...## ##...## ##...## ##...## ##...## ..##.. ##...## ##....## ##...## ##...## ##..## ....###
		####.## ##...## ##...## ##...## ##...## ##..... ..##.. ##...## .##..##. ##...## .##.##. ##..## ...###.
		##.#### ##...## ######. ##...## ######. .#####. ..##.. ##...## .##..##. ##.#.## ..###.. .####. ..###..
		##..### ##...## ##..... ##.#.## ##.##.. .....## ..##.. ##...## ..####.. ####### .##.##. ..##.. .###...
		##...## ##...## ##..... ##.#### ##..##. ##...## ..##.. ##...## ..####.. ###.### ##...## ..##.. ###....
		##...## .#####. ##..... .#####. ##...## .#####. ..##.. .#####. ...##... ##...## ##...## ..##.. #######
		....... ....... ....... ....### ....... ....... ...... ....... ........ ....... ....... ...... .......`},
	{"0123456789!?.", 2, `
		.####. ..##.. #####. #####. ##..## ###### ..###. ###### .####. .####. ## #####. ..
		##..## ####.. ....## ....## ##..## ##.... .##... ....## ##..## ##..## ## ....## ..
		##.### ..##.. ....## ....## ##..## #####. ##.... ....## ##..## ##..## ## ....## ..
		###.## ..##.. .####. .####. ###### ....## #####. ...##. .####. .##### ## .####. ..
		##..## ..##.. ##.... ....## ....## ....## ##..## ..##.. ##..## ....## ## .##... ..
		##..## ..##.. ##.... ....## ....## ....## ##..## ..##.. ##..## ...##. .. ...... ##
		.####. ###### ###### #####. ....## #####. .####. ..##.. .####. .###.. ## .##... ##`},
	{":", 2, `
		..
		##
		##
		..
		..
		##
		##`},
}
