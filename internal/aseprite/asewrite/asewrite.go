// Package asewrite makes Aseprite files, for the project's own art and for tests.
package asewrite

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"slices"
)

// Header is what is said of a whole file.
type Header struct {
	Width, Height, Depth uint16
	Flags                uint32
}

// Frame is a duration, and chunks.
type Frame struct {
	Milliseconds uint16
	Chunks       [][]byte
}

// Pack returns values one after another. They are of fixed sizes, or are strings.
func Pack(values ...any) (data []byte) {
	for _, value := range values {
		if text, isText := value.(string); isText {
			value = Pack(uint16(len(text)), []byte(text))
		}
		data, _ = binary.Append(data, binary.LittleEndian, value) // a slip shows as a file that cannot be read
	}
	return data
}

func withLength(data []byte) []byte { return Pack(uint32(4+len(data)), data) }

// File returns a whole one.
func File(h Header, frames ...Frame) []byte {
	data := Pack(uint16(0xA5E0), uint16(len(frames)), h.Width, h.Height, h.Depth, h.Flags, [110]byte{})
	for _, f := range frames {
		count := len(f.Chunks)
		head := Pack(uint16(0xF1FA), uint16(count), f.Milliseconds, [2]byte{}, uint32(count))
		data = append(data, withLength(append(head, slices.Concat(f.Chunks...)...))...)
	}
	return withLength(data)
}

// Chunk returns one of any kind.
func Chunk(kind uint16, values ...any) []byte { return withLength(Pack(kind, Pack(values...))) }

// Compress returns data as cels and tilesets hold it.
func Compress(data []byte) []byte {
	var packed bytes.Buffer
	stream := zlib.NewWriter(&packed)
	_, _ = stream.Write(data) // a buffer cannot fail
	stream.Close()
	return packed.Bytes()
}

// Layer describes one. The zero value is an ordinary layer that is hidden and fully transparent.
type Layer struct {
	Name                      string
	Flags, Kind, Level, Blend uint16
	Opacity                   uint8
}

// Chunk returns the layer's. A tilemap has tileset 0.
func (l Layer) Chunk() []byte {
	const tilemap = 2
	data := Pack(l.Flags, l.Kind, l.Level, [4]byte{}, l.Blend, l.Opacity, [3]byte{}, l.Name)
	if l.Kind == tilemap {
		data = Pack(data, uint32(0))
	}
	return Chunk(0x2004, data)
}

// Cel is where a layer's picture is in a frame.
type Cel struct {
	Layer   uint16
	X, Y, Z int16
}

// Chunk returns that of a cel of some kind, which is opaque.
func (c Cel) Chunk(kind uint16, values ...any) []byte {
	return Chunk(0x2005, c.Layer, c.X, c.Y, uint8(255), kind, c.Z, [5]byte{}, Pack(values...))
}

// Image returns the chunk of a cel that has pixels.
func (c Cel) Image(width, height uint16, pixels []byte) []byte {
	return c.Chunk(2, width, height, Compress(pixels))
}

// Tag names some frames, counted from 0.
type Tag struct {
	Name             string
	From, To, Repeat uint16
	Direction        uint8
}

// Tags returns their chunk.
func Tags(tags ...Tag) []byte {
	data := Pack(uint16(len(tags)), [8]byte{})
	for _, t := range tags {
		data = Pack(data, t.From, t.To, t.Direction, t.Repeat, [9]byte{}, uint8(255), t.Name)
	}
	return Chunk(0x2018, data)
}

// Palette returns the chunk of one, whose colours are red, green, blue and alpha.
func Palette(colors ...[4]uint8) []byte {
	data := Pack(uint32(len(colors)), uint32(0), uint32(len(colors)-1), [8]byte{})
	for _, c := range colors {
		data = Pack(data, uint16(0), c)
	}
	return Chunk(0x2019, data)
}
