package aseprite

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"fmt"
	"image"
	"image/color"
	"io"
)

// The chunks that decide how a sprite looks. Others are passed over.
const (
	oldPaletteChunk    = 0x0004
	sixBitPaletteChunk = 0x0011
	layerChunk         = 0x2004
	celChunk           = 0x2005
	tagsChunk          = 0x2018
	paletteChunk       = 0x2019
	tilesetChunk       = 0x2023
)

// maxLayers bounds the work of a frame, and how deep groups nest.
const maxLayers = 1024

type layerHeader struct {
	Flags, Kind, Level uint16
	_                  [4]byte
	Blend              uint16
	Opacity            uint8
	_                  [3]byte
}

type layer struct {
	layerHeader
	name    string
	tileset uint32
}

// The flags of a layer, and its kinds.
const (
	visibleLayer, backgroundLayer, referenceLayer = 1, 8, 64

	groupLayer, tilemapLayer = 1, 2
)

type celHeader struct {
	Layer   uint16
	X, Y    int16
	Opacity uint8
	Kind    uint16
	Z       int16
	_       [5]byte
}

// The kinds of cel.
const rawCel, linkedCel, packedCel, tilemapCel = 0, 1, 2, 3

type cel struct {
	celHeader
	size  image.Point // in pixels, or in tiles
	data  []byte
	tiles tileFormat
}

type tileFormat struct {
	Bits                               uint16
	IDMask, FlipX, FlipY, FlipDiagonal uint32
	_                                  [10]byte
}

type tileset struct {
	size  image.Point // of a tile
	count int
	data  []byte // the tiles, one below another
}

func (d *document) readChunk(in *reader) error {
	kind := in.word()
	if d.skipsPixels && kind != tagsChunk {
		return nil
	}
	switch kind {
	case oldPaletteChunk, sixBitPaletteChunk:
		if !d.hasNewPalette {
			d.readOldPalette(in, kind == sixBitPaletteChunk)
		}
	case paletteChunk:
		d.readPalette(in)
	case layerChunk:
		return d.readLayer(in)
	case celChunk:
		return d.readCel(in)
	case tagsChunk:
		d.readTags(in)
	case tilesetChunk:
		return d.readTileset(in)
	}
	return nil
}

func (d *document) readOldPalette(in *reader, hasSixBits bool) {
	index := 0
	for packets := in.word(); packets > 0 && !in.failed; packets-- {
		var packet struct{ Skip, Count uint8 }
		in.read(&packet)
		index += int(packet.Skip)
		for range cmp.Or(int(packet.Count), len(d.palette)) {
			var rgb [3]uint8
			in.read(&rgb)
			for i := 0; hasSixBits && i < len(rgb); i++ {
				rgb[i] = rgb[i]<<2 | rgb[i]>>4
			}
			d.palette[index%len(d.palette)] = color.NRGBA{rgb[0], rgb[1], rgb[2], opaque}
			index++
		}
	}
}

func (d *document) readPalette(in *reader) {
	const hasName = 1
	var head struct {
		Size, First, Last uint32
		_                 [8]byte
	}
	in.read(&head)
	d.hasNewPalette = true
	for index := int(head.First); index <= int(head.Last) && index < len(d.palette) && !in.failed; index++ {
		flags := in.word()
		in.read(&d.palette[index])
		if flags&hasName != 0 {
			in.text()
		}
	}
}

func (d *document) readLayer(in *reader) error {
	var l layer
	in.read(&l.layerHeader)
	l.name = in.text()
	if l.Kind == tilemapLayer {
		l.tileset = in.dword()
	}
	if d.Flags&layersHaveOpacity == 0 {
		l.Opacity = opaque
	}
	d.layers = append(d.layers, l)
	switch {
	case len(d.layers) > maxLayers:
		return fmt.Errorf("it has over %d layers", maxLayers)
	case int(l.Blend) >= len(blendModes):
		return fmt.Errorf("layer %q has a blend mode that is not known, number %d", l.name, l.Blend)
	}
	return nil
}

func (d *document) readCel(in *reader) (err error) {
	c := &cel{}
	in.read(&c.celHeader)
	cels := d.frames[len(d.frames)-1].cels
	if c.Kind == linkedCel {
		from := int(in.word())
		if from >= len(d.frames) || d.frames[from].cels[int(c.Layer)] == nil {
			return errDamaged
		}
		linked := *d.frames[from].cels[int(c.Layer)]
		linked.Z = c.Z // the one thing that linked cels do not share
		cels[int(c.Layer)] = &linked
		return nil
	}
	if int(c.Layer) < len(d.layers) && !d.layers[c.Layer].isShown() { // such as a large photo, for reference
		cels[int(c.Layer)] = c
		return nil
	}
	c.size = image.Pt(int(in.word()), int(in.word()))
	count := c.size.X * c.size.Y
	switch c.Kind {
	case rawCel:
		c.data = in.take(count * int(d.Depth) / 8)
	case packedCel:
		c.data, err = d.unpack(in.rest, count, int(d.Depth))
	case tilemapCel:
		in.read(&c.tiles)
		if c.tiles.Bits != 32 {
			return errDamaged
		}
		c.data, err = d.unpack(in.rest, count, int(c.tiles.Bits))
	default:
		return fmt.Errorf("it has a kind of cel that is not known, number %d", c.Kind)
	}
	cels[int(c.Layer)] = c
	return err
}

func (d *document) unpack(packed []byte, count, bits int) ([]byte, error) {
	if count > MaxPixels-d.unpacked {
		return nil, fmt.Errorf("its layers have over %d pixels in all", MaxPixels)
	}
	d.unpacked += count
	data := make([]byte, count*bits/8)
	stream, err := zlib.NewReader(bytes.NewReader(packed))
	if err == nil {
		_, err = io.ReadFull(stream, data)
	}
	if err != nil {
		return nil, errDamaged
	}
	return data, nil
}

func (d *document) readTags(in *reader) {
	const reverse, pingPong = 1, 2 // the bits of a direction
	count := in.word()
	in.take(8)
	for ; count > 0 && !in.failed; count-- {
		var head struct {
			From, To  uint16
			Direction uint8
			Repeat    uint16
			_         [10]byte
		}
		in.read(&head)
		last := min(head.To, d.Frames-1)
		d.tags = append(d.tags, Tag{
			Name:     in.text(),
			From:     int(min(head.From, last)),
			To:       int(last),
			Reverse:  head.Direction&reverse != 0,
			PingPong: head.Direction&pingPong != 0,
			Repeat:   int(head.Repeat),
		})
	}
}

func (d *document) readTileset(in *reader) (err error) {
	const isLinked, isIncluded = 1, 2
	var head struct {
		ID, Flags, Count uint32
		Width, Height    uint16
		_                [16]byte
	}
	in.read(&head)
	name := in.text()
	if head.Flags&isIncluded == 0 {
		return fmt.Errorf("its tileset %q is in another file: have Aseprite keep it in this one", name)
	}
	if head.Flags&isLinked != 0 {
		in.take(8)
	}
	set := &tileset{size: image.Pt(int(head.Width), int(head.Height)), count: int(min(head.Count, MaxPixels+1))}
	set.data, err = d.unpack(in.take(int(in.dword())), set.size.X*set.size.Y*set.count, int(d.Depth))
	d.tilesets[head.ID] = set
	return err
}
