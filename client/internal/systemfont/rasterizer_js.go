// Package systemfont sets text in the fonts of the player's own system.
package systemfont

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"syscall/js"

	"github.com/perilune-engine/perilune/client/internal/canvas"
)

// New returns a Rasterizer that has the browser do it.
func New(string) canvas.Rasterizer {
	return func(text string) (*image.Alpha, bool) {
		const widest = 1024
		pen := js.Global().Get("OffscreenCanvas").New(widest, canvas.FallbackHeight).Call("getContext", "2d")
		pen.Set("font", fmt.Sprintf("600 %dpx sans-serif", canvas.FallbackSize))
		width := min(int(math.Ceil(pen.Call("measureText", text).Get("width").Float())), widest)
		if width <= 0 {
			return nil, true
		}
		pen.Set("fillStyle", "white")
		pen.Call("fillText", text, 0, canvas.FallbackBaseline)
		picture := image.NewAlpha(image.Rect(0, 0, width, canvas.FallbackHeight))
		colors := make([]byte, 4*len(picture.Pix))
		js.CopyBytesToGo(colors, pen.Call("getImageData", 0, 0, width, canvas.FallbackHeight).Get("data"))
		for i := range picture.Pix {
			pixel := colors[4*i:]
			picture.Pix[i] = coverageOf(color.NRGBA{R: pixel[0], G: pixel[1], B: pixel[2], A: pixel[3]}).A
		}
		return picture, true
	}
}
