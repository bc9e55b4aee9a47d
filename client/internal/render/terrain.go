package render

import (
	"math"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// drawTerrain draws the tiles that are on the screen, of a map whose top left corner is given.
func drawTerrain(c *canvas.Canvas, f *frame, terrain *scene.TileMap, corner motion.Vec, tint canvas.Tint) {
	if terrain == nil || math.IsNaN(corner.X+corner.Y) {
		return
	}
	sheet := f.library.sheet(terrain.Sprite)
	if sheet == nil {
		return
	}
	gridPoint := func(column, row int) motion.Vec {
		return corner.Add(motion.Vec{X: float64(column), Y: float64(row)}.Scale(terrain.Size))
	}
	visible := motion.Rect{
		Min: c.Camera.FromScreen(motion.Vec{}).Sub(corner),
		Max: c.Camera.FromScreen(canvas.Screen().Max).Sub(corner),
	}
	left, top, right, bottom := terrain.Span(visible)
	for row := top; row < bottom && !c.Full(); row++ {
		for column := left; column < right; column++ {
			if terrain.Tile(column, row) == nil {
				continue
			}
			area := motion.Rect{Min: gridPoint(column, row), Max: gridPoint(column+1, row+1)}
			lit := lightAt(f, canvas.Centre(area), tint)
			c.DrawStretched(tilePicture(sheet, terrain, column, row), area, sheet.blend(lit))
		}
	}
}

// tilePicture returns what draws a cell that is not empty.
func tilePicture(sheet *sheet, terrain *scene.TileMap, column, row int) canvas.Picture {
	sheetColumn, sheetRow := terrain.Frame(column, row)
	if terrain.Tile(column, row).Auto && sheetColumn >= sheet.columns {
		sheetColumn = 0 // or a sheet that has no edges would make walls that cannot be seen
	}
	return sheet.cell(sheetColumn, sheetRow)
}
