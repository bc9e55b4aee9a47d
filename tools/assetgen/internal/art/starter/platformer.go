package starter

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
)

const tileSize = 16

func platformerSheets() []pixel.Sheet {
	const template = "platformer"
	return []pixel.Sheet{
		sheet(template, "beetle", 2, 1, beetle),
		sheet(template, "star", 6, 1, star),
		sheet(template, "rocket", 2, 1, rocket),
		sheet(template, "dust", 4, 1, puff),
		sheet(template, "tiles", 16, 3, moonTile),
		sheet(template, "hills", 1, 1, hills),
		sheet(template, "planet", 1, 1, planet),
	}
}

var beetleShell = pixel.Grid(`
	....xyyx......
	..xyuyxxxw....
	.xyyxxwxxww...
	.xxxxxwxxww55.
	wxxwxxwwwwv5W#
	wwwwwwvwwvv455
	.vvvvvvvvv.33.`)

var beetleLegs = pixel.Strip(`
	.4..4..4... ..4..4..4..
	3..3..3.... ...3..3..3.`)

func beetle(frame, _ int) *pixel.Canvas {
	return pixel.New(16, 12).Draw(beetleLegs[frame], 2, 9).Draw(beetleShell, 1, 2).Outline(pixel.Ink)
}

var starShape = pixel.Grid(`
	.....u.....
	....uWt....
	....uut....
	uuuuuutttts
	.uWuutttts.
	..ututtts..
	...tttts...
	..tttsssr..
	..tts.ssr..
	.ts.....rr.`)

func star(frame, _ int) *pixel.Canvas {
	width := [...]int{11, 11, 7, 3, 7, 11}[frame]
	return pixel.New(13, 12).Center(starShape.Resize(width, starShape.H)).Outline(pixel.Ink)
}

func rocket(frame, _ int) *pixel.Canvas {
	c := pixel.Radial(28, 48, func(dx, dy float64) pixel.Color {
		hull := 8 * math.Sqrt(max(0, 1-(dy-3)*(dy-3)/(26*26)))
		tone := 0.85 - math.Abs(dx+hull/3)/(hull*1.7+0.1)
		switch {
		case dy > 8 && math.Abs(dx) > hull-1 && math.Abs(dx) < min(12.5, dy*0.9-1) && dy < 14+math.Abs(dx)*0.75:
			return pixel.Red.At(0.55 - dx/50)
		case math.Abs(dx) > hull || dy > 18:
			return pixel.Clear
		case dy < -13 || dy > 7 && dy < 10:
			return pixel.Red.At(tone * 0.9)
		}
		return pixel.Chrome.At(tone + 0.1)
	})
	return c.Draw(ball(10, pixel.Plasma).Lit(frame-1), 9, 16).Outline(pixel.Ink)
}

// moonTile has two rows of rock for each set of neighbours, and then a ledge and the two slopes.
func moonTile(column, row int) *pixel.Canvas {
	const above, right, below, left = 1, 2, 4, 8
	switch {
	case row < 2:
		surface := -tileSize * (column & above) // far up, if it is covered
		c := rock(column+16*row, func(int) int { return surface })
		if column&left == 0 {
			c.Light(0, 0, 1, tileSize, 1)
		}
		if column&right == 0 {
			c.Light(tileSize-2, 0, 2, tileSize, -1)
		}
		if column&below == 0 {
			c.Light(0, tileSize-2, tileSize, 2, -1)
		}
		return c
	case column == 0:
		return pixel.New(tileSize, tileSize).Draw(ledge, 0, 0)
	case column == 1:
		return rock(40, func(x int) int { return tileSize - 1 - x })
	case column == 2:
		return rock(41, func(x int) int { return x })
	}
	return pixel.New(tileSize, tileSize)
}

var ledge = pixel.Grid(`
	6666666666666665
	5tt44tt44tt44tt3
	3s33ss33ss33ss32
	################
	.32#.........32#
	..32#.......32#.
	...##.......##..`)

// rock lies below a surface, which is overgrown.
func rock(seed int, surface func(x int) int) *pixel.Canvas {
	return pixel.New(tileSize, tileSize).Map(func(x, y int, _ pixel.Color) pixel.Color {
		depth, moss := y-surface(x), 3+int(2.5*pixel.Hash(seed, x/2))
		grain := pixel.Hash(seed, (x+y/2%2*2)/3, y/2)
		switch {
		case depth < 0:
			return pixel.Clear
		case depth < moss:
			return pixel.Teal4.Lit(-(depth + 1) / 2)
		case depth == moss || grain < 0.1:
			return pixel.Dusk1
		case grain > 0.92:
			return pixel.Dusk3
		}
		return pixel.Dusk2
	})
}

func hills(int, int) *pixel.Canvas {
	const width, height = 320, 240
	ridge := pixel.Noise{Seed: 7, Period: 5}
	top := func(x int) float64 { return 110 * ridge.Fractal(float64(x)*5/width, 0, 3) }
	return pixel.NewWrapping(width, height).Map(func(x, y int, _ pixel.Color) pixel.Color {
		depth := float64(y) - top(x)
		if depth < 0 {
			return pixel.Clear
		}
		sunward := (top(x-3) - top(x+3)) * max(0, 1-depth/24) / 12
		return pixel.Ramp{pixel.Steel0, pixel.Steel1, pixel.Steel2}.Dither(0.6+sunward-depth/150, 0.7, x, y)
	})
}

func planet(int, int) *pixel.Canvas {
	const size, radius = 84, 41
	clouds := pixel.Noise{Seed: 3}
	shades := pixel.Ramp{pixel.Dusk0, pixel.Dusk1, pixel.Sky0, pixel.Teal2, pixel.Teal3}
	return pixel.Radial(size, size, func(dx, dy float64) pixel.Color {
		if math.Hypot(dx, dy) > radius {
			return pixel.Clear
		}
		light := 1 - math.Hypot(dx+18, dy+20)/62
		return shades.Dither(light*(0.55+0.8*clouds.Fractal(dx/30, dy/7+dx/40, 3)), 0.8, int(dx+size), int(dy+size))
	})
}
