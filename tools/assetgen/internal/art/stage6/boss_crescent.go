package stage6

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

// crescent is the first form: a moon with a face in profile, asleep and then awake.
func crescent(frame int) *pixel.Canvas {
	p := centred(200, 204)
	hollow := curved(
		-140, -88, -140, -88, -52, -82, -52, -82, -22, -76, 0, -60, 7, -42, 5, -31, 11, -24, 5, -12, -6, 4, -9, 10, -2, 13,
		7, 13, 7, 18, 1, 23, 4, 26, 10, 27, 10, 27, 3, 30, 4, 34, 10, 37, 5, 44, 2, 52, 3, 60,
		-18, 76, -52, 82, -52, 82, -140, 88, -140, 88)
	moon := disc(97).Minus(hollow)
	p.round(moon, gold[1:], 5)
	band := disc(92).Minus(relief.Disc(-15, 0, 89)).And(moon.Grow(-2))
	p.plate(band, pixel.Violet, 0.42)
	for i := -5; i <= 5; i++ {
		angle := 0.27 * float64(i)
		sin, cos := math.Sincos(angle)
		depth := 3 + 15*cos
		p.jewel((92-depth/2)*cos, (92-depth/2)*sin, depth/5, float64(frame))
	}
	p.round(relief.Disc(-15, 0, 90).Rim(4).And(moon), gold[1:], 2)
	sculpt(p, relief.Disc(-15, 0, 86).And(moon))

	// The features are inlaid over the modelling.
	brow := relief.Disc(29, -12, 26).Minus(relief.Disc(29, -7, 29)).And(relief.Box(8, -50, 50, 30, 0))
	p.round(brow, gold[1:], 2)
	eye := p.at(30, -19, 0.1)
	if frame == 0 {
		lid := relief.Disc(0, -14, 19).Rim(1.8).And(relief.Box(-13, -4, 27, 12, 0))
		lashes := around(relief.Rod(19, 0, 22, 0, 0.6), 26, 0).Move(0, -14).And(relief.Box(-11, 0, 24, 12, 0))
		eye.fill(lid.Or(lashes), pixel.Dusk1)
	} else {
		eye.fill(leaf(-15, 15, 6.8), pixel.Dusk0)
		eye.glow(leaf(-12, 12, 5), ember, 5)
		eye.fill(relief.Oval(-3, 0, 1.8, 4.6), pixel.Ink)
	}
	p.paint(curved(0, 21, 8, 21, 22, 28, 22, 28, 9, 35, 0, 35).And(moon), ivory, plum)
	p.fill(relief.Rod(9, 27, 22, 28, 0.7).Or(relief.Oval(4, 10, 3.4, 1.3)), pixel.Dusk1)
	p.fill(relief.Rod(33, -10, 35, 6, 0.6), pixel.Rust3)
	p.at(36, 12, math.Pi/2).round(leaf(-7, 5, 3), gold[1:], 3)
	for _, crack := range [][]float64{{20, -76, 24, -62, 19, -55, 23, -47}, {62, 34, 51, 38, 48, 47, 39, 50}} {
		for i := 0; i+3 < len(crack); i += 2 {
			p.fill(relief.Rod(crack[i], crack[i+1], crack[i+2], crack[i+3], 0.55), pixel.Rust3)
		}
	}
	for _, y := range []float64{-80, 80} {
		p.jewel(-50, y, 5, float64(frame))
	}
	return p.Done()
}

// sculpt shades the face from a map of its heights.
func sculpt(p piece, face relief.Shape) {
	bump := func(x, y, cx, cy, rx, ry float64) float64 {
		return math.Exp(-(x-cx)*(x-cx)/(rx*rx) - (y-cy)*(y-cy)/(ry*ry))
	}
	height := func(x, y float64) float64 {
		edge := 1 - min(1, max(0, -face(x, y))/20)
		return 11*math.Sqrt(1.02-edge*edge) + 9*bump(x, y, 36, 9, 19, 16) - 8*bump(x, y, 25, -21, 17, 10) +
			4*bump(x, y, 30, -19, 10, 5) + 3*bump(x, y, 24, -38, 20, 6) + 4*bump(x, y, 7, 7, 6, 5) -
			3*bump(x, y, 22, 28, 6, 7) + 5*bump(x, y, 16, 52, 12, 10)
	}
	p.Each(p.place(face), func(px, py int, _ float64) {
		x, y := float64(px-p.W/2)+0.5, float64(py-p.H/2)+0.5
		dx, dy := height(x+0.5, y)-height(x-0.5, y), height(x, y+0.5)-height(x, y-0.5)
		facing := (0.5*dx + 0.6*dy + 0.62) / math.Sqrt(dx*dx+dy*dy+1)
		p.Set(px, py, ivory.Dither(0.3+0.52*facing-0.0011*(x+0.5*y), 0.5, px, py))
	})
}

// wheel turns behind the crescent.
func wheel(frame int) *pixel.Canvas {
	p := centred(248, 248)
	turn := pixel.Phase(frame, 6*16)
	p.round(around(leaf(84, 123, 5), 16, turn), gold[:6], 4)
	p.round(around(leaf(90, 113, 3.5), 16, turn+math.Pi/16), pixel.Violet[:5], 3)
	p.round(ring(104, 7), gold[:5], 3)
	p.fill(around(relief.Disc(100.5, 0, 1.3), 32, turn), pixel.Rust0)
	p.cog(80, 12, 3, -float64(frame)/6, stone[1:])
	return p.Done()
}

// lamp is the weak point of every form.
func lamp(frame int) *pixel.Canvas {
	p := centred(44, 44)
	p.round(around(leaf(10, 21, 3), 8, pixel.Phase(frame, 48)), gold[1:], 2)
	p.round(disc(15.5), gold[1:], 3)
	p.fill(disc(12.6), pixel.Red0)
	p.glow(disc(11.6), pixel.Fire[1:], 11+1.5*swing(frame, 6))
	p.shade(around(relief.Rod(8, 0, 12, 0, 0.7), 4, -pixel.Phase(frame, 24)), -2)
	return p.Done()
}
