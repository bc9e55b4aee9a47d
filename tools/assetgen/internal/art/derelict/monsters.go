package derelict

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

// Monsters face right. Each is drawn at a swing, which goes from -1 to 1 and back.
func monsters() (sheets []pixel.Sheet) {
	for _, monster := range []struct {
		name   string
		size   int
		shadow float64
		draw   func(m relief.Model, swing float64)
		x, y   int // of its portrait
	}{
		{"mite", 24, 7, mite, 6, 6}, {"husk", 26, 7, husk, 7, 2},
		{"hound", 26, 10, hound, 10, 5}, {"sentry", 26, 10, sentry, 4, 2},
		{"spitter", 26, 9, spitter, 8, 1}, {"bloater", 26, 8, bloater, 7, 2}, {"shade", 28, 5, shade, 7, 1},
		{"warden", 30, 11, warden, 7, 1}, {"matriarch", 44, 19, matriarch, 14, 17},
	} {
		pose := func(frame int) *pixel.Canvas {
			m := relief.New(monster.size, monster.size)
			monster.draw(m, math.Round(math.Sin(pixel.Phase(frame, 4))))
			return m.Done()
		}
		sheets = append(sheets,
			sprite("monsters/"+monster.name, 4, func(frame int) *pixel.Canvas { return standing(pose(frame), monster.shadow) }),
			portrait(monster.name, monster.x, monster.y, pose))
	}
	return sheets
}

// limb draws a thin one through points given as x and y in turn, lighter towards the body.
func limb(m relief.Model, color pixel.Color, xy ...float64) {
	for i := 0; i+3 < len(xy); i += 2 {
		m.Line(xy[i], xy[i+1], xy[i+2], xy[i+3], color.Lit(-i/2))
	}
}

func mite(m relief.Model, swing float64) {
	for i, way := range []float64{-1, 0, 1} {
		step := swing * float64(i%2*2-1)
		limb(m, pixel.Rock4, 11+2*way, 16, 11+6*way, 16, 11+7*way+step, 20)
	}
	m.Round(relief.Oval(10, 14, 5.5, 4), pixel.Amber, 3.5)
	m.Groove(8, 11, 7, 16)
	m.Groove(11, 11, 11, 16)
	m.Ball(16, 15, 3, pixel.Red)
	m.Set(17, 14, pixel.Green3)
	limb(m, pixel.Amber3, 18, 17, 20, 17, 20, 18+swing)
	limb(m, pixel.Rock4, 16, 12, 17, 9, 19+swing, 8)
}

func husk(m relief.Model, swing float64) {
	body := pixel.Grid(`
		..BC.............
		.BCEC...IJJJ.....
		.ABCCB.IJuJJJ....
		..ABkkHIJJJJJI...
		.BCkllkHI#hI#h...
		.ABjkllHIIJJJI...
		..jjkklkHI#J#....
		..jkkBCkjHIII....
		..jkABBkkj.......
		..jjkAkkjj.......
		...jjkIJIj.......
		...jjkHIHj.......
		...12t2221.......`)
	m.Draw(pixel.Grid(`jkkjjkkj. jklj.jlk. jkk..jkk. HI...jkj. HI....HI. 232...233`), 8, 17)
	m.Draw(body, 5+int(max(0, swing)), 4+int(math.Abs(swing)))
	claw := pixel.Grid(`kllk.....J. jkklIJJIJJJ .jjkHIIHII. .........IJ`)
	arm := pixel.New(m.W, m.H).Draw(claw, 12, 12-int(swing)).Outline(pixel.Ink)
	m.Draw(arm, 0, 0)
}

func hound(m relief.Model, swing float64) {
	limb(m, pixel.Red1, 8, 16, 10, 19, 9-swing, 22)
	limb(m, pixel.Red1, 17, 16, 19, 19, 19-swing, 22)
	limb(m, pixel.Red3, 5, 13, 2, 10, 3+swing, 6)
	for i := range 4 {
		x := float64(7 + 3*i)
		m.Plate(relief.Poly(x-1, 13, x-1.5, 7-float64(i%3), x+2.5, 13), pixel.Bone, 0.8)
	}
	m.Round(relief.Oval(14, 14, 5, 4.2).Or(relief.Rod(6.5, 14, 13, 14, 2.8)), pixel.Red, 3)
	m.Groove(11, 12, 10, 16)
	m.Groove(14, 12, 13, 16)
	m.Round(relief.Rod(7, 15, 5, 19, 1.6).Or(relief.Rod(5, 19, 6+swing, 22, 1.1)), pixel.Red, 1.5)
	m.Round(relief.Rod(15.5, 16, 15.5+swing, 22, 1.3), pixel.Red, 1.5)
	m.Draw(pixel.Grid(`J#...... JJJJJ#.. IJuJJJJ# IJ#tJJJJ HIIIJIJI .HIvWvWv ..HvvW.. ...HIIJ.`), 17, 9+int(max(0, swing)))
}

func sentry(m relief.Model, swing float64) {
	m.Plate(relief.Poly(9, 16, 16, 16, 22, 23, 3, 23), pixel.Chrome, 0.35)
	m.Hazard(relief.Box(3, 20, 20, 3, 0), pixel.Chrome, 2)
	m.Pillar(relief.Box(10, 13, 5, 6, 0), pixel.Chrome)
	limb(m, pixel.Steel5, 6, 7, 6, 2)
	m.Set(6, 2, pixel.Red2.Lit(int(swing)))
	m.Tube(relief.Box(15, 8, 9, 2, 0), pixel.Chrome)
	m.Tube(relief.Box(15, 11, 9, 2, 0), pixel.Chrome)
	m.Round(relief.Box(4, 5, 14, 10, 3), pixel.Chrome, 3)
	m.Recess(relief.Box(8, 8, 9, 4, 0), pixel.Red0)
	m.Glow(relief.Disc(12.5+2*swing, 10, 2), pixel.Fire, 2)
}

func spitter(m relief.Model, swing float64) {
	for _, x := range []float64{3, 8, 15, 20} {
		limb(m, pixel.Rock4, 11, 18, x, 19, x+swing*math.Copysign(1, x-9), 22)
	}
	m.Round(relief.Oval(9, 16, 7, 5+swing/2), pixel.Bone[1:], 4)
	m.Glow(relief.Disc(6.5, 15.5, 2.2), pixel.Green, 2)
	m.Glow(relief.Disc(11, 18, 1.6), pixel.Green, 1.5)
	m.Hose(pixel.Bone[1:], 2, [6]float64{13, 14, 8, 4, 16 + swing, 6})
	m.Round(relief.Poly(14+swing, 4, 22+swing, 2, 22+swing, 12, 14+swing, 9), pixel.Green[1:], 2)
	m.Fill(relief.Oval(21+swing, 7, 1.6, 3.6), pixel.Red0)
	m.Set(17+int(swing), 5, pixel.Red2)
	m.Rect(21+int(swing), 12, 1, 2+int(swing), pixel.Green3)
}

func bloater(m relief.Model, swing float64) {
	for i, x := range []float64{8, 12, 17} {
		limb(m, pixel.Pink2, x, 17, x+swing*float64(i%2*2-1), 20, x, 22)
	}
	m.Round(relief.Oval(13, 11, 9+swing*0.7, 8.5-swing*0.5), pixel.Orchid, 7)
	for _, boil := range [][3]float64{{8, 7, 2.4}, {6.5, 13, 1.8}, {14, 4, 2}, {11.5, 16, 2}} {
		m.Glow(relief.Disc(boil[0], boil[1], boil[2]+swing*0.3), pixel.Amber, 1.6)
	}
	m.Draw(pixel.Grid(`.###.## #WW6#W# #W#6### .###... ..#v#v# ..AvvvA`), 14, 8)
}

func shade(m relief.Model, swing float64) {
	cloak := relief.Poly(10, 7, 18, 7, 20, 16, 18+swing, 22, 15, 18, 12-swing, 24, 10, 19, 5+swing, 22, 7, 13)
	m.Round(cloak.Move(0, swing), pixel.Ramp{pixel.Dusk2, pixel.Dusk3, pixel.Dusk4, pixel.Steel5, pixel.Sky3}, 3)
	m.Groove(11, 13+swing, 10, 18+swing)
	m.Groove(15, 14+swing, 15, 17+swing)
	m.Round(relief.Disc(15, 7.5, 5).Or(relief.Poly(8, 2, 15, 3, 11, 9)).Move(0, swing), pixel.Ramp{
		pixel.Dusk2, pixel.Dusk3, pixel.Dusk4, pixel.Steel5, pixel.Sky3,
	}, 3)
	m.Fill(relief.Oval(16.5, 8.5+swing, 3.2, 3), pixel.Void)
	m.Draw(pixel.Grid(`m.m l.l`), 15, 7+int(swing))
	limb(m, pixel.Dusk4, 17, 14+swing, 22, 14)
	for _, y := range []float64{11, 14, 17} {
		limb(m, pixel.Sky3, 22, 14, 25, y)
	}
}

func warden(m relief.Model, swing float64) {
	dip := math.Abs(swing)
	for _, x := range []float64{8, 16} {
		m.Pillar(relief.Box(x+0.5, 18, 4, 7, 0), pixel.Steel)
		m.Plate(relief.Box(x-1, 23, 7, 4, 1), pixel.Sky, 0.45)
	}
	m.Round(relief.Box(19, 6+dip, 7, 7, 2), pixel.Sky, 2)
	m.Round(relief.Poly(6, 7, 23, 7, 20, 20, 9, 20).Move(0, dip), pixel.Chrome, 3)
	m.Lamp(16, 13+dip, 1.6, pixel.Fire, swing >= 0)
	m.Round(relief.Box(11, 2+dip, 9, 7, 2), pixel.Sky, 2)
	m.Rect(14, 5+int(dip), 6, 2, pixel.Red1)
	m.Rect(16+int(swing), 5+int(dip), 2, 2, pixel.Amber2)
	m.Tube(relief.Box(9, 16, 19, 3, 0), pixel.Steel)
	m.Plate(relief.Box(4, 13, 9, 7, 1), pixel.Chrome, 0.45)
	m.Hazard(relief.Box(5, 15, 7, 3, 0), pixel.Chrome, 2)
	m.Round(relief.Box(2, 5+dip, 9, 8, 2), pixel.Sky, 3)
}

// matriarch faces the viewer: an egg sac, a mask of bone, and two scythes.
func matriarch(m relief.Model, swing float64) {
	const middle = 22
	paired := func(s relief.Shape) relief.Shape {
		return func(x, y float64) float64 { return s(middle-math.Abs(x-middle), y) }
	}
	m.Round(relief.Oval(middle, 14, 13+swing/2, 12), pixel.Orchid, 8)
	for i, egg := range [][3]float64{
		{15, 8, 2.6}, {23, 6, 2.4}, {30, 10, 2.6}, {12, 15, 2}, {21, 12, 2.2}, {32, 16, 1.8},
	} {
		m.Glow(relief.Disc(egg[0], egg[1], egg[2]+swing*float64(i%2*2-1)/3), pixel.Green[1:], 2)
	}
	m.Round(paired(relief.Rod(16, 26, 6, 16-swing, 1.7).Or(relief.Rod(6, 16-swing, 2.5, 32, 1.2))), pixel.Red, 1.5)
	m.Round(paired(relief.Rod(16, 29, 8, 26+swing, 1.7).Or(relief.Rod(8, 26+swing, 6, 40, 1.2))), pixel.Red, 1.5)
	m.Round(relief.Oval(middle, 27, 10, 8), pixel.Red, 5)
	m.Round(paired(relief.Poly(23, 20, 17, 20, 12, 14, 14, 25, 18, 32, 23, 32)), pixel.Bone[1:], 2.5)
	m.Draw(pixel.Grid(`
		...x....x...
		##........##
		#ut#....#tu#
		.#yx#..#xy#.
		..###..###..
		............
		...vWvvWv...
		...vvvvvv...
		....WvvW....`), 16, 22)
	m.Round(paired(relief.Poly(14, 29, 11, 35, 18+swing, 42, 15.5, 35, 17, 32)), pixel.Bone[2:], 1.5)
}
