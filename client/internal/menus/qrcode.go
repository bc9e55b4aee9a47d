package menus

import (
	"math"

	"github.com/skip2/go-qrcode"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/net/motion"
)

// qrSide is the most that a code takes, with its white margin.
const qrSide = 74 * ui.Pixel

// qrCode draws a link for a phone's camera. It keeps the last code that it has made.
type qrCode struct {
	link    address.Address
	modules [][]bool // true is black
}

// draw draws nothing for a link that a phone could not open.
func (q *qrCode) draw(c *canvas.Canvas, link address.Address, corner motion.Vec) {
	if link != q.link {
		q.link, q.modules = link, nil
		// A screen is never smudged, so the least correction does, and gives the largest modules.
		code, err := qrcode.New(link.String(), qrcode.Low)
		if err == nil && link.IsPages() && !link.IsLoopback() {
			q.modules = code.Bitmap()
		}
	}
	if q.modules == nil {
		return
	}
	count := float64(len(q.modules))
	size := math.Floor(qrSide / count)
	c.Fill(canvas.Box(corner.X, corner.Y, count*size, count*size), canvas.White())
	for y, row := range q.modules {
		for x, isBlack := range row {
			if isBlack {
				c.Fill(canvas.Box(corner.X+float64(x)*size, corner.Y+float64(y)*size, size, size), canvas.TintOf(ui.Void))
			}
		}
	}
}
