package stage6

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

// votive is a lantern on wings.
func votive(frame int) *pixel.Canvas {
	p := centred(36, 28)
	for i := range 3 {
		lift := 0.5 - 0.42*float64(i) + 0.4*swing(frame, 4)
		p.plate(paired(leaf(-1, 8+2.4*float64(i), 2.3).Turn(0, 0, lift-0.25).Move(4, 0)), ivory, 0.5+0.1*float64(i))
	}
	p.fill(relief.Disc(0, -10, 2.6).Rim(1.2), pixel.Amber1)
	p.pillar(paired(relief.Poly(-1, 5, 5, 5, 3, 9, 0, 13, -1, 9)), gold)
	p.pillar(relief.Box(-5, -4, 10, 10, 0), gold)
	p.glow(relief.Box(-4, -3, 8, 8, 0), ember, 4+0.5*swing(frame, 4))
	p.pillar(paired(relief.Poly(-1, -9, 2, -9, 7, -3, -1, -3)), gold)
	return p.Done()
}

// moth is seen from above.
func moth(frame int) *pixel.Canvas {
	p := centred(44, 44)
	spread := 0.74 + 0.26*math.Cos(pixel.Phase(frame, 6))
	beat := func(s relief.Shape) relief.Shape {
		return func(x, y float64) float64 { return spread * s(x, -math.Abs(y)/spread) }
	}
	hind := curved(-2, 0, 4, -16, 14, -15, 15, -9, 21, -8, 21, -8, 11, -3)
	fore := curved(-9, 0, -13, -12, -8, -21, -8, -21, 3, -19, 7, -11, 1, -1)
	p.plate(beat(hind), gold, 0.62)
	p.plate(beat(hind.Grow(-1.8)), plum, 0.5)
	p.plate(beat(fore), ivory, 0.68)
	p.paint(beat(fore.Minus(relief.Disc(-5, 0, 17))), ivory, gold)
	p.fill(beat(relief.Disc(-3, -11.5, 4)), pixel.Pink0)
	p.fill(beat(relief.Disc(-3, -11.5, 2)), pixel.Pink2)
	p.fill(relief.Rod(-14, -1, -19, -6, 0.7).Mirror(0), pixel.Amber1)
	p.tube(leaf(-6, 16, 3.4), gold)
	for x := 2.0; x < 12; x += 3 {
		p.shade(relief.Box(x, -3, 1, 6, 0), -2)
	}
	p.round(relief.Oval(-5, 0, 5.5, 4), ivory, 4)
	p.round(relief.Disc(-12, 0, 3.2), plum[1:], 3)
	return p.Done()
}

// spindle is a wheel of sickles.
func spindle(frame int) *pixel.Canvas {
	p := centred(48, 48)
	sickle := relief.Disc(11, 0, 11.5).Minus(relief.Disc(10.5, 6.5, 11.5))
	for i := range 4 {
		blade := p.at(0, 0, pixel.Phase(6*i+frame, 24))
		blade.round(sickle, ivory[1:], 3)
		blade.paint(sickle.And(disc(15)), ivory[1:], gold[1:])
	}
	p.round(disc(11), pixel.Violet, 5)
	p.fill(around(relief.Disc(8.6, 0, 1), 4, -pixel.Phase(frame, 24)), pixel.Amber2)
	p.jewel(0, 0, 4.6, swing(frame, 6))
	return p.Done()
}

func censer(frame int) *pixel.Canvas {
	p := centred(40, 52)
	p.round(relief.Disc(0, -21, 4).Rim(2), gold[1:], 1)
	p.pillar(paired(relief.Poly(-1, 10, 7, 10, 3, 17, 5, 19, 0, 25, -1, 20)), gold)
	p.pillar(paired(relief.Poly(-1, -18, 3, -18, 8, -9, -1, -9)), gold)
	p.plate(paired(relief.Poly(12, -3, 19, -7, 17, 2, 12, 5)), gold, 0.6)
	p.round(disc(13.5), ivory, 13)
	for i := -2.0; i <= 2; i++ {
		slot := lancet(1.4, 8-math.Abs(i)*1.5).Move(4.6*i, -2)
		p.fill(slot.Grow(0.8), pixel.Dusk1)
		p.fill(slot, ember.At(0.55+0.4*math.Sin(pixel.Phase(frame, 4)+i)))
	}
	p.paint(relief.Box(-15, 4, 30, 12, 0).And(disc(13.5)), ivory, plum)
	p.tube(relief.Box(-15, -1, 30, 5, 1), gold)
	p.jewel(0, 2, 2.6, swing(frame, 4))
	return p.Done()
}

// chain is long enough to hang a censer anywhere in the field.
func chain() *pixel.Canvas {
	p := centred(10, 300)
	for y := -144.0; y < 150; y += 12 {
		p.round(relief.Oval(0, y, 4, 5).Rim(2), gold[:5], 1.2)
		p.pillar(relief.Box(-1, y-9, 2, 6, 0), gold)
	}
	return p.Done()
}

func bell(frame int) *pixel.Canvas {
	p := centred(60, 56)
	for i := range 3 {
		feather := leaf(0, 15+4*float64(i), 3).Turn(0, 0, 0.42-0.3*float64(i)+0.14*swing(frame, 4))
		p.plate(paired(feather.Move(3, -19)), ivory, 0.5+0.1*float64(i))
	}
	body := p.at(0, -18, 0.24*swing(frame, 8))
	p.at(0, -18, -0.1*swing(frame, 8)).round(relief.Disc(0, 39, 4.6), plum[1:], 4)
	skirt := paired(curved(-4, 1, -4, 1, 10, 1, 12, 14, 13, 26, 19, 34, 19, 34, -4, 34, -4, 34))
	body.pillar(skirt, gold)
	body.paint(relief.Box(-20, 11, 40, 14, 0).And(skirt), gold, pixel.Violet)
	body.shade(relief.Box(-20, 10, 40, 1, 0).Or(relief.Box(-20, 25, 40, 1, 0)).And(skirt), -2)
	body.pillar(relief.Box(-19, 32, 38, 4, 1), gold[1:])
	body.fill(leaf(-9, 9, 4.6).Move(0, 18), pixel.Rock4)
	body.glow(relief.Disc(-1, 18, 3.6), pixel.Ramp{pixel.Pink0, pixel.Pink1, pixel.Ink}, 3)
	p.jewel(0, -19, 2.8, swing(frame, 4))
	return p.Done()
}

func chalice(frame int) *pixel.Canvas {
	p := centred(34, 34)
	p.glow(relief.Oval(0, -7, 9, 6+swing(frame, 4)), ember, 5)
	p.round(paired(relief.Disc(10, 1, 5.5).Rim(2)), gold[1:], 1)
	p.pillar(paired(relief.Poly(-1, 3, 3, 3, 3, 10, 12, 14, 12, 17, -1, 17)), gold)
	bowl := relief.Oval(0, -6, 12, 13).And(relief.Box(-14, -6, 28, 20, 0))
	p.pillar(bowl, ivory)
	p.pillar(relief.Box(-14, -8, 28, 3, 0), gold[1:])
	p.jewel(0, 0, 2.2, swing(frame, 4))
	return p.Done()
}

// verger has a gun behind a shield that parts in the middle.
func verger(frame int, open bool) *pixel.Canvas {
	p := centred(64, 68)
	for i := range 3 {
		lift := -0.2 - 0.33*float64(i) + 0.08*swing(frame, 4)
		feathers := leaf(0, 25+2*float64(i), 3.6).Turn(0, 0, lift).Move(5, -3).Mirror(0)
		p.plate(feathers, []pixel.Ramp{plum, plum, gold}[i], 0.5+0.06*float64(i))
	}
	p.tube(relief.Box(-20, -4, 22, 8, 1), gold)
	p.round(relief.Oval(3, 0, 14, 13), pixel.Violet, 10)
	p.jewel(4, 0, 5.5, swing(frame, 4))
	gap := 0.0
	if open {
		gap = 8
		p.glow(relief.Oval(-20, 0, 6+swing(frame, 4), 6), pixel.Fire[1:6], 5)
	}
	half := curved(-29, 0, -29, 0, -26, -13, -14, -22, 2, -25, 2, -25, -9, -15, -11, 0, -11, 0)
	p.round(half.Move(0, -gap).Mirror(0), gold[1:], 3)
	p.round(half.Grow(-2.4).Move(0, -gap).Mirror(0), ivory[1:], 6)
	p.fill(leaf(-4, 4, 1.6).Turn(0, 0, -0.7).Move(-18, -9-gap).Mirror(0), pixel.Pink0)
	return p.Done()
}

// rose is a round window whose two circles of panes turn against each other.
func rose(frame int) *pixel.Canvas {
	p := centred(124, 124)
	turn := pixel.Phase(frame, 8*12)
	p.round(around(leaf(40, 61, 5), 12, turn+math.Pi/12), ivory[1:], 4)
	p.round(disc(51), gold, 5)
	p.plate(disc(46), pixel.Violet, 0.25)
	pane := around(leaf(17, 46, 7), 12, turn)
	p.round(pane, gold[1:], 2)
	p.glow(pane.Grow(-1.8), plum[2:5], 6)
	p.shade(ring(33, 1).And(pane.Grow(-1.8)), -2)
	p.glow(around(relief.Disc(42, 0, 2.8), 12, turn+math.Pi/12), pixel.Violet[3:], 3)
	inner := around(leaf(6, 28, 5.5), 6, -2*turn)
	p.round(inner, ivory[1:], 3)
	p.glow(inner.Grow(-2.6), pixel.Violet[2:5], 3)
	p.round(disc(13), gold[1:], 4)
	p.fill(disc(10), pixel.Red0)
	p.glow(disc(9), pixel.Fire[1:6], 8+swing(frame, 4))
	return p.Done()
}
