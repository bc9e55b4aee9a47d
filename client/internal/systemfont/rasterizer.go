//go:build !js

// Package systemfont rasterizes text in the fonts of the player's own system, for scripts that the game's lack.
package systemfont

import (
	"image"
	"io"
	"log"
	"slices"
	"sync"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"github.com/perilune-engine/perilune/client/internal/canvas"
)

// New returns a Rasterizer, which indexes the fonts at its first call, and keeps the index in a folder.
func New(cacheDir string) canvas.Rasterizer {
	var failure error
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	indexed := make(chan struct{})
	index := sync.OnceFunc(func() {
		go func() {
			defer close(indexed)
			failure = fonts.UseSystemFonts(cacheDir)
			families := []string{fontscan.SansSerif, fontscan.Emoji}
			fonts.SetQuery(fontscan.Query{Families: families, Aspect: font.Aspect{Weight: font.WeightSemibold}})
		}()
	})
	return func(text string) (*image.Alpha, bool) {
		index()
		select {
		case <-indexed:
		default:
			return nil, false
		}
		if failure != nil || fonts.ResolveFace('a') == nil {
			return nil, true
		}
		return draw(shape(fonts, []rune(text))), true
	}
}

// shape returns the runs of a text from left to right.
func shape(fonts *fontscan.FontMap, text []rune) (runs []shaping.Output) {
	whole := shaping.Input{Text: text, RunEnd: len(text), Direction: di.DirectionLTR, Size: fixed.I(canvas.FallbackSize)}
	rightToLeft := 0 // how many of the last runs are
	for _, part := range new(shaping.Segmenter).Split(whole, fonts) {
		if part.Direction != di.DirectionRTL {
			rightToLeft = 0
		}
		runs = slices.Insert(runs, len(runs)-rightToLeft, new(shaping.HarfbuzzShaper).Shape(part))
		if part.Direction == di.DirectionRTL {
			rightToLeft++
		}
	}
	return runs
}

func draw(runs []shaping.Output) *image.Alpha {
	var width, pen fixed.Int26_6
	for _, run := range runs {
		width += run.Advance
	}
	if width <= 0 {
		return nil
	}
	picture := image.NewAlpha(image.Rect(0, 0, width.Ceil(), canvas.FallbackHeight))
	raster := vector.NewRasterizer(width.Ceil(), canvas.FallbackHeight)
	for _, run := range runs {
		for _, glyph := range run.Glyphs {
			left := float32(pen+glyph.XOffset) / 64
			baseline := canvas.FallbackBaseline - float32(glyph.YOffset)/64
			if bitmap, has := run.Face.GlyphDataBitmap(glyph.GlyphID); has && bitmap.Format == font.PNG {
				corner := image.Pt(int(left)+glyph.XBearing.Round(), int(baseline)-glyph.YBearing.Round())
				drawBitmapGlyph(picture, image.Rect(0, 0, glyph.Width.Round(), -glyph.Height.Round()).Add(corner), bitmap)
			} else if outline, has := run.Face.GlyphDataOutline(glyph.GlyphID); has {
				addOutline(raster, outline, left, baseline, canvas.FallbackSize/float32(run.Face.Upem()))
			}
			pen += glyph.Advance
		}
	}
	raster.Draw(picture, picture.Rect, image.Opaque, image.Point{})
	return picture
}

func addOutline(raster *vector.Rasterizer, outline font.GlyphOutline, left, baseline, scale float32) {
	for _, segment := range outline.Segments {
		var x, y [3]float32
		for i, point := range segment.Args {
			x[i], y[i] = left+point.X*scale, baseline-point.Y*scale
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			raster.ClosePath()
			raster.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			raster.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			raster.QuadTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			raster.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	raster.ClosePath()
}
