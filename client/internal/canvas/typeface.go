package canvas

// A font that a game brings is drawn from its outlines, a glyph at a time as each is first needed.

import (
	"cmp"
	"image"
	"image/draw"
	"iter"
	"math"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/time/rate"

	"github.com/perilune-engine/perilune/internal/fontfile"
)

const (
	glyphPageSize = 1024
	// When either is reached, all that has been drawn is forgotten.
	maxGlyphPages, maxGlyphs = 8, 1 << 15
	// What fonts may take, in fontfile's units of about 10 ns: a tenth of the time, and at once, a fifth of a second.
	workPerSecond, workAtOnce = 10e6, 20e6
)

// shapedScripts is those whose letters change or move by their neighbours, which only the fallback can do.
var shapedScripts = []*unicode.RangeTable{
	unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Devanagari, unicode.Bengali,
	unicode.Gurmukhi, unicode.Gujarati, unicode.Oriya, unicode.Tamil, unicode.Telugu, unicode.Kannada,
	unicode.Malayalam, unicode.Sinhala, unicode.Tibetan, unicode.Myanmar, unicode.Khmer, unicode.Mongolian,
}

// Typefaces is the fonts of one game, with the glyphs that they have drawn. The zero value has none.
type Typefaces struct {
	fonts   map[sizedFile]*Font
	glyphs  map[glyphKey]*outlineGlyph
	kerning map[kerningKey]float64
	pages   []*Page
	pace    *rate.Limiter
}

type sizedFile struct {
	file *fontfile.Font
	size int
}

type glyphKey struct {
	sizedFile
	char rune
}

type kerningKey struct {
	sizedFile
	first, second fontfile.Glyph
}

type outlineGlyph struct {
	glyph
	index fontfile.Glyph // 0 if the font lacks it
}

// typeface is a file at a size.
type typeface struct {
	sizedFile
	owner  *Typefaces
	ascent float64
	base   *Font // for what it lacks
}

// Style returns that of a font at a size in pixels. A character that it lacks comes from a font of the client's.
func (t *Typefaces) Style(file *fontfile.Font, size float64, base *Font) Style {
	const smallest = 4
	size = Clamp(size, 0, Width)
	key := sizedFile{file, int(Clamp(math.Round(size), smallest, fontfile.MaxSize))}
	if t.fonts == nil || len(t.fonts) > maxGlyphs {
		t.Free()
	}
	f := t.fonts[key]
	if f == nil {
		metrics := file.Metrics(key.size)
		f = &Font{height: metrics.LineHeight, typeface: &typeface{key, t, metrics.Ascent, base}}
		f.capitalHeight = math.Round(0.7 * float64(key.size))
		f.capitalTop = metrics.Ascent - f.capitalHeight
		f.shadow = math.Ceil(float64(key.size) / 24)
		t.fonts[key] = f
	}
	if size < smallest || size > fontfile.MaxSize {
		return Style{Font: f, Scale: size / float64(key.size)}
	}
	return Style{Font: f, Scale: 1}
}

// Free gives up the textures. Fonts that are still used draw their glyphs again.
func (t *Typefaces) Free() {
	for _, page := range t.pages {
		page.Pixels = nil
	}
	*t = Typefaces{
		fonts:   map[sizedFile]*Font{},
		glyphs:  map[glyphKey]*outlineGlyph{},
		kerning: map[kerningKey]float64{},
		pace:    cmp.Or(t.pace, rate.NewLimiter(workPerSecond, workAtOnce)),
	}
}

// paced does work with a file, unless fonts have had their share of time. A server chooses both font and text.
func (t *Typefaces) paced(file *fontfile.Font, work func()) (done bool) {
	now, before := time.Now(), file.Work
	if t.pace.TokensAt(now) <= 0 {
		return false
	}
	if len(t.glyphs)+len(t.kerning) > maxGlyphs || len(t.pages) > maxGlyphPages {
		t.Free()
	}
	work()
	t.pace.ReserveN(now, min(file.Work-before, workAtOnce))
	return true
}

// glyph returns one that the font lacks, for now, if there is no time to draw it.
func (f *typeface) glyph(char rune) *outlineGlyph {
	key := glyphKey{f.sizedFile, char}
	g := f.owner.glyphs[key]
	if g == nil {
		g = &outlineGlyph{}
		f.owner.paced(f.file, func() {
			f.load(g, char)
			f.owner.glyphs[key] = g
		})
	}
	return g
}

func (f *typeface) load(g *outlineGlyph, char rune) {
	if unicode.IsControl(char) || unicode.In(char, shapedScripts...) {
		return
	}
	index, advance := f.file.Find(char, f.size)
	if index == 0 {
		return
	}
	coverage, err := f.file.Draw(index, f.size)
	if err != nil {
		return
	}
	corner := coverage.Rect.Min
	g.index = index
	g.glyph = glyph{picture: f.owner.add(coverage), indent: float64(corner.X), advance: advance}
	g.drop = f.ascent + float64(corner.Y)
}

func (t *Typefaces) add(coverage *image.Alpha) Picture {
	size := coverage.Rect.Size()
	if size.X == 0 || max(size.X, size.Y) > glyphPageSize-solidSize {
		return Picture{}
	}
	picture, fits := Picture{}, false
	for i := len(t.pages) - 1; i >= 0 && !fits; i-- {
		picture.page = t.pages[i]
		picture.area, fits = picture.page.reserve(size)
	}
	if !fits {
		picture.page = NewPage(glyphPageSize, glyphPageSize)
		picture.area, _ = picture.page.reserve(size) // it is not too large
		t.pages = append(t.pages, picture.page)
	}
	draw.Draw(picture.page.Pixels, picture.area, coverage, coverage.Rect.Min, draw.Src)
	picture.page.noteChange(picture.area)
	return picture
}

func (f *typeface) kerning(first, second fontfile.Glyph) float64 {
	key := kerningKey{f.sizedFile, first, second}
	kerning, isKnown := f.owner.kerning[key]
	if !isKnown && first != 0 {
		f.owner.paced(f.file, func() {
			kerning = f.file.Kerning(first, second, f.size)
			f.owner.kerning[key] = kerning
		})
	}
	return kerning
}

// baseScale makes the capitals of the client's font as high as this one's.
func (f *typeface) baseScale() float64 { return math.Round(0.7*float64(f.size)) / f.base.capitalHeight }

func (f *typeface) advance(char rune) float64 {
	if g := f.glyph(char); g.index != 0 {
		return g.advance
	}
	return f.base.advance(char) * f.baseScale()
}

// lackedEnd returns the length of the characters at a line's start that the font lacks, with the spaces among them.
func (f *typeface) lackedEnd(line string) (end int) {
	for at, char := range line {
		_, size := utf8.DecodeRuneInString(line[at:])
		switch {
		case f.glyph(char).index == 0:
			end = at + size
		case char != ' ':
			return end
		}
	}
	return end
}

func (f *typeface) layOut(line string) iter.Seq[glyph] {
	return func(yield func(glyph) bool) {
		var last fontfile.Glyph
		for line != "" {
			char, size := utf8.DecodeRuneInString(line)
			g := f.glyph(char)
			if g.index == 0 {
				size = max(size, f.lackedEnd(line))
			}
			if g.index == 0 && !f.yieldFromBase(line[:size], yield) || g.index != 0 && !yield(f.kerned(last, g)) {
				return
			}
			line, last = line[size:], g.index
		}
	}
}

func (f *typeface) kerned(last fontfile.Glyph, g *outlineGlyph) glyph {
	kerned, kerning := g.glyph, f.kerning(last, g.index)
	kerned.indent += kerning
	kerned.advance += kerning
	return kerned
}

func (f *typeface) yieldFromBase(text string, yield func(glyph) bool) (more bool) {
	scale := f.baseScale()
	for g := range f.base.layOut(text) {
		g.indent *= scale
		g.advance *= scale
		g.shrink = cmp.Or(g.shrink, 1) * scale
		g.drop = f.ascent - (f.base.capitalTop+f.base.capitalHeight)*scale
		if !yield(g) {
			return false
		}
	}
	return true
}
