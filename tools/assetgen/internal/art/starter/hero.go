package starter

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/perilune-engine/perilune/internal/aseprite/asewrite"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
)

// HeroPath is where Hero is kept.
const HeroPath = "tools/internal/scaffold/templates/platformer/sprites/hero.aseprite"

const heroWidth, heroHeight = 16, 18

// The suit is grey, so that a tint gives each player a colour.
var suit = pixel.Grid(`
	....56665...
	...6WWW6654.
	..6WW61111j.
	..6W61jlmk1.
	..5661jkkj1.
	..4555111j3.
	.3.4455443..
	453566W6654.
	4435W665t546
	33245665444.
	.2.3444443..`)

var legs = pixel.Strip(`
	..55..54.. ..55..54.. ...5554... ..54..55.. ...5455... .55...554. ..55..54..
	..54..43.. .54....54. ...543.... .43....55. ...435.... 543....43. .554..554.
	..54..43.. 543....543 ..4454.... 432....554 ..3355.... 43.....332 .43....43.
	..332.332. 32......32 ...3332... 22......33 ...2333... .......... .32....32.`)

// pose is a frame of the hero.
type pose struct {
	legs, lean, crouch int
	milliseconds       uint16
}

var (
	heroPoses = []pose{
		{0, 0, 0, 700}, {0, 0, 1, 300},
		{1, 0, 0, 130}, {2, 0, 1, 90}, {3, 0, 0, 130}, {4, 0, 1, 90},
		{5, 0, 0, 100}, {6, 0, -1, 100},
		{5, -1, 1, 70}, {6, -1, 0, 70},
	}
	heroTags = []asewrite.Tag{
		{Name: "idle", From: 0, To: 1}, {Name: "run", From: 2, To: 5}, {Name: "jump", From: 6, To: 6},
		{Name: "fall", From: 7, To: 7}, {Name: "hurt", From: 8, To: 9, Repeat: 3},
	}
)

// Hero returns the platformer's astronaut as an Aseprite file, with its outline on a layer of its own.
func Hero() []byte {
	const visibleAndEditable, layersHaveOpacity = 3, 1
	layer := func(name string) []byte {
		return asewrite.Layer{Name: name, Flags: visibleAndEditable, Opacity: 255}.Chunk()
	}
	var colors [][4]uint8
	for _, c := range pixel.Palette() {
		rgba := color.NRGBAModel.Convert(c).(color.NRGBA)
		colors = append(colors, [4]uint8{rgba.R, rgba.G, rgba.B, rgba.A})
	}
	var frames []asewrite.Frame
	for _, p := range heroPoses {
		body := func() *pixel.Canvas {
			return pixel.New(heroWidth, heroHeight).Draw(legs[p.legs], 3, 13).Draw(suit, 2+p.lean, 2+p.crouch)
		}
		cels := [][]byte{celOf(0, body().Outline(pixel.Ink)), celOf(1, body())}
		frames = append(frames, asewrite.Frame{Milliseconds: p.milliseconds, Chunks: cels})
	}
	opening := [][]byte{asewrite.Palette(colors...), layer("outline"), layer("body"), asewrite.Tags(heroTags...)}
	frames[0].Chunks = append(opening, frames[0].Chunks...)
	header := asewrite.Header{Width: heroWidth, Height: heroHeight, Depth: 32, Flags: layersHaveOpacity}
	return asewrite.File(header, frames...)
}

func celOf(layer uint16, c *pixel.Canvas) []byte {
	pixels := image.NewNRGBA(image.Rect(0, 0, heroWidth, heroHeight))
	draw.Draw(pixels, pixels.Rect, c.Image(), image.Point{}, draw.Src)
	return asewrite.Cel{Layer: layer}.Image(heroWidth, heroHeight, pixels.Pix)
}
