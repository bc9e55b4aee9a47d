// Package aseprite reads the files of the Aseprite editor, and draws their frames as it exports them.
//
// The layout is that of the editor's own docs/ase-file-specs.md. Start at [Decode].
package aseprite

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
)

const (
	fileMagic, frameMagic = 0xA5E0, 0xF1FA
	headerBytes           = 128

	// MaxPixels bounds all the frames together, and also all that a file's cels and tiles unpack to.
	MaxPixels = 4096 * 4096
	// MaxFrames is the most in a file.
	MaxFrames = 4096
	// maxChunks is the most in a file: even an empty cel takes time to unpack.
	maxChunks = 1 << 16
)

var errDamaged = errors.New("it is damaged or cut short")

// Sprite is a file's frames, with its visible layers merged.
type Sprite struct {
	Size   image.Point
	Frames []Frame
	Tags   []Tag
}

// Frame is one picture.
type Frame struct {
	Image        *image.NRGBA
	Milliseconds int
}

// Tag names some frames, counted from 0.
type Tag struct {
	Name              string
	From, To          int
	Reverse, PingPong bool
	Repeat            int // how many times it is passed through; 0 is for ever
}

type header struct {
	FileBytes                    uint32
	Magic, Frames, Width, Height uint16
	Depth                        uint16 // bits to a pixel
	Flags                        uint32
	Milliseconds                 uint16 // of a frame that gives none
	_                            [8]byte
	TransparentIndex             uint8
	_                            [headerBytes - 29]byte
}

// The flags of a header.
const (
	layersHaveOpacity = 1 << iota
	groupsAreBlended
)

// The depths.
const indexed, gray, rgba = 8, 16, 32

// document is a file as it is read.
type document struct {
	header
	layers   []layer
	frames   []frame
	tilesets map[uint32]*tileset
	tags     []Tag

	palette       [256]color.NRGBA // as of the frame that is being read
	hasNewPalette bool
	skipsPixels   bool
	unpacked      int // pixels, so far
	chunks        int
}

type frame struct {
	milliseconds int
	cels         map[int]*cel // by layer
	palette      [256]color.NRGBA
}

// Timing is all of a file that can change a match.
type Timing struct {
	Milliseconds []int // of each frame
	Tags         []Tag
}

// DecodeTiming reads a file without unpacking any of its pixels.
func DecodeTiming(data []byte) (timing Timing, _ error) {
	d := &document{skipsPixels: true}
	if err := d.read(data); err != nil {
		return timing, err
	}
	for i := range d.frames {
		timing.Milliseconds = append(timing.Milliseconds, d.frames[i].milliseconds)
	}
	timing.Tags = d.tags
	return timing, nil
}

func (d *document) read(data []byte) error {
	in := &reader{rest: data}
	in.read(&d.header)
	if err := d.checkHeader(in); err != nil {
		return err
	}
	for range d.Frames {
		if err := d.readFrame(in); err != nil {
			return fmt.Errorf("frame %d: %w", len(d.frames), err)
		}
	}
	return nil
}

// Decode reads a file. It refuses one that is past a limit before it unpacks that much.
func Decode(data []byte) (*Sprite, error) {
	d := &document{tilesets: map[uint32]*tileset{}}
	if err := d.read(data); err != nil {
		return nil, err
	}
	sprite := &Sprite{Size: image.Pt(int(d.Width), int(d.Height)), Tags: d.tags}
	p := painter{document: d, bounds: image.Rectangle{Max: sprite.Size}}
	for i := range d.frames {
		picture, err := p.paintFrame(&d.frames[i])
		if err != nil {
			return nil, err
		}
		sprite.Frames = append(sprite.Frames, Frame{picture, d.frames[i].milliseconds})
	}
	return sprite, nil
}

func (d *document) checkHeader(in *reader) error {
	switch pixels := int64(d.Width) * int64(d.Height) * int64(d.Frames); {
	case in.failed || d.Magic != fileMagic:
		return errors.New("it is not an Aseprite file")
	case pixels == 0 || d.Depth != indexed && d.Depth != gray && d.Depth != rgba:
		return errDamaged
	case d.Frames > MaxFrames:
		return fmt.Errorf("it has %d frames, and the limit is %d", d.Frames, MaxFrames)
	case pixels > MaxPixels:
		return fmt.Errorf("its %d frames of %d × %d have over %d pixels in all", d.Frames, d.Width, d.Height, MaxPixels)
	}
	return nil
}

func (d *document) readFrame(file *reader) error {
	var head struct {
		Magic, OldChunks, Milliseconds uint16
		_                              [2]byte
		Chunks                         uint32
	}
	d.frames = append(d.frames, frame{cels: map[int]*cel{}})
	in := file.section()
	in.read(&head)
	if in.failed || head.Magic != frameMagic {
		return errDamaged
	}
	for range cmp.Or(head.Chunks, uint32(head.OldChunks)) {
		d.chunks++
		if d.chunks > maxChunks {
			return fmt.Errorf("it has over %d cels and other parts: merge some layers", maxChunks)
		}
		chunk := in.section()
		err := d.readChunk(chunk)
		if chunk.failed {
			return errDamaged
		}
		if err != nil {
			return err
		}
	}
	last := &d.frames[len(d.frames)-1]
	last.milliseconds = int(cmp.Or(head.Milliseconds, d.Milliseconds, 1))
	last.palette = d.palette
	return nil
}
