package pngfile

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"
)

var red = color.NRGBA{R: 255, A: 255}

// sprite returns a file of a clear pixel and a red one.
func sprite(t testing.TB, picture interface {
	image.Image
	Set(x, y int, c color.Color)
}) string {
	picture.Set(1, 0, red)
	var out bytes.Buffer
	if err := png.Encode(&out, picture); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func chunk(name, body string, spoil uint32) string {
	data := append(binary.BigEndian.AppendUint32(nil, uint32(len(body))), name+body...)
	return string(binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data[4:])^spoil))
}

func before(file, name, more string) string {
	at := strings.Index(file, name) - 4
	return file[:at] + more + file[at:]
}

func TestDamageToAnOptionalChunkIsPassedOver(t *testing.T) {
	area := image.Rect(0, 0, 2, 1)
	full, indexed := sprite(t, image.NewNRGBA(area)), sprite(t, image.NewPaletted(area, color.Palette{color.NRGBA{}, red}))
	for name, file := range map[string]string{
		"a comment's checksum":     before(full, "IDAT", chunk("tEXt", "Comment\x00ours", 1)),
		"a profile's checksum":     before(indexed, "PLTE", chunk("iCCP", "x", 1)),
		"one after the pixels":     before(full, "IEND", chunk("tIME", "1234567", 1)),
		"cut within the last":      strings.TrimSuffix(full, endChunk) + chunk("tEXt", "a long comment", 0)[:15],
		"transparency with alpha":  before(full, "IDAT", chunk("tRNS", "\x00\x00", 0)),
		"a suggested palette":      before(full, "IDAT", chunk("PLTE", "abc", 1)),
		"transparency's checksum":  strings.Replace(indexed, chunk("tRNS", "\x00", 0), chunk("tRNS", "\x00", 1), 1),
		"something after the file": full + chunk("IDAT", "junk", 0),
	} {
		picture, err := Decode([]byte(file))
		size, sizeErr := Size([]byte(file))
		if err != nil || sizeErr != nil || size != area.Max || file == indexed {
			t.Fatalf("%s: %v, %v, %v", name, size, err, sizeErr)
		}
		_, _, _, alpha := picture.At(0, 0).RGBA()
		if alpha != 0 || color.NRGBAModel.Convert(picture.At(1, 0)) != red {
			t.Errorf("%s: the pixels are %v and %v", name, picture.At(0, 0), picture.At(1, 0))
		}
	}
}

func TestOtherDamageIsNamed(t *testing.T) {
	whole := sprite(t, image.NewNRGBA(image.Rect(0, 0, 2, 1)))
	flipped := []byte(whole)
	flipped[len(whole)-len(endChunk)-1] ^= 1
	for file, want := range map[string]string{
		string(flipped): "damaged (png: invalid format: invalid checksum)", whole[:len(whole)-20]: "damaged",
		signature: "no header", strings.ReplaceAll(whole, "\r\n", "\n"): "line endings",
		"\xff\xd8\xff\xe0": "a JPEG image", "<!DOCTYPE html>": "a web page", "": "not a PNG image",
	} {
		if _, err := Decode([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q gives %v, want %q", file, err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(sprite(f, image.NewPaletted(image.Rect(0, 0, 2, 1), color.Palette{color.NRGBA{}, red}))))
	f.Fuzz(func(t *testing.T, file []byte) {
		size, err := Size(file)
		if err != nil || max(size.X, size.Y) > 256 {
			return
		}
		if picture, err := Decode(file); err == nil && picture.Bounds().Size() != size {
			t.Errorf("it claims %v, and has %v", size, picture.Bounds())
		}
	})
}
