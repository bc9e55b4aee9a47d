package frameexport

// image/gif wants every frame at once, and a minute of them takes 350 MB. So the blocks of
// GIF89a are written here, a frame at a time, each with a palette of its own.

import (
	"bufio"
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"slices"
)

// unchanged is the transparent index, through which the frame before shows.
const unchanged = maxColors

func (e *Exporter) writeGIF(path string, rate int) error {
	return writeFile(path, func(to *bufio.Writer) error {
		var shown []rgb
		frame := 0
		for picture := range e.pictures {
			var data []byte
			if frame == 0 {
				data = appendGIFHead(nil, picture.Rect.Size())
				shown = slices.Repeat([]rgb{noColor}, len(picture.Pix)/4)
			}
			// Delays are whole hundredths of a second, so they vary to keep the time.
			delay := (frame+1)*100/rate - frame*100/rate
			if _, err := to.Write(appendGIFFrame(data, picture, shown, delay)); err != nil {
				return err
			}
			frame++
		}
		return to.WriteByte(';')
	})
}

func appendWords(dst []byte, words ...int) []byte {
	for _, word := range words {
		dst = binary.LittleEndian.AppendUint16(dst, uint16(word))
	}
	return dst
}

func appendGIFHead(dst []byte, size image.Point) []byte {
	const noPalette, loopForEver = "\x70\x00\x00", "!\xFF\x0BNETSCAPE2.0\x03\x01\x00\x00\x00"
	dst = append(dst, "GIF89a"...)
	dst = appendWords(dst, size.X, size.Y)
	return append(dst, noPalette+loopForEver...)
}

// appendGIFFrame leaves transparent the pixels that are as in shown, and updates shown.
func appendGIFFrame(dst []byte, picture *image.RGBA, shown []rgb, delay int) []byte {
	const keepWithTransparency, ownPalette, bitsInIndex = 0x05, 0x87, 8
	palette, indices := quantise(picture)
	for i, index := range indices {
		if palette[index] == shown[i] {
			indices[i] = unchanged
		}
		shown[i] = palette[index]
	}

	dst = append(dst, '!', 0xF9, 4, keepWithTransparency) // the graphic control extension
	dst = appendWords(dst, delay)
	dst = append(dst, unchanged, 0)

	dst = append(dst, ',') // the image descriptor
	dst = appendWords(dst, 0, 0, picture.Rect.Dx(), picture.Rect.Dy())
	dst = append(dst, ownPalette)
	var table [maxColors + 1]rgb
	copy(table[:], palette)
	for _, color := range table {
		dst = append(dst, byte(color), byte(color>>8), byte(color>>16))
	}

	var packed bytes.Buffer
	packer := lzw.NewWriter(&packed, lzw.LSB, bitsInIndex)
	_, _ = packer.Write(indices) // a bytes.Buffer takes everything
	_ = packer.Close()
	dst = append(dst, bitsInIndex)
	for block := range slices.Chunk(packed.Bytes(), 255) {
		dst = append(dst, byte(len(block)))
		dst = append(dst, block...)
	}
	return append(dst, 0)
}
