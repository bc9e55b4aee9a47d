package aseprite

import (
	"cmp"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"slices"
)

// maxWork is the pixels that may be painted. Linked cels and tiles let a small file ask for any number.
const maxWork = 4 * MaxPixels

var errTooMuchWork = errors.New("it has too many large layers and frames: merge some layers")

// painter merges the layers of a document's frames.
type painter struct {
	*document
	bounds image.Rectangle
	frame  *frame
	work   int
}

func (p *painter) paintFrame(f *frame) (*image.NRGBA, error) {
	p.frame = f
	return p.paintLayers(0, len(p.layers))
}

// paintLayers takes a range of them, in which each group is followed by all that it holds.
func (p *painter) paintLayers(from, to int) (*image.NRGBA, error) {
	if err := p.spend(p.bounds.Size()); err != nil {
		return nil, err
	}
	picture := image.NewNRGBA(p.bounds)
	for _, index := range p.paintingOrder(from, to) {
		paint := p.paintCel
		if p.layers[index].Kind == groupLayer {
			paint = p.paintGroup
		}
		if err := paint(picture, index); err != nil {
			return nil, err
		}
	}
	return picture, nil
}

func (p *painter) spend(area image.Point) error {
	p.work += area.X * area.Y
	if p.work > maxWork {
		return errTooMuchWork
	}
	return nil
}

// paintingOrder returns the visible layers that have a cel, and the groups that are painted as a whole.
func (p *painter) paintingOrder(from, to int) (order []int) {
	// A cel's z-index counts from its layer's place. Where groups are painted as a whole, each takes one place.
	places, isWhole := map[int]int{}, p.Flags&groupsAreBlended != 0
	for i := from; i < to; i++ {
		l := &p.layers[i]
		places[i] = i
		if isWhole {
			places[i] = len(places)
		}
		switch {
		case !l.isShown():
			i = p.endOf(i) - 1
		case l.Kind == groupLayer && isWhole:
			order = append(order, i)
			i = p.endOf(i) - 1
		case l.Kind != groupLayer && p.frame.cels[i] != nil:
			order = append(order, i)
		}
	}
	zOf := func(layer int) int {
		if c := p.frame.cels[layer]; c != nil {
			return int(c.Z)
		}
		return 0
	}
	slices.SortStableFunc(order, func(a, b int) int {
		backgroundFirst := cmp.Compare(p.layers[b].Flags&backgroundLayer, p.layers[a].Flags&backgroundLayer)
		return cmp.Or(backgroundFirst, places[a]+zOf(a)-places[b]-zOf(b), zOf(a)-zOf(b))
	})
	return order
}

func (l *layer) isShown() bool { return l.Flags&visibleLayer != 0 && l.Flags&referenceLayer == 0 }

// endOf returns the place of the first layer after one, and after all that it holds.
func (p *painter) endOf(index int) int {
	end := index + 1
	for end < len(p.layers) && p.layers[end].Level > p.layers[index].Level {
		end++
	}
	p.work += end - index
	return end
}

func (p *painter) paintGroup(picture *image.NRGBA, index int) error {
	group, err := p.paintLayers(index+1, p.endOf(index))
	if err != nil {
		return err
	}
	l := &p.layers[index]
	return p.paintArea(picture, p.bounds, l, int(l.Opacity), group.NRGBAAt)
}

func (p *painter) paintCel(picture *image.NRGBA, index int) error {
	l, c := &p.layers[index], p.frame.cels[index]
	size := c.size
	pixelAt := func(x, y int) color.NRGBA { return p.colorAt(c.data, y*c.size.X+x, l) }
	if c.Kind == tilemapCel {
		set := p.tilesets[l.tileset]
		if set == nil {
			return errDamaged
		}
		size = image.Pt(size.X*set.size.X, size.Y*set.size.Y)
		pixelAt = func(x, y int) color.NRGBA { return p.tilePixel(c, set, image.Pt(x, y), l) }
	}
	area := image.Rectangle{Max: size}.Add(image.Pt(int(c.X), int(c.Y)))
	return p.paintArea(picture, area, l, multiply(int(c.Opacity), int(l.Opacity)), pixelAt)
}

// paintArea asks pixelAt for points from the area's corner.
func (p *painter) paintArea(
	picture *image.NRGBA, area image.Rectangle, l *layer, opacity int, pixelAt func(x, y int) color.NRGBA,
) error {
	shown := area.Intersect(p.bounds)
	if err := p.spend(shown.Size()); err != nil {
		return err
	}
	mode := blendModes[l.Blend]
	if p.Depth == gray && l.Blend >= hueMode && l.Blend <= luminosityMode {
		mode = nil
	}
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		for x := shown.Min.X; x < shown.Max.X; x++ {
			if source := pixelAt(x-area.Min.X, y-area.Min.Y); source.A != 0 {
				picture.SetNRGBA(x, y, blend(mode, picture.NRGBAAt(x, y), source, opacity))
			}
		}
	}
	return nil
}

func (p *painter) tilePixel(c *cel, set *tileset, at image.Point, l *layer) color.NRGBA {
	width, height := set.size.X, set.size.Y
	tile := binary.LittleEndian.Uint32(c.data[4*(at.Y/height*c.size.X+at.X/width):])
	x, y := at.X%width, at.Y%height
	if tile&c.tiles.FlipX != 0 {
		x = width - 1 - x
	}
	if tile&c.tiles.FlipY != 0 {
		y = height - 1 - y
	}
	if tile&c.tiles.FlipDiagonal != 0 {
		x, y = y, x
	}
	id := int(tile & c.tiles.IDMask)
	if id >= set.count || x >= width || y >= height {
		return color.NRGBA{}
	}
	return p.colorAt(set.data, (id*height+y)*width+x, l)
}

func (p *painter) colorAt(data []byte, i int, l *layer) color.NRGBA {
	switch {
	case p.Depth == rgba:
		return color.NRGBA{data[4*i], data[4*i+1], data[4*i+2], data[4*i+3]}
	case p.Depth == gray:
		return color.NRGBA{data[2*i], data[2*i], data[2*i], data[2*i+1]}
	case data[i] == p.TransparentIndex && l.Flags&backgroundLayer == 0:
		return color.NRGBA{}
	}
	return p.frame.palette[data[i]]
}
