package render

import (
	"math"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// The edge of a fog that has no lights is drawn in so many steps to a cell, while that is this large on the screen.
	edgeSteps, softCell = 4, 20
	// memoryLight is what a lit game's remembered cells are drawn in.
	memoryLight scene.Color = 0x8494C0FF
)

// murk is a game's fog, as the scene has it.
type murk struct {
	*scene.Fog
	shades        *scene.Table[scene.Shade]
	columns, rows int
}

func (r *Renderer) murk() (m murk, present bool) {
	m.Fog = r.view.Catalog.Fog
	if m.Fog != nil {
		m.shades = &r.view.Scene.Shades
		m.columns, m.rows = m.Size(r.view.Catalog.Field)
	}
	// One from whom nothing is hidden is sent no shades.
	return m, m.columns > 0 && (r.seat != 0 || m.shades.Len() > 0)
}

// at returns a cell's opacity, and its light.
func (m *murk) at(column, row int) (opacity float64, light canvas.Tint) {
	id, bit := scene.ShadeOf(max(0, min(column, m.columns-1)), max(0, min(row, m.rows-1)), m.columns)
	switch shade := m.shades.Get(id); {
	case shade == nil || shade.Known>>bit&1 == 0:
		return m.Unknown, canvas.TintOf(memoryLight)
	case shade.Seen>>bit&1 == 0:
		return m.Remembered, canvas.TintOf(memoryLight)
	default:
		channel := func(shift int) float32 { return float32(shade.Light[bit]>>shift&31) / 31 }
		return 0, canvas.Tint{R: channel(10), G: channel(5), B: channel(0), A: 1}
	}
}

// lit returns tint in the light of a place.
func (r *Renderer) lit(tint canvas.Tint, at motion.Vec) canvas.Tint {
	if fog := r.view.Catalog.Fog; fog == nil || !fog.Lit {
		return tint
	}
	if m, present := r.murk(); present {
		_, light := m.at(int(clamp(at.X/m.Cell, 0, scene.MaxFogCells)), int(clamp(at.Y/m.Cell, 0, scene.MaxFogCells)))
		tint.R, tint.G, tint.B = tint.R*light.R, tint.G*light.G, tint.B*light.B
	}
	return tint
}

// drawFog covers an area of the field, through the canvas's camera.
func (r *Renderer) drawFog(c *canvas.Canvas, area motion.Rect) {
	m, present := r.murk()
	if !present {
		return
	}
	cell := func(at float64, limit int) int { return int(clamp(at/m.Cell, 0, float64(limit))) }
	soft := !m.Lit && m.Cell*c.Camera.Zoom >= softCell
	for row := cell(area.Min.Y, m.rows); row < cell(area.Max.Y+m.Cell, m.rows) && !c.Full(); row++ {
		start, end, running := cell(area.Min.X, m.columns), cell(area.Max.X+m.Cell, m.columns), 0.0
		for column := start; column <= end; column++ {
			opacity := 0.0
			if column < end && (!soft || !m.drawEdge(c, column, row)) {
				opacity, _ = m.at(column, row)
			}
			if opacity != running {
				m.fill(c, float64(start), float64(row), float64(column), float64(row+1), running)
				start, running = column, opacity
			}
		}
	}
}

func (m *murk) fill(c *canvas.Canvas, left, top, right, bottom, opacity float64) {
	c.Fill(motion.Rect{Min: motion.Vec{X: left, Y: top}.Scale(m.Cell), Max: motion.Vec{X: right, Y: bottom}.Scale(m.Cell)}, canvas.TintOf(m.Color).Faded(opacity))
}

// drawEdge blends a cell with its neighbours, and tells whether any differed.
func (m *murk) drawEdge(c *canvas.Canvas, column, row int) (drawn bool) {
	var around [3][3]float64
	for i := range 9 {
		around[i/3][i%3], _ = m.at(column+i%3-1, row+i/3-1)
		drawn = drawn || around[i/3][i%3] != around[0][0]
	}
	for step := 0; drawn && step < edgeSteps*edgeSteps; step++ {
		x, y, opacity := float64(step%edgeSteps), float64(step/edgeSteps), 0.0
		weight := func(at float64, neighbour int) float64 {
			return max(0, 1-math.Abs((at+0.5)/edgeSteps+0.5-float64(neighbour)))
		}
		for i := range 9 {
			opacity += around[i/3][i%3] * weight(x, i%3) * weight(y, i/3)
		}
		m.fill(c, float64(column)+x/edgeSteps, float64(row)+y/edgeSteps, float64(column)+(x+1)/edgeSteps, float64(row)+(y+1)/edgeSteps, opacity)
	}
	return drawn
}

// drawBeyond covers what is outside the field, as if it were unknown.
func (r *Renderer) drawBeyond(c *canvas.Canvas) {
	tint := canvas.Tint{A: 0.6}
	if m, present := r.murk(); present {
		tint = canvas.TintOf(m.Color).Faded(max(m.Unknown, 0.85))
	}
	shown, field := r.Shown().Grow(motion.Vec{X: maxShake, Y: maxShake}), r.field()
	for _, side := range [...]motion.Rect{
		{Min: shown.Min, Max: motion.Vec{X: shown.Max.X}}, {Min: motion.Vec{X: shown.Min.X, Y: field.Max.Y}, Max: shown.Max},
		{Min: motion.Vec{X: shown.Min.X}, Max: motion.Vec{Y: field.Max.Y}},
		{Min: motion.Vec{X: field.Max.X}, Max: motion.Vec{X: shown.Max.X, Y: field.Max.Y}},
	} {
		if side.Min.X < side.Max.X && side.Min.Y < side.Max.Y {
			c.Fill(side, tint)
		}
	}
}
