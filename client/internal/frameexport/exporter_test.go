package frameexport

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"os"
	"path/filepath"
	"testing"
)

var bullet = color.RGBA{255, 0, 255, 255}

// frame is a fade of 4,096 colours, with a bullet of one pixel.
func frame(number int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, 128, 64))
	for i := range 128 * 64 {
		picture.Set(i%128, i/128, color.RGBA{uint8(i % 128 / 2), uint8(i / 128), 40, 255})
	}
	picture.Set(number, 5, bullet)
	return picture
}

func export(path string, frames int) error {
	e := Start(path, 30)
	for i := range frames {
		e.Add(frame(i))
	}
	e.End()
	<-e.Done()
	return e.Err()
}

func TestAGIFKeepsItsTimeAndItsRareColours(t *testing.T) {
	path := filepath.Join(t.TempDir(), "clips", "a.GIF")
	if err := export(path, 3); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(path)
	decoded, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil || len(decoded.Image) != 3 || decoded.Delay[0]+decoded.Delay[1]+decoded.Delay[2] != 10 {
		t.Fatalf("got %v", err)
	}
	shown := image.NewRGBA(frame(0).Rect)
	for i, picture := range decoded.Image {
		draw.Draw(shown, shown.Rect, picture, image.Point{}, draw.Over)
		for at, want := range frame(i).Pix {
			if off := int(shown.Pix[at]) - int(want); off < -6 || off > 6 {
				t.Fatalf("in frame %d, byte %d is off by %d", i, at, off)
			}
		}
	}
}

func TestPNGsAreNumberedAndAFailureIsTold(t *testing.T) {
	folder := t.TempDir()
	if err := export(folder, 2); err != nil {
		t.Fatal(err)
	}
	if files, _ := os.ReadDir(folder); len(files) != 2 || files[1].Name() != "000002.png" {
		t.Errorf("it wrote %v", files)
	}
	if err := export(filepath.Join(folder, "000001.png"), 9); err == nil {
		t.Error("a file was taken for a folder")
	}
}
