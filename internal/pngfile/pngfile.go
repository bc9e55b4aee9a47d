// Package pngfile decodes PNG files as viewers do: damage to a chunk that the picture does not need is passed over.
package pngfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"slices"
)

// A file is a signature, then chunks: a length u32, a name of four letters, a body, and a CRC-32 of name and body.
const (
	signature        = "\x89PNG\r\n\x1a\n"
	chunkOverhead    = 12
	endChunk         = "\x00\x00\x00\x00IEND\xae\x42\x60\x82"
	colourTypeOffset = 17 // in the header's chunk

	grey       = 0
	trueColour = 2
	paletted   = 3
)

// foreignFormats are what a file that was only renamed is likely to be.
var foreignFormats = []struct{ name, magic string }{
	{"a JPEG image", "\xff\xd8\xff"}, {"a GIF image", "GIF8"}, {"a WebP image", "RIFF"}, {"a BMP image", "BM"},
	{"a Photoshop file", "8BPS"}, {"a web page or an SVG image", "<"},
}

// Size returns a picture's size without decoding it.
func Size(file []byte) (image.Point, error) {
	needed, err := neededChunks(file)
	if err != nil {
		return image.Point{}, err
	}
	config, err := png.DecodeConfig(bytes.NewReader(needed))
	return image.Pt(config.Width, config.Height), damaged(err)
}

// Decode decodes a picture. If the file may be hostile, check its Size first.
func Decode(file []byte) (image.Image, error) {
	needed, err := neededChunks(file)
	if err != nil {
		return nil, err
	}
	picture, err := png.Decode(bytes.NewReader(needed))
	return picture, damaged(err)
}

func damaged(cause error) error {
	if cause == nil {
		return nil
	}
	return fmt.Errorf("it is damaged (%w): export it again as PNG", cause)
}

// neededChunks returns a file with only the chunks that decide its pixels, since image/png verifies them all.
func neededChunks(file []byte) ([]byte, error) {
	rest, isPNG := bytes.CutPrefix(file, []byte(signature))
	if !isPNG {
		return nil, whyNoPNG(file)
	}
	var header, palette, transparency, pixels []byte
	for len(rest) >= chunkOverhead && string(rest[4:8]) != "IEND" {
		size := int(min(chunkOverhead+int64(binary.BigEndian.Uint32(rest)), int64(len(rest))))
		switch chunk := rest[:size]; string(chunk[4:8]) {
		case "IHDR":
			header = chunk
		case "PLTE":
			palette = chunk
		case "tRNS":
			transparency = chunk
		case "IDAT":
			pixels = append(pixels, chunk...)
		}
		rest = rest[size:]
	}
	if len(header) <= colourTypeOffset {
		return nil, damaged(errors.New("it has no header"))
	}
	colourType := header[colourTypeOffset]
	if colourType != paletted {
		palette = nil // it is only a suggestion
	}
	transparency = mendTransparency(transparency, colourType)
	return slices.Concat([]byte(signature), header, palette, transparency, pixels, []byte(endChunk)), nil
}

// mendTransparency returns a tRNS chunk with a right checksum, or nil if it cannot apply.
// To drop it for its checksum alone would put a box round the sprite.
func mendTransparency(chunk []byte, colourType byte) []byte {
	size := len(chunk) - chunkOverhead
	fits := colourType == grey && size == 2 || colourType == trueColour && size == 6 ||
		colourType == paletted && size >= 0 && size <= 256
	if !fits || int(binary.BigEndian.Uint32(chunk)) != size {
		return nil
	}
	unsealed := slices.Clone(chunk[:len(chunk)-4])
	return binary.BigEndian.AppendUint32(unsealed, crc32.ChecksumIEEE(unsealed[4:]))
}

func whyNoPNG(file []byte) error {
	for _, format := range foreignFormats {
		if bytes.HasPrefix(file, []byte(format.magic)) {
			return fmt.Errorf("it is %s, and not a PNG image: export it as PNG", format.name)
		}
	}
	if bytes.HasPrefix(file, []byte(signature[:4])) {
		return damaged(errors.New("its line endings were converted, as if it were text"))
	}
	return errors.New("it is not a PNG image: export it as PNG")
}

// Encode returns a picture that is not empty as a file. It favours speed, since a reload waits for it.
func Encode(picture image.Image) []byte {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	_ = encoder.Encode(&file, picture) // a buffer cannot fail
	return file.Bytes()
}
