package platform

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/perilune-engine/perilune/client/internal/canvas"
)

// quadsPerCall is as many as 16-bit indices reach.
const quadsPerCall = 1 << 14

// inkShader applies a canvas.Ink, whose Flat comes in the first custom value.
const inkShader = `//kage:unit pixels
package main

func Fragment(dst vec4, src vec2, ink vec4, custom vec4) vec4 {
	pixel := imageSrc0UnsafeAt(src)
	return mix(pixel, vec4(pixel.a), custom.x) * ink
}
`

// Painter draws canvases, and keeps a texture for each of their pages.
type Painter struct {
	shader   *ebiten.Shader
	blank    *canvas.Page
	textures map[*canvas.Page]*texture
	vertices []ebiten.Vertex
	indices  []uint16
}

type texture struct {
	image    *ebiten.Image
	revision int
}

// NewPainter returns a painter that has no textures yet.
func NewPainter() (*Painter, error) {
	shader, err := ebiten.NewShader([]byte(inkShader))
	p := &Painter{shader: shader, blank: canvas.NewPage(16, 16), textures: map[*canvas.Page]*texture{}}
	for quad := range uint16(quadsPerCall) {
		first := 4 * quad
		p.indices = append(p.indices, first, first+1, first+2, first+1, first+3, first+2)
	}
	return p, err
}

// Paint draws a canvas over all of a target, and returns how many calls to Ebitengine that took.
func (p *Painter) Paint(target *ebiten.Image, c *canvas.Canvas) (calls int) {
	for page, t := range p.textures {
		if page.Freed() {
			t.image.Deallocate()
			delete(p.textures, page)
		}
	}
	quads := c.Quads
	for _, batch := range c.Batches {
		options := &ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{p.texture(batch.Page)}}
		for call := range slices.Chunk(quads[:batch.Count], quadsPerCall) {
			p.setVertices(call, target.Bounds())
			target.DrawTrianglesShader(p.vertices, p.indices[:6*len(call)], p.shader, options)
			calls++
		}
		quads = quads[batch.Count:]
	}
	return calls
}

func (p *Painter) texture(page *canvas.Page) *ebiten.Image {
	if page == nil {
		page = p.blank
	}
	t := p.textures[page]
	if t == nil {
		// A page is an atlas already, so Ebitengine need not pack it into one of its own.
		t = &texture{ebiten.NewImageWithOptions(page.Pixels.Rect, &ebiten.NewImageOptions{Unmanaged: true}), -1}
		p.textures[page] = t
	}
	if t.revision != page.Revision {
		t.image.WritePixels(page.Pixels.Pix)
		t.revision = page.Revision
	}
	return t.image
}

func (p *Painter) setVertices(quads []canvas.Quad, viewport image.Rectangle) {
	left, top := float32(viewport.Min.X), float32(viewport.Min.Y)
	zoomX, zoomY := float32(viewport.Dx())/canvas.Width, float32(viewport.Dy())/canvas.Height
	p.vertices = p.vertices[:0]
	for i := range quads {
		q := &quads[i]
		sources := [4]canvas.Point{q.Min, {X: q.Max.X, Y: q.Min.Y}, {X: q.Min.X, Y: q.Max.Y}, q.Max}
		for corner, at := range q.Corners {
			p.vertices = append(p.vertices, ebiten.Vertex{
				DstX: left + at.X*zoomX, DstY: top + at.Y*zoomY, SrcX: sources[corner].X, SrcY: sources[corner].Y,
				ColorR: q.Ink.R, ColorG: q.Ink.G, ColorB: q.Ink.B, ColorA: q.Ink.A, Custom0: q.Ink.Flat,
			})
		}
	}
}

// save writes a canvas as a PNG file of its full size, whatever the window's.
func (p *Painter) save(c *canvas.Canvas, path string) error {
	target := ebiten.NewImage(canvas.Width, canvas.Height)
	defer target.Deallocate()
	target.Fill(color.Black)
	p.Paint(target, c)
	picture := image.NewRGBA(target.Bounds())
	target.ReadPixels(picture.Pix)

	var file bytes.Buffer
	err := png.Encode(&file, picture)
	if err == nil {
		err = os.WriteFile(path, file.Bytes(), 0o644)
	}
	if err != nil {
		return fmt.Errorf("cannot save the screenshot: %w", err)
	}
	return nil
}
