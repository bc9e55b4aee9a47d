//go:build !js

package systemfont

import (
	"bytes"
	"image"
	"image/png"

	"github.com/go-text/typesetting/font"
	scaling "golang.org/x/image/draw"
)

// drawBitmapGlyph draws a glyph that is a picture, as an emoji is, into an area. One that cannot be read is left blank.
func drawBitmapGlyph(target *image.Alpha, area image.Rectangle, glyph font.GlyphBitmap) {
	picture, err := png.Decode(bytes.NewReader(glyph.Data))
	if err != nil {
		return
	}
	scaled := image.NewNRGBA(area)
	scaling.BiLinear.Scale(scaled, area, picture, picture.Bounds(), scaling.Src, nil)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			target.SetAlpha(x, y, coverageOf(scaled.NRGBAAt(x, y)))
		}
	}
}
