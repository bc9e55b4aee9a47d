package stage5

import (
	"math"
	"sync"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

const fieldWidth, fieldHeight = 640, 360

var (
	soot   = pixel.Ramp{pixel.Void, pixel.Ink, pixel.Rust0, pixel.Rust1, pixel.Rust2}
	embers = pixel.Ramp{pixel.Rust0, pixel.Red0, pixel.Rust2, pixel.Amber0, pixel.Amber1}
	dark   = pixel.Ramp{pixel.Void, pixel.Ink, pixel.Rock0, pixel.Rock1}
)

func newLayer(width, height int) relief.Model {
	return relief.Model{Canvas: pixel.NewWrapping(width, height)}
}

// underlit gives the lower edges of a layer the light of the fires below.
func underlit(c *pixel.Canvas, light pixel.Color) *pixel.Canvas {
	return c.Map(func(x, y int, old pixel.Color) pixel.Color {
		if old != pixel.Clear && y < c.H-1 && c.At(x, y+1) == pixel.Clear {
			return light
		}
		return old
	})
}

// glow is smoke, lit from below.
func glow() *pixel.Canvas {
	sky := pixel.Ramp{pixel.Void, pixel.Ink, pixel.Rust0, pixel.Red0, pixel.Rust2, pixel.Amber0}
	smoke := pixel.Noise{Seed: 21, Period: 5}
	return pixel.New(fieldWidth, fieldHeight).Map(func(x, y int, _ pixel.Color) pixel.Color {
		px, py := float64(x)/128, float64(y)/40
		billow := smoke.Fractal(px, py, 4)
		belly := billow - smoke.Fractal(px, py+0.12, 4)
		return sky.Dither(0.14+0.8*float64(y)/fieldHeight-0.4*(billow-0.5)+1.3*belly, 0.6, x, y)
	})
}

// stacks is the far skyline: stoves, chimneys and the ramps that feed them.
func stacks() *pixel.Canvas {
	m := newLayer(fieldWidth, fieldHeight)
	shade := pixel.Ramp{pixel.Ink, pixel.Rust0, pixel.Rust0, pixel.Rust0, pixel.Rust1}
	for i := range 16 {
		x, top := 40*float64(i)+pixel.Between(-8, 8, i, 1), math.Floor(pixel.Between(90, 200, i, 2))
		switch i % 4 {
		case 0, 2:
			m.Pillar(relief.Poly(x-3, top-30, x+3, top-30, x+7, 370, x-7, 370), shade)
			for y := top - 28; y < 300; y += 34 {
				m.Pillar(relief.Box(x-6, y, 12, 2, 0), shade)
			}
			m.Glow(relief.Oval(x, top-35, 2.4, 6), embers[1:4], 2)
		case 1:
			m.Pillar(relief.Rod(x, top+60, x, 370, 13).Or(relief.Rod(x+22, top+74, x+22, 370, 9)), shade)
			m.Truss(x-62, 300, x-2, top+50, 6, shade)
		default:
			m.Pillar(relief.Poly(x-8, top+20, x+8, top+20, x+10, top+50, x+22, top+90, x+18, 370, x-18, 370,
				x-22, top+90, x-10, top+50), shade)
			m.Plate(relief.Rod(x, top+20, x+14, top+6, 2).Or(relief.Rod(x+14, top+6, x+40, top+70, 2)), shade, 0.4)
		}
	}
	for i := range 32 {
		x, top := 20*i, int(pixel.Between(272, 304, i, 5))
		m.Rect(x, top, 22, 90, pixel.Rust0)
		for window := range 8 {
			if pixel.Hash(i, window) < 0.4 {
				m.Rect(x+3+window%4*4, top+5+window/4*7, 2, 3, pixel.Rust2)
			}
		}
	}
	return m.Canvas
}

// stream is a fall of metal, whose streaks move down a quarter of their length in each frame.
func stream(m relief.Model, s relief.Shape, frame int) {
	m.Each(s, func(x, y int, depth float64) {
		ripple := math.Sin(2*math.Pi*(float64(y)/24+pixel.Hash(x/2)) - pixel.Phase(frame, 4))
		m.Set(x, y, embers.At(0.36+0.14*min(depth, 3)+0.13*ripple))
	})
}

// The middles of the blast furnace and the converter.
const furnaceX, converterX = 140.0, 460.0

// furnaces are the middle distance: a blast furnace and a converter, each tapped.
func furnaces(frame int) *pixel.Canvas {
	m := newLayer(fieldWidth, fieldHeight)
	m.Draw(coldFurnaces(), 0, 0)
	blaze(m, furnaceMouth, embers, 14, frame)
	for dx := -12; dx <= 12; dx += 8 {
		m.Rect(furnaceX+dx-1, 254, 2, 30, pixel.Ink)
	}
	stream(m, relief.Box(furnaceX-6, 294, 12, 70, 0), frame)
	stream(m, relief.Rod(converterX-60, 152, converterX-70, 166, 4).Or(relief.Box(converterX-74, 164, 8, 200, 0)), frame)
	blaze(m, tipped(relief.Oval(0, -66, 15, 4.5)), embers, 3, frame)
	return m.Canvas
}

var furnaceMouth = relief.Rod(furnaceX, 272, furnaceX, 300, 18).And(relief.Box(furnaceX-30, 240, 60, 56, 0))

// tipped places a part of the converter.
func tipped(s relief.Shape) relief.Shape { return s.Turn(0, 0, -1.05).Move(converterX, 176) }

// coldFurnaces is what every frame shares. It is slow to draw, so it is drawn once.
var coldFurnaces = sync.OnceValue(func() *pixel.Canvas {
	m := newLayer(fieldWidth, fieldHeight)
	m.Truss(0, 262, fieldWidth, 262, 10, soot[:4])
	m.Tube(relief.Box(-8, 284, fieldWidth+16, 11, 0), soot)
	for x := 20.0; x < fieldWidth; x += 80 {
		m.Truss(x, 266, x, 366, 10, soot[:4])
		m.Pillar(relief.Box(x+30, 282, 5, 15, 0), soot)
	}
	blastFurnace(m, furnaceX)
	converter(m, converterX)
	return underlit(m.Canvas, pixel.Rust2)
})

func blastFurnace(m relief.Model, x float64) {
	m.Pillar(relief.Rod(x+88, 150, x+88, 380, 22), soot)
	m.Round(relief.Rod(x+10, 70, x+40, 44, 6).Or(relief.Rod(x+40, 44, x+88, 130, 6)), soot, 6)
	m.Pillar(relief.Box(x-18, -4, 9, 80, 0).Or(relief.Box(x+6, -4, 9, 80, 0)), soot)
	m.Pillar(relief.Poly(x-24, 66, x+24, 66, x+30, 100, x+52, 200, x+46, 366, x-46, 366, x-52, 200, x-30, 100), soot)
	for y := 96.0; y < 200; y += 26 {
		half := 33 + (y-96)*0.22
		m.Pillar(relief.Box(x-half, y, 2*half, 5, 1), soot)
		m.Pillar(relief.Box(x+64, y+70, 48, 4, 1), soot)
		for dx := 6 - half; dx < half; dx += 8 {
			m.Rivet(int(x+dx), int(y)+10)
		}
	}
	m.Tube(relief.Box(x-64, 204, 128, 15, 5), soot)
	for i := range 5 {
		left := x - 42 + 19*float64(i)
		m.Pillar(relief.Box(left, 218, 7, 14, 0), soot)
		m.Lamp(left+3.5, 235, 2.6, embers[:4], true)
	}
	m.Round(furnaceMouth.Grow(5), soot, 4)
}

func converter(m relief.Model, x float64) {
	m.Round(tipped(relief.Poly(-15, -62, 15, -62, 36, -24, 36, 30, 22, 50, -22, 50, -36, 30, -36, -24)), soot, 26)
	for _, y := range []float64{-26, 20} {
		m.Plate(tipped(relief.Box(-39, y, 78, 6, 1)), soot, 0.66)
	}
	m.Plate(tipped(relief.Box(-19, -64, 38, 7, 1)), soot, 0.7)
	m.Truss(x-36, 366, x-2, 180, 12, soot)
	m.Truss(x+36, 366, x+2, 180, 12, soot)
	m.Plate(cog(x, 176, 20, 4, 12, 0), soot, 0.56)
	m.Ball(x, 176, 8, soot)
}

// gearCase is what stands behind the wheels in every frame.
var gearCase = sync.OnceValue(func() *pixel.Canvas {
	m := newLayer(fieldWidth, fieldHeight)
	for _, top := range []float64{-6, 296} {
		m.Rect(0, int(top), fieldWidth, 70, pixel.Ink)
		m.Machinery(relief.Box(0, top, fieldWidth, 70, 0), soot[:4], int(top))
	}
	for x := 30.0; x < fieldWidth; x += 128 {
		m.Pillar(relief.Box(x, -4, 16, 368, 0).Or(relief.Box(x+20, -4, 6, 368, 0)), soot[:4])
	}
	return m.Canvas
})

// gearWall is the inside of a machine. The glow shows between its wheels.
func gearWall(frame int) *pixel.Canvas {
	m := newLayer(fieldWidth, fieldHeight)
	m.Draw(gearCase(), 0, 0)
	for i, wheel := range [][3]float64{
		{90, 130, 84}, {204, 214, 64}, {284, 136, 54}, {404, 206, 92}, {520, 112, 64}, {590, 222, 72},
	} {
		x, y, r := wheel[0], wheel[1], wheel[2]
		holes := cog(x, y, r*0.68, r, 6, float64(i)/3).Minus(relief.Disc(x, y, r*0.3))
		m.Plate(cog(x, y, r, 8, int(r/3.6), float64(frame*(i%2*2-1))/4).Minus(relief.Disc(x, y, r-15)), soot, 0.62)
		// The ring turns about a web that stands still, so that four frames loop.
		m.Plate(relief.Disc(x, y, r-15).Minus(holes), soot, 0.46)
		m.Round(relief.Disc(x, y, r*0.2), soot, 6)
		m.Lamp(x, y, 3, embers[:4], true)
	}
	m.Tube(relief.Box(-8, 60, fieldWidth+16, 8, 0), soot)
	m.Tube(relief.Box(-8, 290, fieldWidth+16, 10, 0), soot)
	return m.Canvas
}

// arches is the brick arcade that lines the casting channel.
func arches() *pixel.Canvas {
	const bay = 160
	m := newLayer(2*bay, fieldHeight)
	for i := range m.W * m.H {
		x, y := i%m.W, i/m.W
		along := (x + y/8%2*8) % m.W
		tone := 0.3 + 0.32*float64(y)/fieldHeight + 0.16*pixel.Hash(along/16, y/8)
		if y%8 == 7 || along%16 == 15 {
			tone -= 0.2
		}
		m.Set(x, y, soot.At(tone))
	}
	for x := bay / 2.0; x < 2*bay; x += bay {
		opening := relief.Rod(x, 150, x, 400, 56).And(relief.Box(x-80, 0, 160, 272, 0))
		m.Round(opening.Grow(10), soot, 5)
		for i := range 11 {
			sin, cos := math.Sincos(pixel.Phase(i, 20))
			m.Groove(x+56*cos, 150-56*sin, x+66*cos, 150-66*sin)
		}
		m.Fill(opening, pixel.Clear)
		m.Round(relief.Disc(x-bay/2, 250, 10), soot, 4)
		m.Recess(relief.Disc(x-bay/2, 250, 6), pixel.Ink)
		stream(m, relief.Rod(x-bay/2, 254, x-bay/2, 370, 3.5), 0)
	}
	m.Tube(relief.Box(-8, 62, 2*bay+16, 9, 0), soot)
	return m.Canvas
}

// cranes are the nearest layer: a gantry, and the crucibles that hang from it.
func cranes() *pixel.Canvas {
	m := newLayer(960, fieldHeight)
	m.Truss(0, 44, 960, 44, 16, dark)
	for _, x := range []float64{60, 560} {
		m.Truss(x, -4, x, 380, 20, dark)
		m.Plate(relief.Poly(x-34, 34, x+34, 34, x+34, 54, x+14, 78, x-14, 78, x-34, 54), dark, 0.6)
		m.Lamp(x, 56, 2.5, embers[:4], true)
	}
	for _, load := range [][2]float64{{270, 108}, {790, 140}} {
		x, y := load[0], load[1]
		chain(m, x, 56, y-10, 3, dark)
		m.Plate(relief.Box(x-16, 48, 32, 12, 2), dark, 0.6)
		blaze(m, relief.Oval(x, y+18, 22, 4), embers[:4], 3, 0)
		m.Pillar(relief.Poly(x-25, y+20, x+25, y+20, x+21, y+54, x+13, y+62, x-13, y+62, x-21, y+54), dark)
		m.Pillar(relief.Box(x-28, y+19, 56, 5, 1).Or(relief.Box(x-25, y+40, 50, 4, 0)), dark)
		m.Plate(relief.Poly(x, y-10, x+31, y+6, x+31, y+44, x-31, y+44, x-31, y+6).Rim(3), dark, 0.7)
	}
	for i, x := range []float64{160, 176, 410, 660, 900} {
		bottom := 56 + 8*math.Floor(pixel.Between(4, 16, i))
		chain(m, x, 56, bottom, 2, dark)
		m.Round(relief.Disc(x, bottom+9, 7).Rim(3).Minus(relief.Box(x-8, bottom+2, 6, 7, 0)), dark, 2)
	}
	return underlit(m.Canvas, pixel.Rust1)
}

// lake is molten metal under a broken crust, seen from low down.
func lake(frame int) *pixel.Canvas {
	crust := pixel.Noise{Seed: 8, Period: 10}
	return pixel.New(fieldWidth, 56).Map(func(x, y int, _ pixel.Color) pixel.Color {
		floe := crust.Fractal(float64(x)/64, 2.6*math.Sqrt(float64(y)+1), 3)
		pulse := 0.05 * math.Sin(pixel.Phase(x, 80)+float64(y)/3+pixel.Phase(frame, 4))
		return embers.Dither(max(0.95-5*math.Abs(floe-0.5), 0.95-float64(y)/7)+pulse, 0.4, x, y)
	})
}
