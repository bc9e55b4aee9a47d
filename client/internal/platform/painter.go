package platform

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
)

// quadsPerCall keeps a call's vertices, and Ebitengine's copy of them, in the CPU's cache.
// Ebitengine merges the calls of a batch into one for the graphics card.
const quadsPerCall = 2560

// tintShader applies a canvas.ColorShift and a canvas.Tint, whose Flat comes in the first custom value.
// The page is its second image, because Ebitengine would adjust every vertex for the bounds of a first.
const tintShader = `//kage:unit pixels
package main

var Shift [3]vec3

func Fragment(dst vec4, src vec2, tint vec4, custom vec4) vec4 {
	pixel := imageSrc1UnsafeAt(src)
	pixel = mix(pixel, vec4(pixel.a), custom.x) * tint
	return max(pixel+vec4(dot(Shift[0], pixel.rgb), dot(Shift[1], pixel.rgb), dot(Shift[2], pixel.rgb), 0), 0)
}
`

// Painter draws canvases, and keeps a texture for each of their pages.
type Painter struct {
	shader   *ebiten.Shader
	blank    *canvas.Page
	textures map[*canvas.Page]*ebiten.Image
	vertices []ebiten.Vertex
	indices  []uint16
}

// NewPainter returns a painter that has no textures yet.
func NewPainter() (*Painter, error) {
	shader, err := ebiten.NewShader([]byte(tintShader))
	p := &Painter{shader: shader, blank: canvas.NewPage(16, 16), textures: map[*canvas.Page]*ebiten.Image{}}
	p.vertices = make([]ebiten.Vertex, 4*quadsPerCall)
	for quad := range uint16(quadsPerCall) {
		first := 4 * quad
		p.indices = append(p.indices, first, first+1, first+2, first+1, first+3, first+2)
	}
	return p, err
}

// Paint draws a canvas over all of a target, and returns how many calls to Ebitengine that took.
func (p *Painter) Paint(target *ebiten.Image, c *canvas.Canvas) (calls int) {
	return p.paintIn(target, target.Bounds(), c)
}

func (p *Painter) paintIn(target *ebiten.Image, viewport image.Rectangle, c *canvas.Canvas) (calls int) {
	for page, t := range p.textures {
		if page.Freed() {
			t.Deallocate()
			delete(p.textures, page)
		}
	}
	quads := c.Quads
	uniforms := map[string]any{"Shift": c.ColorShift[:]}
	for _, batch := range c.Batches {
		options := &ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{1: p.texture(batch.Page)}, Uniforms: uniforms}
		clipped := target.SubImage(inViewport(cmp.Or(batch.Clip, canvas.Screen()), viewport)).(*ebiten.Image)
		for call := range slices.Chunk(quads[:batch.Count], quadsPerCall) {
			p.setVertices(call, viewport)
			clipped.DrawTrianglesShader(p.vertices[:4*len(call)], p.indices[:6*len(call)], p.shader, options)
			calls++
		}
		quads = quads[batch.Count:]
	}
	return calls
}

// inViewport returns where an area of the canvas is in a window.
func inViewport(area motion.Rect, viewport image.Rectangle) image.Rectangle {
	place := func(at motion.Vec) image.Point {
		return image.Pt(int(at.X)*viewport.Dx()/canvas.Width, int(at.Y)*viewport.Dy()/canvas.Height).Add(viewport.Min)
	}
	return image.Rectangle{Min: place(area.Min), Max: place(area.Max)}
}

func (p *Painter) texture(page *canvas.Page) *ebiten.Image {
	if page == nil {
		page = p.blank
	}
	t := p.textures[page]
	if t == nil {
		// A page is an atlas already, so Ebitengine need not pack it into one of its own.
		t = ebiten.NewImageWithOptions(page.Pixels.Rect, &ebiten.NewImageOptions{Unmanaged: true})
		p.textures[page] = t
	}
	if changed := page.TakeChange(); !changed.Empty() {
		part := image.NewRGBA(changed)
		draw.Draw(part, changed, page.Pixels, changed.Min, draw.Src)
		t.SubImage(changed).(*ebiten.Image).WritePixels(part.Pix)
	}
	return t
}

func (p *Painter) setVertices(quads []canvas.Quad, viewport image.Rectangle) {
	left, top := float32(viewport.Min.X), float32(viewport.Min.Y)
	zoomX, zoomY := float32(viewport.Dx())/canvas.Width, float32(viewport.Dy())/canvas.Height
	for i := range quads {
		q := &quads[i]
		v := (*[4]ebiten.Vertex)(p.vertices[4*i:])
		v[0].DstX, v[0].DstY = left+q.Corners[0].X*zoomX, top+q.Corners[0].Y*zoomY
		v[0].SrcX, v[0].SrcY = q.Min.X, q.Min.Y
		v[1].DstX, v[1].DstY = left+q.Corners[1].X*zoomX, top+q.Corners[1].Y*zoomY
		v[1].SrcX, v[1].SrcY = q.Max.X, q.Min.Y
		v[2].DstX, v[2].DstY = left+q.Corners[2].X*zoomX, top+q.Corners[2].Y*zoomY
		v[2].SrcX, v[2].SrcY = q.Min.X, q.Max.Y
		v[3].DstX, v[3].DstY = left+q.Corners[3].X*zoomX, top+q.Corners[3].Y*zoomY
		v[3].SrcX, v[3].SrcY = q.Max.X, q.Max.Y
		// The quad that last had these vertices usually had the same tint, which saves twenty stores.
		tint := &q.Tint
		if hasTint(&v[0], tint) {
			continue
		}
		for corner := range v {
			at := &v[corner]
			at.ColorR, at.ColorG, at.ColorB, at.ColorA = tint.R, tint.G, tint.B, tint.A
			at.Custom0 = tint.Flat
		}
	}
}

func hasTint(v *ebiten.Vertex, tint *canvas.Tint) bool {
	return v.ColorR == tint.R && v.ColorG == tint.G && v.ColorB == tint.B && v.ColorA == tint.A && v.Custom0 == tint.Flat
}

// capture paints a canvas off the screen.
func (p *Painter) capture(c *canvas.Canvas, size image.Point) *image.RGBA {
	target := ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
	defer target.Deallocate()
	target.Fill(color.Black)
	p.Paint(target, c)
	picture := image.NewRGBA(target.Bounds())
	target.ReadPixels(picture.Pix)
	return picture
}

// saveScreenshot writes a canvas as a PNG file of its full size, whatever the window's.
func (p *Painter) saveScreenshot(c *canvas.Canvas, path string) error {
	var file bytes.Buffer
	err := png.Encode(&file, p.capture(c, image.Pt(canvas.Width, canvas.Height)))
	if err == nil {
		err = os.WriteFile(path, file.Bytes(), 0o644)
	}
	if err != nil {
		return fmt.Errorf("cannot save the screenshot: %w", err)
	}
	return nil
}
