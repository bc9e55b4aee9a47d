package canvas

import (
	"slices"
	"strings"
)

// A font's sheet is a grid of cells for the code points from firstGlyph to 255.
const (
	fontColumns = 16
	fontRows    = 14
	firstGlyph  = ' '
)

// substitutes are characters beyond Latin-1 that the sheets hold, or that one of theirs can pass for.
var substitutes = map[rune]rune{
	'←': 128, '↑': 129, '→': 130, '↓': 131, '▶': 132, '…': 133, '★': 134,
	'‘': '\'', '’': '\'', '“': '"', '”': '"', '–': '-', '—': '-', '−': '-', '•': '·', '\t': ' ', '\u00a0': ' ',
}

// Font is the handle of a proportional pixel font, or of a typeface. A nil Font draws nothing.
type Font struct {
	glyphs   [fontColumns * fontRows]glyph
	missing  glyph // drawn as an empty box
	fallback *fallbackCache
	typeface *typeface // in place of all those
	height   float64
	shadow   float64 // how far that is displaced
	// The rows that capitals fill.
	capitalTop, capitalHeight float64
}

// glyph is measured in the font's pixels.
type glyph struct {
	picture      Picture
	indent, drop float64 // of its picture, from the pen and from the top of the line
	advance      float64 // zero if the font lacks it
	shrink       float64 // of a picture that is finer than the font; zero for others
	isMissing    bool
}

// LoadFont adds a font's sheet, whose glyphs are flush left in their cells.
func (a *Atlas) LoadFont(file []byte) (*Font, error) {
	sheet, err := a.Load(file)
	if err != nil {
		return nil, err
	}
	width, height := sheet.area.Dx()/fontColumns, sheet.area.Dy()/fontRows
	gap := float64(width / 8)
	f := &Font{height: float64(height), shadow: 1, missing: glyph{isMissing: true}}
	for i := range f.glyphs {
		cell := sheet.Crop(i%fontColumns*width, i/fontColumns*height, width, height)
		right, top, bottom := cell.opaqueBounds()
		if right > 0 {
			f.glyphs[i] = glyph{picture: cell.Crop(0, 0, right, height), advance: float64(right) + gap}
		}
		if firstGlyph+i == 'H' {
			f.capitalTop = float64(top)
			f.capitalHeight = float64(bottom - top)
			f.missing.advance = f.glyphs[i].advance
		}
	}
	f.glyphs[0].advance = float64(width / 2) // the space
	for _, char := range ".:" {              // padded, or those of an address are lost between its digits
		g := f.glyph(char)
		g.indent = 1
		g.advance += 2
	}
	f.equalizeDigits()
	return f, nil
}

func (p Picture) opaqueBounds() (right, top, bottom int) {
	top = p.area.Dy()
	for y := range p.area.Dy() {
		for x := range p.area.Dx() {
			if p.page.Pixels.RGBAAt(p.area.Min.X+x, p.area.Min.Y+y).A != 0 {
				right = max(right, x+1)
				top = min(top, y)
				bottom = y + 1
			}
		}
	}
	return right, top, bottom
}

// equalizeDigits gives the digits one width, so that a score does not jitter as it counts.
func (f *Font) equalizeDigits() {
	digits := f.glyphs['0'-firstGlyph : '9'-firstGlyph+1]
	widest := slices.MaxFunc(digits, func(a, b glyph) int { return int(a.advance - b.advance) }).advance
	for i := range digits {
		digits[i].indent = float64(int(widest-digits[i].advance) / 2)
		digits[i].advance = widest
	}
}

func (f *Font) glyph(char rune) *glyph {
	if char > 0xFF || char == '\t' || char == '\u00a0' {
		char = substitutes[char]
	}
	if char < firstGlyph || f.glyphs[char-firstGlyph].advance == 0 {
		return &f.missing
	}
	return &f.glyphs[char-firstGlyph]
}

func (f *Font) width(line string) (width float64) {
	for g := range f.layOut(line) {
		width += g.advance
	}
	return width
}

// wrap breaks a line at spaces, and within a word that is too long by itself.
func (f *Font) wrap(line string, limit float64) (lines []string) {
	start := 0
	width := 0.0
	for at, char := range line {
		advance := f.advance(char)
		if width+advance > limit && at > start && char != ' ' {
			end := at
			if space := strings.LastIndexByte(line[start:at], ' '); space > 0 {
				end = start + space + 1
			}
			lines = append(lines, strings.TrimRight(line[start:end], " "))
			start = end
			width = f.width(line[end:at])
		}
		width += advance
	}
	return append(lines, line[start:])
}
