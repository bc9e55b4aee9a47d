package stage3

import (
	"math"
	"strings"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

// stamp draws a small model on the hull, with its outline and shadow. That is far quicker than drawing in place.
func stamp(m relief.Model, x, y, w, h int, draw func(part relief.Model)) {
	part := relief.New(w, h)
	draw(part)
	for i := range w * h {
		if part.At(i%w, i/w) != pixel.Clear {
			m.Light(x+i%w+2, y+i/w+4, 1, 1, -1)
		}
	}
	m.Draw(part.Done(), x, y)
}

// fitting is one of four small things that break up a plate.
func fitting(m relief.Model, x, y, kind int) {
	stamp(m, x, y, 46, 18, func(p relief.Model) {
		switch kind {
		case 0:
			p.Plate(relief.Box(1, 2, 42, 13, 2), iron, 0.5)
			p.Vent(6, 5, 17, 6)
		case 1:
			p.Plate(relief.Box(8, 1, 26, 16, 3), iron, 0.55)
			p.Hazard(relief.Box(11, 4, 20, 10, 1), iron, 3)
			p.Recess(relief.Box(14, 6, 14, 6, 0), pixel.Rock0)
		case 2:
			p.Tube(relief.Box(1, 3, 44, 11, 4), iron)
			for i := range 5 {
				p.Lamp(9+7*float64(i), 8, 1.6, brass, i != 3)
			}
		default:
			for i := range 3 {
				p.Round(relief.Disc(8+15*float64(i), 9, 6.5), iron, 3)
				p.Recess(relief.Disc(8+15*float64(i), 9, 3.5), pixel.Rust0)
			}
		}
	})
}

// landmarks adds what tells one stretch of the ship from another.
func landmarks(m relief.Model) {
	for _, y := range []int{72, 176, 280} {
		stamp(m, 92, y-44, 230, 88, nacelle)
	}
	for _, at := range [][2]int{{27, 11}, {62, 12}, {92, 12}, {168, 12}, {226, 8}, {266, 9}, {298, 12}} {
		stamp(m, at[0]*cell, at[1]*cell, 68, 68, turbine)
	}
	for _, at := range [][2]int{{35, 15}, {49, 16}, {68, 15}, {189, 10}, {208, 11}, {244, 11}, {286, 11}} {
		stamp(m, at[0]*cell, at[1]*cell-4, 104, 34, boiler)
	}
	for _, at := range [][2]int{{37, 192}, {174, 226}, {323, 232}} {
		stencil(m, at[0]*cell, at[1], "MARGRAVE")
	}
	for _, column := range []int{21, 58, 96, 119, 136, 157, 200, 236, 278, 337, 340} {
		chevron(m, column*cell)
	}
}

// nacelle is the housing that an engine's bell stands out from.
func nacelle(p relief.Model) {
	p.Tube(relief.Poly(100, 12, 190, 18, 228, 36, 228, 52, 190, 70, 100, 76), armour)
	p.Tube(relief.Box(10, 6, 112, 76, 6), armour)
	p.Paint(relief.Box(84, 0, 14, 88, 0).Or(relief.Box(102, 0, 4, 88, 0)), armour, oxide)
	for _, x := range []float64{2, 22, 116} {
		p.Tube(relief.Box(x, 2, 10, 84, 3), iron)
		for y := 10; y < 80; y += 9 {
			p.Rivet(int(x)+5, y)
		}
	}
	p.Recess(relief.Box(40, 30, 38, 26, 3), pixel.Rust0)
	for x := 44.0; x < 76; x += 5 {
		p.Glow(relief.Box(x, 34, 2, 18, 0), pixel.Amber[1:4], 1.2)
	}
	p.Vent(140, 36, 18, 12)
	p.Groove(186, 19, 186, 68)
	p.Hose(oxide, 3, [6]float64{34, 68, 90, 84, 170, 62})
}

func turbine(p relief.Model) {
	p.Round(relief.Disc(34, 34, 32), iron, 7)
	p.Recess(relief.Disc(34, 34, 24), pixel.Rust0)
	p.Glow(relief.Disc(34, 34, 21), pixel.Rust[1:5], 14)
	for i := range 9 {
		p.Plate(relief.Poly(38, 32, 57, 28, 57, 38, 38, 36).Turn(34, 34, pixel.Phase(i, 9)), armour, 0.4)
		sin, cos := math.Sincos(pixel.Phase(i, 9))
		p.Rivet(int(34+28*cos), int(34+28*sin))
	}
	p.Ball(34, 34, 8, iron)
}

func boiler(p relief.Model) {
	p.Round(relief.Rod(17, 17, 87, 17, 14), armour, 14)
	for _, x := range []float64{20, 48, 78} {
		p.Tube(relief.Box(x, 1, 6, 32, 1), oxide)
	}
	p.Vent(59, 13, 7, 7)
	p.Lamp(37, 17, 2.5, brass, true)
}

// stencil paints the ship's name, over the panel lines.
func stencil(m relief.Model, left, top int, name string) {
	const scale = 3
	glyphs := pixel.Strip(`
		W...W .WWW. WWWW. .WWWW W...W WWWWW
		WW.WW W...W W...W W.... W...W W....
		W.W.W WWWWW WWWW. W..WW W...W WWWW.
		W...W W...W W..W. W...W .W.W. W....
		W...W W...W W...W .WWWW ..W.. WWWWW`)
	for i, letter := range name {
		glyph := glyphs[strings.IndexRune("MARGVE", letter)].Resize(5*scale, 5*scale)
		for j := range glyph.W * glyph.H {
			if x, y := j%glyph.W, j/glyph.W; glyph.At(x, y) != pixel.Clear && pixel.Hash(i, j) > 0.02 {
				m.Set(left+i*6*scale+x, top+y, iron[:5].At(1-float64(y)/48))
			}
		}
	}
}

// chevron paints a broad and a narrow band that point to the prow.
func chevron(m relief.Model, left int) {
	worn := map[pixel.Color]pixel.Color{
		pixel.Steel1: pixel.Rust1, pixel.Steel2: pixel.Rust2, pixel.Steel3: pixel.Rust3,
		pixel.Rust1: pixel.Rock2, pixel.Rust2: pixel.Rock3, pixel.Rust0: pixel.Rock1,
	}
	for y := range m.H {
		for u := range 28 {
			x := left + u - max(y-190, 190-y)/2 + 60
			if color, ok := worn[m.At(x, y)]; ok && (u < 18 || u > 22) {
				m.Set(x, y, color)
			}
		}
	}
}

// flightDeck is the far wall of the passage through the ship. It is dark, as it is not solid.
func flightDeck() *pixel.Canvas {
	const left, width = 100 * cell, 66 * cell
	m := relief.New(width, hullHeight)
	wall := relief.Poly(0, 318, 0, 40, 660, 40, 1040, 136, 1040, 350, 470, 350)
	m.Each(wall, func(x, y int, depth float64) {
		color := pixel.Ramp{pixel.Ink, pixel.Rock0, pixel.Rock0, pixel.Rust0}.Dither(float64(y)/340, 0.6, x, y)
		if y%32 == 0 || (x+y/32*20)%48 == 0 {
			color = pixel.Ink
		}
		if depth < 5 {
			color = pixel.Ramp{pixel.Rust1, pixel.Rock0, pixel.Rock0, pixel.Ink}.At(depth / 5)
		}
		m.Set(x, y, color)
	})
	parked := cutter(0).Lit(-3)
	for x := 130; x < 900; x += 128 {
		port := relief.Box(float64(x)+26, 138, 88, 62, 12)
		m.Fill(port.Grow(4), pixel.Rock1)
		m.Fill(port.Grow(3).Move(1, 1), pixel.Ink)
		m.Fill(port, pixel.Clear)
		m.Truss(float64(x)+26, 169, float64(x)+116, 169, 9, iron[:3])
		stamp(m, x, 0, 18, hullHeight, func(p relief.Model) {
			p.Pillar(relief.Box(2, 0, 14, hullHeight, 0).And(wall.Move(-float64(x), 0)), iron[:3])
			for y := 124.0; y < 290; y += 48 {
				p.Lamp(9, y, 1.5, oxide, true)
			}
		})
		m.Rect(x+18, 250, 110, 1, pixel.Rock1)
		m.Rect(x+18, 251, 110, 3, pixel.Ink)
		for i := range 3 {
			m.Rect(x+27+33*i, 222, 24, 1, pixel.Rust2)
			if pixel.Hash(x, i) > 0.25 {
				m.Draw(parked, x+22+33*i, 231)
			}
		}
	}
	return pixel.New(hullWidth, hullHeight).Draw(m.Canvas, left, 0)
}

// tile draws plating in row 0, which lies under the hull's picture, and the gantries' lattice in row 1.
func tile(neighbours, row int) *pixel.Canvas {
	m := relief.New(cell, cell)
	if row == 0 {
		m.Plate(relief.Box(0, 0, cell, cell, 0), armour, 0.45)
		return m.Canvas
	}
	m.Rect(0, 0, cell, cell, pixel.Rust0)
	m.Plate(relief.Rod(0, 0, 16, 16, 1.4), oxide, 0.6)
	m.Plate(relief.Rod(16, 0, 0, 16, 1.4), oxide, 0.75)
	for side, edge := range []relief.Shape{
		relief.Box(-2, 0, 20, 5, 0), relief.Box(12, -2, 4, 20, 0), relief.Box(-2, 11, 20, 5, 0), relief.Box(0, -2, 4, 20, 0),
	} {
		if neighbours>>side&1 == 0 {
			m.Plate(edge, iron, 0.62)
			if side%2 == 0 {
				m.Hazard(edge, iron, 4)
			}
		}
	}
	return m.Canvas
}

// tower draws one of three superstructures on the ship's far side, dim with haze.
func tower(kind int) *pixel.Canvas {
	haze := pixel.Ramp{pixel.Ink, pixel.Ink, pixel.Rock0, pixel.Rock0, pixel.Rock1, pixel.Rust1}
	m := relief.New(150, 130)
	m.Truss(104, 128, 104, 20+float64(kind)*14, 8, haze[1:])
	m.Plate(relief.Box(88, 34+float64(kind)*14, 32, 2, 0), haze, 0.7)
	if kind == 1 {
		for _, x := range []float64{22, 58} {
			m.Pillar(relief.Poly(x-12, 28, x+12, 32, x+28, 120, x, 120), haze)
			m.Plate(relief.Poly(x-14, 34, x+15, 38, x+16, 45, x-13, 41), oxide[:3], 0.7)
		}
	}
	for tier := range []int{5, 1, 3}[kind] {
		t := float64([]int{4, 0, 2}[kind] - tier)
		left, top, w := 4+9*t, 104-21*t, 142-25*t
		m.Plate(relief.Poly(left, top+26, left+5, top, left+w-14, top, left+w, top+10, left+w-4, top+26), haze, 0.55)
		m.Rect(int(left)+5, int(top), int(w)-19, 1, pixel.Rust2)
		for x := int(left) + 10; x < int(left+w)-12; x += 5 {
			m.Rect(x, int(top)+8, 3, 2, pixel.Ramp{pixel.Ink, pixel.Rust1, pixel.Rust2}.At(pixel.Hash(x, tier)))
		}
		m.Vent(int(left)+14, int(top)+14, 6, 4)
	}
	return m.Canvas
}
