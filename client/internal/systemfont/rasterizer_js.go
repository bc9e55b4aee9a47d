// Package systemfont rasterizes text in the fonts of the player's own system, for scripts that the game's lack.
package systemfont

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"syscall/js"

	"github.com/perilune-engine/perilune/client/internal/canvas"
)

// New returns a Rasterizer that uses the browser's fonts.
func New(string) canvas.Rasterizer {
	const widest = 1024
	// Older Safari has no OffscreenCanvas, and limits the memory of all canvases, so one element serves every text.
	element := js.Global().Get("document").Call("createElement", "canvas")
	element.Set("width", widest)
	element.Set("height", canvas.FallbackHeight)
	context := element.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
	return func(text string) (*image.Alpha, bool) {
		context.Call("clearRect", 0, 0, widest, canvas.FallbackHeight)
		context.Set("font", fmt.Sprintf("600 %dpx sans-serif", canvas.FallbackSize))
		width := min(int(math.Ceil(context.Call("measureText", text).Get("width").Float())), widest)
		if width <= 0 {
			return nil, true
		}
		context.Set("fillStyle", "white")
		context.Call("fillText", text, 0, canvas.FallbackBaseline)
		picture := image.NewAlpha(image.Rect(0, 0, width, canvas.FallbackHeight))
		colors := make([]byte, 4*len(picture.Pix))
		js.CopyBytesToGo(colors, context.Call("getImageData", 0, 0, width, canvas.FallbackHeight).Get("data"))
		for i := range picture.Pix {
			pixel := colors[4*i:]
			picture.Pix[i] = coverageOf(color.NRGBA{R: pixel[0], G: pixel[1], B: pixel[2], A: pixel[3]}).A
		}
		return picture, true
	}
}
