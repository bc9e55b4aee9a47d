package render

// Maps are drawn by our renderer and by Tiled's own tmxrasterizer, and the two pictures compared.

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"testing/fstest"

	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/internal/pngfile"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// runTiled runs one of Tiled's programs, which make test installs on Linux.
func runTiled(t *testing.T, program string, arguments ...string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && runtime.GOOS != "linux" {
		t.Skip("Tiled is not installed")
	}
	home := t.TempDir()
	command := exec.Command(program, arguments...)
	command.Env = []string{"QT_QPA_PLATFORM=offscreen", "HOME=" + home, "XDG_RUNTIME_DIR=" + home}
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", command, err, output)
	}
}

// playMod returns a rig that shows a match of the mod "m" in a folder, which is given a manifest and a script.
func playMod(t testing.TB, folder, script string) (*rig, *engine.Match) {
	t.Helper()
	must(t, os.WriteFile(filepath.Join(folder, "mod.toml"), []byte("id = 'm'"), 0o644))
	must(t, os.WriteFile(filepath.Join(folder, "init.lua"), []byte(script), 0o644))
	mods, _, err := engine.OpenMod(fstest.MapFS{"mod.toml": {Data: []byte("id = 'base'")}, "init.lua": {}}, folder)
	must(t, err)
	match, err := engine.NewMatch(mods, engine.Setup{Game: "m:game", Report: func(fault engine.Fault) { t.Error(fault) }})
	must(t, err)
	t.Cleanup(match.Close)
	match.Step()

	r, catalog := &rig{Scene: match.Scene()}, match.Catalog()
	asset := func(ref scene.Ref) []byte { return match.Assets()[catalog.Assets.At(ref).Hash] }
	library := NewLibrary(catalog, asset, &r.heard)
	library.LoadAll()
	theme, err := ui.LoadTheme(&canvas.Atlas{}, audio.NewMixer())
	must(t, err)
	if library.warnings > 0 {
		t.Error("some assets cannot be used")
	}
	r.Renderer = New(library, theme, &scene.View{Scene: r.Scene, Catalog: catalog}, 1)
	return r, match
}

func mapScript(file string) string {
	return fmt.Sprintf(`define.terrain("m:map", { file = %q })
		define.entity("m:map", { terrain = "m:map" })
		define.game("m:game", { run = function() state.map = spawn("m:map") end })`, file)
}

// paint does what a graphics card does with a canvas, over black, within an area of the screen.
func paint(c *canvas.Canvas, area image.Rectangle) *image.RGBA {
	target := image.NewRGBA(area)
	draw.Draw(target, area, image.Black, image.Point{}, draw.Src)
	quads := c.Quads
	for _, batch := range c.Batches {
		for _, quad := range quads[:batch.Count] {
			paintQuad(target, batch.Page, quad)
		}
		quads = quads[batch.Count:]
	}
	return target
}

func paintQuad(target *image.RGBA, page *canvas.Page, q canvas.Quad) {
	corner := func(i int) motion.Vec { return vec(float64(q.Corners[i].X), float64(q.Corners[i].Y)) }
	across, down := corner(1).Sub(corner(0)), corner(2).Sub(corner(0))
	scale := across.X*down.Y - across.Y*down.X
	bounds := canvas.Between(corner(0), corner(3)).Include(corner(1)).Include(corner(2)).Grow(vec(1, 1))
	area := image.Rect(int(bounds.Min.X), int(bounds.Min.Y), int(bounds.Max.X), int(bounds.Max.Y)).Intersect(target.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			at := vec(float64(x)+0.5, float64(y)+0.5).Sub(corner(0))
			u, v := float32((at.X*down.Y-at.Y*down.X)/scale), float32((at.Y*across.X-at.X*across.Y)/scale)
			if u < 0 || u >= 1 || v < 0 || v >= 1 {
				continue
			}
			source := color.RGBA{0xFF, 0xFF, 0xFF, 0xFF}
			if page != nil {
				source = page.Pixels.RGBAAt(int(q.Min.X+u*(q.Max.X-q.Min.X)), int(q.Min.Y+v*(q.Max.Y-q.Min.Y)))
			}
			under, left := target.RGBAAt(x, y), 1-float32(source.A)/0xFF*q.Tint.A
			mix := func(over uint8, tint float32, under uint8) uint8 {
				return uint8(min(0xFF, float32(over)*tint+float32(under)*left+0.5))
			}
			target.SetRGBA(x, y, color.RGBA{
				mix(source.R, q.Tint.R, under.R), mix(source.G, q.Tint.G, under.G), mix(source.B, q.Tint.B, under.B), 0xFF,
			})
		}
	}
}

// comparison is how a map is held against Tiled's picture of it.
type comparison struct {
	corner       image.Point // of the map, in that picture
	milliseconds int
	hasTemplates bool
	levels       int     // by which a colour may differ, where blending rounds
	astray       float64 // the share of pixels that may differ by more, where an object lies just between two
}

func (c comparison) rasterize(t *testing.T, path string) image.Image {
	t.Helper()
	if c.hasTemplates { // which tmxrasterizer does not load
		runTiled(t, "tiled", "--detach-templates", "--export-map", "tmx", path, path+".tmx")
		path += ".tmx"
	}
	output := filepath.Join(t.TempDir(), "tiled.png")
	runTiled(t, "tmxrasterizer", "--no-smoothing", "--advance-animations", fmt.Sprint(c.milliseconds), path, output)
	file, err := os.ReadFile(output)
	must(t, err)
	picture, err := pngfile.Decode(file)
	must(t, err)
	return picture
}

func (c comparison) check(t *testing.T, folder, file string, theirs image.Image) {
	t.Helper()
	r, _ := playMod(t, folder, mapScript(file))
	r.View().Catalog.Terrains[0].Art.Background = 0 // which that program leaves out
	size, differing := theirs.Bounds().Size(), 0
	for top := 0; top < size.Y; top += canvas.Height {
		for left := 0; left < size.X; left += canvas.Width {
			r.Bodies.Set(1, scene.Body{Path: motion.Path{Origin: vec(float64(c.corner.X-left), float64(c.corner.Y-top))}})
			r.show(float64(c.milliseconds) * motion.TickRate / 1000)
			ours := paint(&r.canvas, image.Rect(0, 0, min(canvas.Width, size.X-left), min(canvas.Height, size.Y-top)))
			differing += c.countDiffering(ours, theirs, image.Pt(left, top))
		}
	}
	if share := float64(differing) / float64(size.X*size.Y); share > c.astray {
		t.Errorf("%s: %d pixels differ from Tiled's, which is %.3f%%", file, differing, 100*share)
	}
}

func (c comparison) countDiffering(ours *image.RGBA, theirs image.Image, corner image.Point) (count int) {
	for y := range ours.Rect.Dy() {
		for x := range ours.Rect.Dx() {
			a, b := ours.RGBAAt(x, y), color.RGBAModel.Convert(theirs.At(corner.X+x, corner.Y+y)).(color.RGBA)
			apart := func(a, b uint8) float64 { return math.Abs(float64(a) - float64(b)) }
			if max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B)) > float64(c.levels) {
				count++
			}
		}
	}
	return count
}
