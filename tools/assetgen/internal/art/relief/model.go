package relief

import (
	"math"
	"slices"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
)

// Model is a canvas on which parts are stacked, back to front. Each part shades what lies under its edge.
type Model struct{ *pixel.Canvas }

// New returns an empty model.
func New(w, h int) Model {
	return Model{pixel.New(w, h)}
}

// Done returns the picture with its dark outline.
func (m Model) Done() *pixel.Canvas {
	return m.Outline(pixel.Ink)
}

// Each visits the pixels of a shape, with their depth below its edge.
func (m Model) Each(s Shape, visit func(x, y int, depth float64)) {
	overhang := 0
	if m.Wraps {
		overhang = m.W / 2
	}
	for y := range m.H {
		for x := -overhang; x < m.W+overhang; x++ {
			if d := s(float64(x)+0.5, float64(y)+0.5); d < 0 {
				visit(x, y, -d)
			} else if d > 2 {
				x += int(d) - 1
			}
		}
	}
}

// Fill paints a shape in one colour.
func (m Model) Fill(s Shape, color pixel.Color) {
	m.Each(s, func(x, y int, _ float64) { m.Set(x, y, color) })
}

// Shade lightens what lies in a shape by so many steps, or darkens it.
func (m Model) Shade(s Shape, steps int) {
	m.Each(s, func(x, y int, _ float64) { m.Set(x, y, m.At(x, y).Lit(steps)) })
}

// Paint changes one material to another within a shape, and keeps its shading.
func (m Model) Paint(s Shape, from, to pixel.Ramp) {
	m.Each(s, func(x, y int, _ float64) {
		if i := slices.Index(from, m.At(x, y)); i >= 0 {
			m.Set(x, y, to.At((float64(i)+0.5)/float64(len(from))))
		}
	})
}

// Glow paints a shape that gives its own light, and is hottest from core pixels below its edge.
func (m Model) Glow(s Shape, ramp pixel.Ramp, core float64) {
	m.Each(s, func(x, y int, depth float64) { m.Set(x, y, ramp.At(depth/core)) })
}

// Plate adds a flat, bevelled part. Its tone runs from 0 to 1 along the ramp.
func (m Model) Plate(s Shape, ramp pixel.Ramp, tone float64) {
	m.part(s, ramp, func(x, y int) (float64, int) {
		across, length := span(s, x, y, 0, 1)
		return tone + 0.16*(0.5-across), length
	})
}

// Tube adds a part that is curved from top to bottom, like a lying cylinder.
func (m Model) Tube(s Shape, ramp pixel.Ramp) {
	m.cylinder(s, ramp, 0, 1)
}

// Pillar adds a part that is curved from left to right, like a standing cylinder.
func (m Model) Pillar(s Shape, ramp pixel.Ramp) {
	m.cylinder(s, ramp, 1, 0)
}

// polish is the tone across a metal cylinder: a glint, a long fall into shadow, and some reflected light.
var polish = []float64{0.62, 0.8, 0.84, 0.66, 0.56, 0.48, 0.36, 0.24, 0.24, 0.4}

func (m Model) cylinder(s Shape, ramp pixel.Ramp, dx, dy int) {
	m.part(s, ramp, func(x, y int) (float64, int) {
		across, length := span(s, x, y, dx, dy)
		i, between := math.Modf(across * float64(len(polish)-1))
		return polish[int(i)]*(1-between) + polish[int(i)+1]*between, length
	})
}

// Round adds a part whose edge curves away over radius pixels. A disc of that radius becomes a ball.
func (m Model) Round(s Shape, ramp pixel.Ramp, radius float64) {
	m.seam(s)
	m.Each(s, func(x, y int, depth float64) {
		px, py := float64(x)+0.5, float64(y)+0.5
		gx, gy := s(px+0.5, py)-s(px-0.5, py), s(px, py+0.5)-s(px, py-0.5)
		slope := max(0, 1-depth/radius)
		tilt := slope / (math.Hypot(gx, gy) + 1e-9)
		facing := -0.48*gx*tilt - 0.62*gy*tilt + 0.62*math.Sqrt(1-slope*slope)
		tone := 0.24 + 0.5*max(facing, -0.5*facing-0.15) + 0.24*math.Pow(max(0, facing), 14)
		m.Set(x, y, ramp.Dither(tone, ditherFor(int(2*radius)), x, y))
	})
}

// Ball adds a sphere.
func (m Model) Ball(cx, cy, r float64, ramp pixel.Ramp) {
	m.Round(Disc(cx, cy, r), ramp, r)
}

// Recess sinks a shape into what is there: shadow under its upper lip, light on its lower.
func (m Model) Recess(s Shape, floor pixel.Color) {
	m.Shade(s.Move(0, 1).Minus(s), 1)
	m.Fill(s, floor.Lit(-2))
	m.Fill(s.And(s.Move(1, 1)), floor)
}

// Stack lays another model of the same size on top, with a dark edge and a shadow.
func (m Model) Stack(top Model) {
	for i := range m.W * m.H {
		if x, y := i%m.W, i/m.W; top.At(x-1, y-3) != pixel.Clear {
			m.Light(x, y, 1, 1, -1)
		}
	}
	m.Draw(top.Done(), 0, 0)
}

// part shades a shape by surface, which gives a pixel's tone and the size of the part there.
func (m Model) part(s Shape, ramp pixel.Ramp, surface func(x, y int) (tone float64, size int)) {
	s = cached(s)
	m.seam(s)
	m.Each(s, func(x, y int, _ float64) {
		tone, size := surface(x, y)
		spread := ditherFor(size)
		if edge := bevel(s, x, y); edge != 0 {
			tone, spread = tone+edge/float64(len(ramp)), 0
		}
		m.Set(x, y, ramp.Dither(tone, spread, x, y))
	})
}

// cached remembers a shape's answers, as span asks about each pixel many times.
func cached(s Shape) Shape {
	known := map[[2]int32]float64{}
	return func(x, y float64) float64 {
		key := [2]int32{int32(2 * x), int32(2 * y)}
		d, ok := known[key]
		if !ok {
			d = s(x, y)
			known[key] = d
		}
		return d
	}
}

// seam parts a shape from what is under it with a dark line, and a shadow on the side away from the light.
func (m Model) seam(s Shape) {
	m.Each(s.Grow(3), func(x, y int, _ float64) {
		switch {
		case s.Holds(x, y):
		case s.Holds(x, y-1) || s.Holds(x-1, y):
			m.Set(x, y, m.At(x, y).Lit(-3))
		case s.Holds(x, y+1) || s.Holds(x+1, y):
			m.Set(x, y, m.At(x, y).Lit(-2))
		case m.H > smallSprite && s.Holds(x-1, y-2):
			m.Set(x, y, m.At(x, y).Lit(-1))
		}
	})
}

// smallSprite is the height up to which a model has no room for cast shadows.
const smallSprite = 36

// bevel returns how many shades an edge pixel gains or loses.
func bevel(s Shape, x, y int) float64 {
	switch top, left := !s.Holds(x, y-1), !s.Holds(x-1, y); {
	case top && left:
		return 1.6
	case top:
		return 1
	case !s.Holds(x, y+1):
		return -0.8
	case left:
		return 0.8
	case !s.Holds(x+1, y):
		return -0.8
	}
	return 0
}

// span returns how far a pixel is across its shape in a direction, from 0 to 1, and the shape's length there.
func span(s Shape, x, y, dx, dy int) (across float64, length int) {
	before, after := 0, 0
	for s.Holds(x-dx*(before+1), y-dy*(before+1)) {
		before++
	}
	for s.Holds(x+dx*(after+1), y+dy*(after+1)) {
		after++
	}
	length = before + after + 1
	return (float64(before) + 0.5) / float64(length), length
}

// ditherFor keeps small parts clean, where dither would read as noise.
func ditherFor(size int) float64 {
	if size < 16 {
		return 0
	}
	return 0.35
}
