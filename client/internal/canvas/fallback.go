package canvas

// Text in scripts that the game's fonts lack is rasterized by the player's system.
// That is done a run at a time, so that its letters can join.

import (
	"image"
	"image/draw"
	"iter"
	"strings"
	"unicode/utf8"
)

// The line on which a Rasterizer draws text, in pixels.
const (
	FallbackHeight   = 40
	FallbackSize     = 30
	FallbackBaseline = 30
)

const (
	fallbackPageSize = 1024
	// maxRun, in characters, fits on that page.
	maxRun = 28
	// maxRuns bounds those that are remembered as missing, too.
	maxRuns = 2048
)

// Rasterizer returns a line of text as a picture, or nil if it cannot. Until it is ready, it is asked again.
type Rasterizer func(text string) (picture *image.Alpha, ready bool)

// fallbackCache is the runs that have been rasterized, on one page that is replaced when it is full.
type fallbackCache struct {
	rasterize Rasterizer
	page      *Page
	runs      map[string]Picture
}

// SetFallback makes some fonts use a Rasterizer for what they lack.
func SetFallback(rasterize Rasterizer, fonts ...*Font) {
	cache := &fallbackCache{rasterize: rasterize}
	for _, f := range fonts {
		f.fallback = cache
	}
}

func (cache *fallbackCache) picture(run string) Picture {
	if cache == nil {
		return Picture{}
	}
	if picture, known := cache.runs[run]; known {
		return picture
	}
	mask, ready := cache.rasterize(run)
	if !ready {
		return Picture{}
	}
	var size image.Point
	if mask != nil {
		size = image.Pt(min(mask.Rect.Dx(), fallbackPageSize), FallbackHeight)
	}
	var area image.Rectangle
	fits := false
	if cache.page != nil && len(cache.runs) < maxRuns {
		area, fits = cache.page.reserve(size)
	}
	if !fits {
		if cache.page != nil {
			cache.page.Pixels = nil
		}
		cache.page = NewPage(fallbackPageSize, fallbackPageSize)
		cache.runs = map[string]Picture{}
		area, _ = cache.page.reserve(size)
	}
	cache.runs[run] = Picture{}
	if mask != nil {
		draw.Draw(cache.page.Pixels, area, mask, image.Point{}, draw.Src)
		cache.page.noteChange(area)
		cache.runs[run] = Picture{cache.page, area}
	}
	return cache.runs[run]
}

// runEnd returns the length of the run of missing glyphs that starts a line.
// The spaces within a run belong to it, for the sake of scripts that are written from right to left.
func (f *Font) runEnd(line string) (end int) {
	count := 0
	for at, char := range line {
		count++
		if count > maxRun || char != ' ' && f.glyph(char) != &f.missing {
			break
		}
		if char != ' ' {
			_, size := utf8.DecodeRuneInString(line[at:])
			end = at + size
		}
	}
	return end
}

// layOut yields each glyph of a line, and each fallback run as one glyph.
func (f *Font) layOut(line string) iter.Seq[glyph] {
	if f.typeface != nil {
		return f.typeface.layOut(line)
	}
	return func(yield func(glyph) bool) {
		for line != "" {
			char, size := utf8.DecodeRuneInString(line)
			g := f.glyph(char)
			if g == &f.missing {
				end := f.runEnd(line)
				if picture := f.fallback.picture(strings.ToValidUTF8(line[:end], "?")); picture.page != nil {
					shrink := f.height / FallbackHeight
					g = &glyph{picture: picture, advance: picture.Size().X * shrink, shrink: shrink}
					size = end
				}
			}
			line = line[size:]
			if !yield(*g) {
				return
			}
		}
	}
}

// advance is a guess for a character that needs the fallback, and errs on the wide side.
func (f *Font) advance(char rune) float64 {
	const firstWide = 0x1100
	if f.typeface != nil {
		return f.typeface.advance(char)
	}
	if g := f.glyph(char); g != &f.missing || f.fallback == nil || char < firstWide {
		return g.advance
	}
	return f.height * FallbackSize / FallbackHeight
}
