package art_test

import (
	"errors"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/internal/aseprite"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/starter"
)

const repository = "../../../.."

func committed(t *testing.T, path string) image.Image {
	t.Helper()
	file, err := os.Open(filepath.Join(repository, path))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	img, err := png.Decode(file)
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return img
}

func colorAt(img image.Image, x, y int) color.NRGBA {
	return color.NRGBAModel.Convert(img.At(x, y)).(color.NRGBA)
}

func countPixels(img image.Image, match func(x, y int) bool) int {
	count, size := 0, img.Bounds().Size()
	for i := range size.X * size.Y {
		if match(i%size.X, i/size.X) {
			count++
		}
	}
	return count
}

func TestCommittedFilesAreCurrent(t *testing.T) {
	for _, sheet := range art.Sheets() {
		t.Run(sheet.Path, func(t *testing.T) {
			t.Parallel()
			got, want := committed(t, sheet.Path), sheet.Render().Image()
			allowed := 0
			if runtime.GOARCH != "amd64" {
				// Fused multiply-adds round differently, which moves a few pixels across a threshold.
				allowed = 4 + len(want.Pix)/50
			}
			differing := countPixels(want, func(x, y int) bool { return colorAt(got, x, y) != colorAt(want, x, y) })
			if got.Bounds() != want.Bounds() || differing > allowed {
				t.Errorf("is %v, drawn as %v, and %d pixels differ; run: go run ./tools/assetgen/cmd/perilune-art",
					got.Bounds().Size(), want.Bounds().Size(), differing)
			}
		})
	}
}

func TestPixelsAreInThePalette(t *testing.T) {
	known := map[color.Color]bool{}
	for _, c := range pixel.Palette() {
		known[c] = true
	}
	for _, sheet := range art.Sheets() {
		img := committed(t, sheet.Path)
		if strays := countPixels(img, func(x, y int) bool { return !known[colorAt(img, x, y)] }); strays > 0 {
			t.Errorf("%s has %d pixels that are not in the palette", sheet.Path, strays)
		}
	}
}

// A layer wraps if the step from its last column to its first is no harsher than the steps within it.
func TestLayersWrap(t *testing.T) {
	for _, name := range []string{"nebula", "moon", "wrecks", "hull", "girders"} {
		img := committed(t, "scripts/sprites/stage1/bg_"+name+".png")
		last, harshest := img.Bounds().Dx()-1, 0
		for x := range last {
			harshest = max(harshest, columnContrast(img, x, x+1))
		}
		if seam := columnContrast(img, last, 0); seam > harshest {
			t.Errorf("bg_%s: the seam's contrast is %d, but at most %d elsewhere", name, seam, harshest)
		}
	}
}

func columnContrast(img image.Image, left, right int) int {
	contrast := 0
	for y := range img.Bounds().Dy() {
		step := int(colorAt(img, left, y).G) - int(colorAt(img, right, y).G)
		contrast += step * step
	}
	return contrast
}

func TestDefinitionsMatchTheirSheets(t *testing.T) {
	undefined := map[string]pixel.Sheet{}
	for _, sheet := range art.Sheets() {
		undefined[sheet.Path] = sheet
	}
	definition := regexp.MustCompile(`(?s)define\.sprite\("([^"]+)", \{\s*file = "([^"]+)"(.*?)\}\)`)
	for _, match := range definition.FindAllStringSubmatch(definitions(t), -1) {
		id, path, frames, rows := match[1], "scripts/"+match[2], count(match[3], "frames"), count(match[3], "rows")
		if size := committed(t, path).Bounds().Size(); size.X%frames != 0 || size.Y%rows != 0 {
			t.Errorf("%s: %d frames and %d rows do not divide %v", id, frames, rows, size)
		}
		if sheet, ok := undefined[path]; ok && (sheet.Frames != frames || sheet.Rows != rows) {
			t.Errorf("%s: defined as %d × %d cells, but drawn as %d × %d", id, frames, rows, sheet.Frames, sheet.Rows)
		}
		delete(undefined, path)
	}
	for path := range undefined {
		if strings.HasPrefix(path, "scripts/") {
			t.Errorf("%s has no definition in scripts/art", path)
		}
	}
}

func definitions(t *testing.T) string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(repository, "scripts/art/*.lua"))
	if err != nil {
		t.Fatal(err)
	}
	var all []byte
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, source...)
	}
	return string(all)
}

// count returns a definition's frames or rows, which are 1 if left out.
func count(fields, name string) int {
	match := regexp.MustCompile(name + ` = (\d+)`).FindStringSubmatch(fields)
	if match == nil {
		return 1
	}
	n, _ := strconv.Atoi(match[1])
	return n
}

func TestTheCommittedHeroIsCurrent(t *testing.T) {
	file, readErr := os.ReadFile(filepath.Join(repository, starter.HeroPath))
	got, gotErr := aseprite.Decode(file)
	want, wantErr := aseprite.Decode(starter.Hero())
	if err := errors.Join(readErr, gotErr, wantErr); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("it differs (%v); run: go run ./tools/assetgen/cmd/perilune-art", err)
	}
}
