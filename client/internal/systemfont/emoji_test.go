//go:build !js

package systemfont

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"slices"
	"testing"

	"github.com/go-text/typesetting/font"
)

func TestAnEmojiKeepsItsDarkAndLightParts(t *testing.T) {
	face := image.NewNRGBA(image.Rect(0, 0, 3, 1))
	face.SetNRGBA(0, 0, color.NRGBA{R: 0xFF, G: 0xD0, A: 0xFF})
	face.SetNRGBA(1, 0, color.NRGBA{A: 0xFF})
	var file bytes.Buffer
	if err := png.Encode(&file, face); err != nil {
		t.Fatal(err)
	}
	line := image.NewAlpha(image.Rect(0, 0, 4, 1))
	drawBitmapGlyph(line, image.Rect(1, 0, 4, 1), font.GlyphBitmap{Data: file.Bytes()})
	if want := []byte{0, 0xFF, 0x30, 0}; !slices.Equal(line.Pix, want) {
		t.Errorf("got %v, want %v", line.Pix, want)
	}
}
