package canvas

// Text in scripts that the game's fonts lack is set by the player's system, a run at a time, so that its letters can join.

import (
	"image"
	"image/draw"
	"iter"
	"strings"
	"unicode/utf8"
)

// The line on which a Rasterizer sets text, in pixels.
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

// fallbackCache is the runs that have been set.
type fallbackCache struct {
	rasterize Rasterizer
	page      *Page
	runs      map[string]Picture
}

// SetFallback makes some fonts turn to a Rasterizer for what they lack.
func SetFallback(set Rasterizer, fonts ...*Font) {
	b := &fallbackCache{rasterize: set}
	for _, f := range fonts {
		f.fallback = b
	}
}

func (b *fallbackCache) picture(run string) Picture {
	if b == nil {
		return Picture{}
	}
	if picture, known := b.runs[run]; known {
		return picture
	}
	mask, ready := b.rasterize(run)
	if !ready {
		return Picture{}
	}
	var size image.Point
	if mask != nil {
		size = image.Pt(min(mask.Rect.Dx(), fallbackPageSize), FallbackHeight)
	}
	area, fits := image.Rectangle{}, false
	if b.page != nil && len(b.runs) < maxRuns {
		area, fits = b.page.reserve(size)
	}
	if !fits {
		if b.page != nil {
			b.page.Pixels = nil
		}
		b.page, b.runs = NewPage(fallbackPageSize, fallbackPageSize), map[string]Picture{}
		area, _ = b.page.reserve(size)
	}
	b.runs[run] = (Picture{})
	if mask != nil {
		draw.Draw(b.page.Pixels, area, mask, image.Point{}, draw.Src)
		b.page.Revision++
		b.runs[run] = Picture{b.page, area}
	}
	return b.runs[run]
}

// runEnd returns the length of the run that starts a line. The spaces within one belong to it, for the sake of scripts that run leftwards.
func (f *Font) runEnd(line string) (end int) {
	count := 0
	for at, char := range line {
		count++
		if count > maxRun || char != ' ' && f.glyph(char) != &f.missing {
			break
		}
		if _, size := utf8.DecodeRuneInString(line[at:]); char != ' ' {
			end = at + size
		}
	}
	return end
}

// layOut yields each glyph of a line, and each run that was borrowed as one.
func (f *Font) layOut(line string) iter.Seq[*glyph] {
	return func(yield func(*glyph) bool) {
		for line != "" {
			char, size := utf8.DecodeRuneInString(line)
			g := f.glyph(char)
			if g == &f.missing {
				end := f.runEnd(line)
				if picture := f.fallback.picture(strings.ToValidUTF8(line[:end], "?")); picture.page != nil {
					shrink := f.height / FallbackHeight
					g, size = &glyph{picture: picture, advance: picture.Size().X * shrink, shrink: shrink}, end
				}
			}
			line = line[size:]
			if !yield(g) {
				return
			}
		}
	}
}

// advance is a guess for a character that will be borrowed, on the wide side.
func (f *Font) advance(char rune) float64 {
	const firstWide = 0x1100
	if g := f.glyph(char); g != &f.missing || f.fallback == nil || char < firstWide {
		return g.advance
	}
	return f.height * FallbackSize / FallbackHeight
}
