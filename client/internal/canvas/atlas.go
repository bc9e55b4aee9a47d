package canvas

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"

	"github.com/perilune-engine/perilune/internal/pngfile"
	"github.com/perilune-engine/perilune/net/motion"
)

const (
	pageSize = 2048
	// maxSize is the side of the largest texture that every graphics card takes.
	maxSize = 4096
	// maxAtlasPixels is 256 MB of textures.
	maxAtlasPixels = 16 * pageSize * pageSize
	solidSize      = 4
)

// Page is one texture, which holds many pictures, and a white square at 0, 0 for plain colour.
type Page struct {
	Pixels  *image.RGBA
	changed image.Rectangle

	rows    []packingRow
	bottom  int  // of the lowest row
	noSolid bool // one picture is so tall that it has replaced the white square
}

// packingRow is the room that is left in a row of pictures.
type packingRow struct{ x, y, height int }

// NewPage returns a page with only its white square.
func NewPage(width, height int) *Page {
	p := &Page{Pixels: image.NewRGBA(image.Rect(0, 0, width, height)), bottom: solidSize}
	p.changed = image.Rect(0, 0, solidSize, solidSize)
	draw.Draw(p.Pixels, p.changed, image.White, image.Point{}, draw.Src)
	return p
}

// TakeChange returns the part of Pixels that has changed since its last call, which may be empty.
func (p *Page) TakeChange() (area image.Rectangle) {
	area, p.changed = p.changed, image.Rectangle{}
	return area
}

func (p *Page) noteChange(area image.Rectangle) { p.changed = p.changed.Union(area) }

// Freed tells whether the page will never be drawn again.
func (p *Page) Freed() bool { return p.Pixels == nil }

// reserve uses the first row that has room and is less than twice as tall as needed, or else starts a row.
func (p *Page) reserve(size image.Point) (area image.Rectangle, fits bool) {
	limit := p.Pixels.Rect.Max
	for i := range p.rows {
		row := &p.rows[i]
		if size.Y <= row.height && 2*size.Y > row.height && row.x+size.X <= limit.X {
			area = image.Rect(row.x, row.y, row.x+size.X, row.y+size.Y)
			row.x += size.X
			return area, true
		}
	}
	if size.X > limit.X || p.bottom+size.Y > limit.Y {
		return area, false
	}
	area = image.Rect(0, p.bottom, size.X, p.bottom+size.Y)
	p.rows = append(p.rows, packingRow{x: size.X, y: p.bottom, height: size.Y})
	p.bottom += size.Y
	return area, true
}

// Picture is the handle of a part of a page. The zero Picture draws nothing, and
// nor does one whose atlas has been freed.
type Picture struct {
	page *Page
	area image.Rectangle
}

// Size returns the size in pixels.
func (p Picture) Size() motion.Vec {
	return motion.Vec{X: float64(p.area.Dx()), Y: float64(p.area.Dy())}
}

// source returns a Quad's Min and Max.
func (p Picture) source() (low, high Point) {
	const inset = 1.0 / 128 // keeps rounding from sampling the frame next door
	return Point{float32(p.area.Min.X) + inset, float32(p.area.Min.Y) + inset},
		Point{float32(p.area.Max.X) - inset, float32(p.area.Max.Y) - inset}
}

// Crop returns a part of the picture, or the zero Picture if that part is outside it.
func (p Picture) Crop(x, y, width, height int) Picture {
	corner := p.area.Min.Add(image.Pt(x, y))
	area := image.Rectangle{corner, corner.Add(image.Pt(width, height))}.Intersect(p.area)
	if area.Empty() {
		return Picture{}
	}
	return Picture{p.page, area}
}

// Atlas packs pictures onto a few pages, so that drawing them takes few batches.
// The zero Atlas is empty.
type Atlas struct {
	pages  []*Page
	pixels int
}

// Load adds a PNG file, which may be hostile: its size is checked before it is decoded.
func (a *Atlas) Load(file []byte) (Picture, error) {
	size, err := pngfile.Size(file)
	if err != nil {
		return Picture{}, err
	}
	if max(size.X, size.Y) > maxSize {
		return Picture{}, fmt.Errorf("it is %d × %d pixels, and no side may be over %d", size.X, size.Y, maxSize)
	}
	picture, err := a.reserve(size)
	if err != nil {
		return Picture{}, err
	}
	decoded, err := pngfile.Decode(file)
	if err != nil {
		return Picture{}, err
	}
	if indexed, is := decoded.(*image.Paletted); is {
		copyIndexed(picture.page.Pixels, picture.area, indexed)
	} else {
		draw.Draw(picture.page.Pixels, picture.area, decoded, image.Point{}, draw.Src)
	}
	picture.page.noteChange(picture.area)
	return picture, nil
}

// copyIndexed is for pixel art, which image/draw converts a pixel at a time through an interface.
func copyIndexed(to *image.RGBA, area image.Rectangle, from *image.Paletted) {
	var colors [256][4]byte
	for i, entry := range from.Palette {
		c := color.RGBAModel.Convert(entry).(color.RGBA)
		colors[i] = [4]byte{c.R, c.G, c.B, c.A}
	}
	for y := range area.Dy() {
		row := to.Pix[to.PixOffset(area.Min.X, area.Min.Y+y):]
		for x, index := range from.Pix[y*from.Stride:][:area.Dx()] {
			*(*[4]byte)(row[4*x:]) = colors[index]
		}
	}
}

func (a *Atlas) reserve(size image.Point) (Picture, error) {
	for _, page := range a.pages {
		if area, fits := page.reserve(size); fits {
			return Picture{page, area}, nil
		}
	}
	width := max(pageSize, size.X)
	height := min(max(pageSize, size.Y+solidSize), maxSize)
	if a.pixels+width*height > maxAtlasPixels {
		return Picture{}, fmt.Errorf("the pictures need more than %d MiB once decoded; use fewer or smaller ones",
			maxAtlasPixels*4>>20)
	}
	page := NewPage(width, height)
	page.noSolid = size.Y+solidSize > height
	if page.noSolid {
		page.bottom = 0
	}
	a.pages = append(a.pages, page)
	a.pixels += width * height
	area, _ := page.reserve(size) // the page was made to fit
	return Picture{page, area}, nil
}

// Free gives up every picture.
func (a *Atlas) Free() {
	for _, page := range a.pages {
		page.Pixels = nil
	}
	*a = Atlas{}
}
