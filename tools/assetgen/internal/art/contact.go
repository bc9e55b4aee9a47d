package art

import (
	"path"
	"strings"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/font"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
)

const (
	contactWidth = 648
	contactScale = 3
	gutter       = 4
	labelHeight  = 12
)

// ContactSheet lays sheets out in labelled rows, at the scale at which the game shows them.
func ContactSheet(sheets []pixel.Sheet) *pixel.Canvas {
	type placed struct {
		picture *pixel.Canvas
		x, y    int
	}
	var layout []placed
	x, y, width, height := gutter, gutter, contactWidth, gutter
	for _, sheet := range sheets {
		picture, name := sheet.Render(), font.Text(strings.TrimSuffix(path.Base(sheet.Path), ".png"))
		w := max(picture.W, name.W) + gutter
		if x > gutter && x+w > contactWidth {
			x, y = gutter, height
		}
		layout = append(layout, placed{name.Lit(-3), x, y}, placed{picture, x, y + labelHeight})
		x += w
		width, height = max(width, x), max(height, y+labelHeight+picture.H+gutter)
	}
	page := pixel.New(width, height)
	page.Rect(0, 0, width, height, pixel.Dusk0)
	for _, p := range layout {
		page.Draw(p.picture, p.x, p.y)
	}
	return page.Resize(width*contactScale, height*contactScale)
}
