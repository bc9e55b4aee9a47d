package main

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/perilune-engine/perilune/client/internal/canvas"
)

// baseline draws a canvas's sprites with one DrawImage each. It is handed their places and
// frames ready made, so that its time is that of DrawImage and nothing else.
type baseline struct {
	pages   map[*canvas.Page]*ebiten.Image
	frames  map[frame]*ebiten.Image
	sprites []sprite
}

type frame struct {
	page *canvas.Page
	area image.Rectangle
}

type sprite struct {
	image *ebiten.Image
	place ebiten.GeoM
}

func newBaseline() *baseline {
	return &baseline{pages: map[*canvas.Page]*ebiten.Image{}, frames: map[frame]*ebiten.Image{}}
}

// prepare takes the quads of a canvas, which must all be untinted pictures.
func (b *baseline) prepare(c *canvas.Canvas, zoom float64) {
	b.sprites = b.sprites[:0]
	for _, batch := range c.Batches {
		for _, quad := range c.Quads[len(b.sprites):][:batch.Count] {
			area := image.Rect(int(quad.Min.X), int(quad.Min.Y), int(quad.Max.X)+1, int(quad.Max.Y)+1)
			corner, right, below := quad.Corners[0], quad.Corners[1], quad.Corners[2]
			var place ebiten.GeoM
			place.SetElement(0, 0, float64(right.X-corner.X)/float64(area.Dx()))
			place.SetElement(1, 0, float64(right.Y-corner.Y)/float64(area.Dx()))
			place.SetElement(0, 1, float64(below.X-corner.X)/float64(area.Dy()))
			place.SetElement(1, 1, float64(below.Y-corner.Y)/float64(area.Dy()))
			place.Translate(float64(corner.X), float64(corner.Y))
			place.Scale(zoom, zoom)
			b.sprites = append(b.sprites, sprite{b.image(frame{batch.Page, area}), place})
		}
	}
}

func (b *baseline) image(f frame) *ebiten.Image {
	if b.pages[f.page] == nil {
		b.pages[f.page] = ebiten.NewImageFromImage(f.page.Pixels)
	}
	if b.frames[f] == nil {
		b.frames[f] = b.pages[f.page].SubImage(f.area).(*ebiten.Image)
	}
	return b.frames[f]
}

func (b *baseline) draw(target *ebiten.Image) {
	var options ebiten.DrawImageOptions
	for i := range b.sprites {
		options.GeoM = b.sprites[i].place
		target.DrawImage(b.sprites[i].image, &options)
	}
}
