package stage6

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

const fieldWidth, fieldHeight = 640, 360

func layer(w int) relief.Model { return relief.Model{Canvas: pixel.NewWrapping(w, fieldHeight)} }

// haze is the glow of the core, far below, with shafts of light in it.
func haze() *pixel.Canvas {
	ramp := pixel.Ramp{pixel.Ink, pixel.Dusk0, pixel.Dusk1, pixel.Pink0, pixel.Pink1}
	clouds, shafts := pixel.Noise{Seed: 6, Period: 5}, pixel.Noise{Seed: 9, Period: 20}
	return layer(fieldWidth).Map(func(x, y int, _ pixel.Color) pixel.Color {
		fx, fy := float64(x), float64(y)
		tone := 0.1 + 0.62*fy/fieldHeight + 0.3*(clouds.Fractal(fx/128, fy/36, 4)-0.5) + 0.2*(shafts.At((fx+fy/3)/32, 0)-0.5)
		return ramp.Dither(tone, 0.8, x, y)
	})
}

// gears are trains of wheels the size of towns. Each has a spoke to a tooth or two, so that a short loop turns it.
func gears(frame int) *pixel.Canvas {
	m := layer(960)
	for i, g := range [][3]float64{
		{120, 70, 112}, {282, 150, 72}, {398, 62, 76}, {600, 200, 128}, {772, 92, 80}, {888, 172, 62},
	} {
		spokes := int(g[2] / 6)
		on(m, g[0], g[1]).pillar(relief.Box(-6, 0, 12, 400, 0), shadow[1:5])
		on(m, g[0], g[1]).cog(g[2], spokes, 1, float64(frame*(1-i%2*2))/4, []pixel.Ramp{stone[1:5], tarnish[:5]}[i%2])
	}
	return m.Canvas
}

// viaduct is two tiers of arches, with lamps and statues along the top.
func viaduct() *pixel.Canvas {
	m := layer(fieldWidth)
	for x := 0.0; x < fieldWidth; x += 128 {
		statue(on(m, x, 250), 0.42, stone[:5], ember[:2])
	}
	bays := func(s relief.Shape, width float64) relief.Shape {
		return func(x, y float64) float64 { return s(math.Remainder(x-width/2, width), y) }
	}
	great, small := bays(lancet(44, 84).Move(0, 372), 128), bays(lancet(4.5, 16).Move(0, 277), 16)
	wall := func(_, y float64) float64 { return 252 - y }
	m.Each(relief.Shape(wall).Minus(great).Minus(small), func(x, y int, _ float64) {
		color := pixel.Dusk0
		if y%7 == 0 || (x+y/7*8+640)%16 == 0 {
			color = pixel.Ink
		}
		m.Set(x, y, color)
	})
	m.Round(great.Grow(5).Rim(5), stone[1:], 3)
	m.Round(small.Grow(1.6).Rim(1.6), stone[1:], 1)
	m.Tube(relief.Box(-400, 249, 1440, 6, 0), tarnish[:5])
	m.Tube(relief.Box(-400, 279, 1440, 4, 0), stone[:5])
	for x := 0.0; x < fieldWidth; x += 128 {
		on(m, x, 0).pillar(relief.Box(-7, 283, 14, 90, 0), stone[:5])
		on(m, x, 0).pillar(relief.Box(-10, 283, 20, 6, 1), tarnish[:5])
	}
	return m.Canvas
}

// chains hang from the roof, with dead lamps on them.
func chains() *pixel.Canvas {
	m := layer(900)
	for _, c := range [][2]float64{{90, 70}, {150, 28}, {420, 118}, {640, 46}, {730, 92}} {
		p := on(m, c[0], c[1])
		for y := -22.0; y > -c[1]-12; y -= 14 {
			p.round(relief.Oval(0, y, 4, 6).Rim(2), tarnish[:5], 1)
			p.pillar(relief.Box(-1, y-11, 3, 8, 0), tarnish[:5])
		}
		p.pillar(paired(relief.Poly(-1, -18, 3, -18, 14, -4, 11, 20, 0, 36, -1, 30)), tarnish[:5])
		for _, x := range []float64{-6, 0, 6} {
			p.glow(lancet(2, 17).Move(x, 17), plum[1:4], 2.6)
		}
		p.tube(relief.Box(-15, -5, 30, 4, 1).Or(relief.Box(-13, 18, 26, 3, 0)), tarnish[:5])
	}
	return m.Outline(pixel.Void)
}

// nave is a wall of stained glass, with a colossus between each two windows.
func nave() *pixel.Canvas {
	m := layer(fieldWidth)
	m.Canvas = m.Map(func(x, y int, _ pixel.Color) pixel.Color {
		if y%12 == 0 || (x+y/12*16)%32 == 0 {
			return pixel.Void
		}
		return stone.Dither(0.27+0.14*pixel.Hash((x+y/12*16)%fieldWidth/32, y/12), 0.5, x, y)
	})
	for _, y := range []float64{40, 292} {
		m.Tube(relief.Box(-400, y, 1440, 9, 0), tarnish[:4])
	}
	for _, x := range []float64{160, 480} {
		window(on(m, x, 286), int(x))
		niche := on(m, x-160, 286)
		niche.round(lancet(56, 222), stone[:5], 5)
		niche.fill(lancet(49, 211), pixel.Void)
		statue(niche, 1.25, stone[:5], plum[1:4])
	}
	for x := 16.0; x < fieldWidth; x += 32 {
		on(m, x, 346).round(lancet(13, 40), stone[:5], 3)
		on(m, x, 346).fill(lancet(9, 34), pixel.Void)
	}
	return m.Canvas
}

func window(p piece, seed int) {
	frame := lancet(80, 268)
	p.round(frame.Grow(8), stone[:5], 6)
	p.plate(frame, stone, 0.26)
	const roseY = -176
	panes := around(leaf(14, 52, 8), 12, 0).Or(disc(9)).Or(around(relief.Disc(50, 0, 4), 12, math.Pi/12)).Move(0, roseY).
		Or(paired(lancet(14, 100).Move(19, -6).Or(lancet(14, 124).Move(57, -6))))
	p.round(relief.Disc(0, roseY, 61).Rim(4), tarnish[:5], 2)
	p.round(panes.Grow(2.5), stone[:5], 2)
	glass := []pixel.Ramp{plum[:4], plum[:4], stone[2:], {pixel.Dusk0, pixel.Rust0, pixel.Rust1, pixel.Rust2}}
	p.Each(p.place(panes), func(x, y int, depth float64) {
		u, v := x+y, x-y+900
		tone := 0.3 + 0.04*min(depth, 7) + 0.2*pixel.Hash(u/10, v/10, 1)
		if u%10 == 0 || v%10 == 0 {
			tone -= 0.25
		}
		p.Set(x, y, glass[int(4*pixel.Hash(u/10, v/10, seed))].At(tone))
	})
}

func pillars() *pixel.Canvas {
	m := layer(920)
	for _, x := range []float64{230, 690} {
		p := on(m, x, 0)
		p.round(paired(relief.Disc(150, 110, 150).Rim(13)).And(relief.Box(-150, -10, 300, 100, 0)), shadow, 6)
		for _, dx := range []float64{-15, 15, 0} {
			p.pillar(relief.Box(dx-9, 70, 18, 300, 0), shadow)
		}
		for _, y := range []float64{66, 290} {
			p.pillar(relief.Box(-27, y, 54, 16, 3), shadow)
			p.pillar(relief.Box(-30, y-3, 60, 5, 1).Or(relief.Box(-27, y+15, 54, 3, 0)), tarnish[:5])
		}
	}
	return m.Outline(pixel.Void)
}
