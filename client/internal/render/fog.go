package render

import (
	"math"
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// A fog without lights gets soft edges while a cell is at least minSoftCell pixels on the screen.
	minSoftCell = 20
	// edgeSteps is the number of shades across a cell at a soft edge.
	edgeSteps = 4
	// rememberedLight is the light on a lit game's cells that are not in sight.
	rememberedLight scene.Color = 0x8494C0FF
)

// fogGrid is a game's fog of war, as the viewer has it.
type fogGrid struct {
	*scene.Fog
	chunks        *scene.Table[scene.FogChunk]
	columns, rows int
	active        bool // false if the game has no fog, or hides nothing from this viewer
}

func fogOf(f *frame) fogGrid {
	g := fogGrid{Fog: f.view.Catalog.Fog}
	if g.Fog == nil {
		return g
	}
	g.chunks = &f.view.Scene.FogChunks
	g.columns, g.rows = g.Size(f.view.Catalog.Field)
	// A spectator from whom nothing is hidden is sent no chunks.
	g.active = g.columns > 0 && (f.seats[0] != 0 || g.chunks.Len() > 0)
	return g
}

func lowestLayerAboveFog(f *frame) int {
	if f.view.Catalog.Fog == nil {
		return math.MaxInt32
	}
	return scene.AboveFog
}

// lightAt multiplies a tint by the light at a place, in a game that has lights.
func lightAt(f *frame, at motion.Vec, tint canvas.Tint) canvas.Tint {
	if fog := f.view.Catalog.Fog; fog == nil || !fog.Lit {
		return tint
	}
	g := fogOf(f)
	if !g.active {
		return tint
	}
	_, light := g.cell(g.index(at.X, scene.MaxFogCells), g.index(at.Y, scene.MaxFogCells))
	tint.R *= light.R
	tint.G *= light.G
	tint.B *= light.B
	return tint
}

// index returns the column or row of a coordinate, from 0 to a limit.
func (g fogGrid) index(coordinate float64, limit int) int {
	return int(canvas.Clamp(coordinate/g.Cell, 0, float64(limit)))
}

// cell returns a cell's opacity and its light. Outside the grid, it returns those of the nearest cell.
func (g fogGrid) cell(column, row int) (opacity float64, light canvas.Tint) {
	column = max(0, min(column, g.columns-1))
	row = max(0, min(row, g.rows-1))
	id, bit := scene.FogChunkOf(column, row, g.columns)
	chunk := g.chunks.Get(id)
	switch {
	case chunk == nil || chunk.Known>>bit&1 == 0:
		return g.Unknown, canvas.TintOf(rememberedLight)
	case chunk.Seen>>bit&1 == 0:
		return g.Remembered, canvas.TintOf(rememberedLight)
	}
	channel := func(shift int) float32 { return float32(chunk.Light[bit]>>shift&31) / 31 }
	return 0, canvas.Tint{R: channel(10), G: channel(5), B: channel(0), A: 1}
}

// draw covers an area of the field, through the canvas's camera.
func (g fogGrid) draw(c *canvas.Canvas, area motion.Rect) {
	if !g.active {
		return
	}
	soft := !g.Lit && g.Cell*c.Camera.Zoom >= minSoftCell
	left, right := g.index(area.Min.X, g.columns), g.index(area.Max.X+g.Cell, g.columns)
	top, bottom := g.index(area.Min.Y, g.rows), g.index(area.Max.Y+g.Cell, g.rows)
	for row := top; row < bottom && !c.Full(); row++ {
		g.drawRow(c, row, left, right, soft)
	}
}

// drawRow draws each run of equally dark cells as one quad.
func (g fogGrid) drawRow(c *canvas.Canvas, row, left, right int, soft bool) {
	runStart := left
	runOpacity := 0.0
	for column := left; column <= right; column++ {
		opacity := 0.0 // which ends the run: past the last cell, and at a cell that is drawn by itself
		if column < right {
			atEdge := soft && g.isEdge(column, row)
			if atEdge {
				g.drawSoftCell(c, column, row)
			} else {
				opacity, _ = g.cell(column, row)
			}
		}
		if opacity != runOpacity {
			g.fill(c, float64(runStart), float64(row), float64(column), float64(row+1), runOpacity)
			runStart = column
			runOpacity = opacity
		}
	}
}

// fill takes its bounds in cells.
func (g fogGrid) fill(c *canvas.Canvas, left, top, right, bottom, opacity float64) {
	area := motion.Rect{
		Min: motion.Vec{X: left, Y: top}.Scale(g.Cell),
		Max: motion.Vec{X: right, Y: bottom}.Scale(g.Cell),
	}
	c.Fill(area, canvas.TintOf(g.Color).Faded(opacity))
}

// neighbourhood returns the opacities of the 3 × 3 cells around one, row by row.
func (g fogGrid) neighbourhood(column, row int) (opacities [9]float64) {
	for i := range opacities {
		opacities[i], _ = g.cell(column+i%3-1, row+i/3-1)
	}
	return opacities
}

// isEdge tells whether a cell differs from any of its neighbours.
func (g fogGrid) isEdge(column, row int) bool {
	around := g.neighbourhood(column, row)
	return slices.ContainsFunc(around[:], func(opacity float64) bool { return opacity != around[0] })
}

// drawSoftCell blends a cell with its neighbours, bilinearly.
func (g fogGrid) drawSoftCell(c *canvas.Canvas, column, row int) {
	around := g.neighbourhood(column, row)
	weight := func(step float64, neighbour int) float64 {
		return max(0, 1-math.Abs((step+0.5)/edgeSteps+0.5-float64(neighbour)))
	}
	left, top := float64(column), float64(row)
	for step := range edgeSteps * edgeSteps {
		x, y := float64(step%edgeSteps), float64(step/edgeSteps)
		opacity := 0.0
		for i, neighbour := range around {
			opacity += neighbour * weight(x, i%3) * weight(y, i/3)
		}
		g.fill(c, left+x/edgeSteps, top+y/edgeSteps, left+(x+1)/edgeSteps, top+(y+1)/edgeSteps, opacity)
	}
}

// drawOutsideField darkens what a moving camera shows beyond the field's edges, as if it were unknown.
func drawOutsideField(c *canvas.Canvas, f *frame) {
	if f.view.Catalog.Camera == nil {
		return
	}
	tint := canvas.Tint{A: 0.6}
	if fog := fogOf(f); fog.active {
		tint = canvas.TintOf(fog.Color).Faded(max(fog.Unknown, 0.85))
	}
	visible := f.camera.Visible().Grow(motion.Vec{X: maxShake, Y: maxShake})
	field := f.view.Catalog.Field
	above := motion.Rect{Min: visible.Min, Max: motion.Vec{X: visible.Max.X}}
	below := motion.Rect{Min: motion.Vec{X: visible.Min.X, Y: field.Y}, Max: visible.Max}
	left := motion.Rect{Min: motion.Vec{X: visible.Min.X}, Max: motion.Vec{Y: field.Y}}
	right := motion.Rect{Min: motion.Vec{X: field.X}, Max: motion.Vec{X: visible.Max.X, Y: field.Y}}
	for _, side := range [...]motion.Rect{above, below, left, right} {
		if side.Min.X < side.Max.X && side.Min.Y < side.Max.Y {
			c.Fill(side, tint)
		}
	}
}
