// Package fontfile reads TrueType and OpenType fonts, which may be hostile, and draws their glyphs.
package fontfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// Limits, far above what a real font needs.
const (
	MaxBytes = 32 << 20
	// MaxSize is the most pixels to an em.
	MaxSize = 256
	// A glyph may have so many lines and curves, and reach so many ems from its origin.
	maxSegments, maxEms = 4096, 3

	// The work of opening a file, and of finding or loading one glyph. A glyph's outline is a program, or is made
	// of other glyphs, and could go on for ever; but each call and each part is read from the file.
	openingWork, glyphWork = 4 * MaxBytes, 256 << 10
	readWork               = 64 // beside its bytes
)

var errTooMuchWork = errors.New("it is too intricate")

// Font is a file that has been opened. Only one goroutine may use it at a time.
type Font struct {
	// Work grows with all that is done, by about 1 for each 10 ns.
	Work int

	parsed *sfnt.Font
	source meteredReader
	buffer sfnt.Buffer
}

// meteredReader fails once it has done so much work.
type meteredReader struct {
	*bytes.Reader
	left int
}

func (r *meteredReader) ReadAt(into []byte, offset int64) (int, error) {
	r.left -= readWork + len(into)
	if r.left < 0 {
		return 0, errTooMuchWork
	}
	return r.Reader.ReadAt(into, offset)
}

// Open checks a file.
func Open(data []byte) (*Font, error) {
	if err := checkTables(data); err != nil {
		return nil, err
	}
	f := &Font{source: meteredReader{Reader: bytes.NewReader(data)}}
	err := f.within(openingWork, func() (err error) {
		f.parsed, err = sfnt.ParseReaderAt(&f.source)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("it is damaged, or of a kind that cannot be drawn (%w)", err)
	}
	return f, nil
}

// checkTables makes sure that the file is as long as it says, since room is made for a table before it is read.
func checkTables(data []byte) error {
	const headerBytes, entryBytes = 12, 16
	switch magic := string(data[:min(len(data), 4)]); {
	case len(data) > MaxBytes:
		return fmt.Errorf("it is over the limit of %d MB for a font", MaxBytes>>20)
	case magic == "wOFF" || magic == "wOF2":
		return errors.New("it is a web font (WOFF): use its TTF or OTF file")
	case magic == "ttcf":
		return errors.New("it is a collection of fonts (TTC): use the TTF or OTF file of one")
	case len(data) < headerBytes || !slices.Contains([]string{"\x00\x01\x00\x00", "true", "OTTO"}, magic):
		return errors.New("it is not a TTF or OTF font")
	}
	end := headerBytes + entryBytes*int(binary.BigEndian.Uint16(data[4:]))
	isWhole := end <= len(data)
	for at := headerBytes; isWhole && at < end; at += entryBytes {
		offset, length := binary.BigEndian.Uint32(data[at+8:]), binary.BigEndian.Uint32(data[at+12:])
		isWhole = int64(offset)+int64(length) <= int64(len(data))
	}
	if !isWhole {
		return errors.New("it is damaged or cut short")
	}
	return nil
}

// within does something with the library, within a budget. A panic there is the file's fault.
func (f *Font) within(work int, do func() error) (err error) {
	defer func() {
		f.Work += (work - f.source.left) / 8
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	f.source.left = work
	return do()
}

// Metrics is in pixels.
type Metrics struct{ Ascent, LineHeight float64 }

// Metrics returns those at a size. They are within reason, whatever the file says.
func (f *Font) Metrics(size int) Metrics {
	var given font.Metrics
	_ = f.within(glyphWork, func() (err error) { // without any, the least are used
		given, err = f.parsed.Metrics(&f.buffer, fixed.I(size), font.HintingNone)
		return err
	})
	clamp := func(pixels fixed.Int26_6) float64 { return float64(max(size/2, min(pixels.Round(), maxEms*size), 1)) }
	return Metrics{Ascent: clamp(given.Ascent), LineHeight: clamp(max(given.Height, given.Ascent+given.Descent))}
}

// Glyph is the number of one in its font. Zero is none.
type Glyph uint16

// Find returns a character's glyph, and how far that moves the pen at a size.
func (f *Font) Find(char rune, size int) (_ Glyph, advance float64) {
	var index sfnt.GlyphIndex
	var width fixed.Int26_6
	err := f.within(glyphWork, func() (err error) {
		if index, err = f.parsed.GlyphIndex(&f.buffer, char); err == nil {
			width, err = f.parsed.GlyphAdvance(&f.buffer, index, fixed.I(size), font.HintingNone)
		}
		return err
	})
	if err != nil {
		return 0, 0
	}
	return Glyph(index), float64(max(0, min(width.Round(), maxEms*size)))
}

// Kerning returns what is added to the advance between two glyphs.
func (f *Font) Kerning(first, second Glyph, size int) float64 {
	var kerning fixed.Int26_6
	_ = f.within(glyphWork, func() (err error) { // most pairs have none, which is an error
		kerning, err = f.parsed.Kern(&f.buffer, sfnt.GlyphIndex(first), sfnt.GlyphIndex(second), fixed.I(size), 0)
		return err
	})
	return float64(max(-size, min(kerning.Round(), size)))
}

// Draw returns a glyph's coverage, with its origin at 0, 0.
func (f *Font) Draw(glyph Glyph, size int) (*image.Alpha, error) {
	var segments sfnt.Segments
	err := f.within(glyphWork, func() (err error) {
		segments, err = f.parsed.LoadGlyph(&f.buffer, sfnt.GlyphIndex(glyph), fixed.I(size), nil)
		return err
	})
	if err != nil || len(segments) == 0 {
		return &image.Alpha{}, err
	}
	bounds, reach := segments.Bounds(), maxEms*size
	area := image.Rect(bounds.Min.X.Floor(), bounds.Min.Y.Floor(), bounds.Max.X.Floor()+1, bounds.Max.Y.Floor()+1)
	if len(segments) > maxSegments || !area.In(image.Rect(-reach, -reach, reach, reach)) {
		return nil, errTooMuchWork
	}
	f.Work += area.Dx()*area.Dy() + len(segments)*(area.Dx()+area.Dy())/4
	return fill(segments, area), nil
}

func fill(segments sfnt.Segments, area image.Rectangle) *image.Alpha {
	raster := vector.NewRasterizer(area.Dx(), area.Dy())
	for _, segment := range segments {
		var x, y [3]float32
		for i, point := range segment.Args {
			x[i], y[i] = float32(point.X)/64-float32(area.Min.X), float32(point.Y)/64-float32(area.Min.Y)
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			raster.ClosePath()
			raster.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			raster.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			raster.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			raster.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	raster.ClosePath()
	coverage := image.NewAlpha(area)
	raster.Draw(coverage, area, image.Opaque, image.Point{})
	return coverage
}
