package starter

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
)

func twinStickSheets() []pixel.Sheet {
	const template = "twin-stick"
	return []pixel.Sheet{
		sheet(template, "rover", 2, 1, rover),
		sheet(template, "gun", 1, 1, gun),
		sheet(template, "mite", 4, 1, mite),
		sheet(template, "pod", 4, 1, pod),
		sheet(template, "lamp", 4, 1, lamp),
		sheet(template, "bolt", 1, 1, bolt),
		sheet(template, "orb", 2, 1, func(frame, _ int) *pixel.Canvas { return glow(9, frame) }),
		sheet(template, "spark", 4, 1, puff),
		sheet(template, "tiles", 16, 2, deckTile),
	}
}

// rover is grey, so that a tint gives each player a colour.
func rover(frame, _ int) *pixel.Canvas {
	c := pixel.New(22, 22)
	for _, corner := range [...][2]int{{0, 0}, {14, 0}, {0, 14}, {14, 14}} {
		c.Draw(ball(8, pixel.Steel).Lit(-frame), corner[0], corner[1])
	}
	return c.Center(ball(18, pixel.Chrome))
}

// gun turns about its centre, which is that of its dome.
func gun(int, int) *pixel.Canvas {
	barrel := pixel.Grid(`
		66665566W
		55554455m
		33332233l
		222211223`)
	return pixel.New(28, 12).Draw(barrel, 18, 4).Outline(pixel.Ink).Center(ball(10, pixel.Steel))
}

// legged draws limbs that swing, around a body.
func legged(size, limbs, frame int, color pixel.Color, body *pixel.Canvas) *pixel.Canvas {
	c, middle := pixel.New(size, size), float64(size-1)/2
	for limb := range limbs {
		angle := pixel.Phase(2*limb+1, 2*limbs) + 0.22*math.Sin(pixel.Phase(frame+2*limb, 4))
		c.Line(middle, middle, middle+(middle-1)*math.Cos(angle), middle+(middle-1)*math.Sin(angle), color)
	}
	return c.Outline(pixel.Ink).Center(body)
}

func mite(frame, _ int) *pixel.Canvas {
	eyes := pixel.Grid(`u.u t.t`)
	return legged(20, 6, frame, pixel.Red3, ball(14, pixel.Red)).Draw(eyes, 8, 10)
}

func pod(frame, _ int) *pixel.Canvas {
	return legged(28, 8, frame, pixel.Green2, ball(22, pixel.Green)).Center(glow(10, frame/2))
}

func lamp(frame, _ int) *pixel.Canvas {
	housing := ball(26, pixel.Amber).Center(ball(18, pixel.Gunmetal))
	return legged(36, 4, frame, pixel.Amber1, housing).Center(glow(12, frame%2))
}

// glow has a light core and a dark rim, as all that hurts does.
func glow(size, pulse int) *pixel.Canvas {
	radius := float64(size)/2 - 1
	return pixel.Radial(size, size, func(dx, dy float64) pixel.Color {
		if math.Hypot(dx, dy) > radius {
			return pixel.Clear
		}
		return pixel.Hostile.At(1.15 + 0.15*float64(pulse) - math.Hypot(dx, dy)/radius)
	}).Outline(pixel.Ink)
}

func bolt(int, int) *pixel.Canvas {
	return pixel.Grid(`
		...jkkllm.
		jkllmmWWWm
		...jkkllm.`)
}

// deckTile has a row of walls for each set of neighbours, and then one of floor.
func deckTile(column, row int) *pixel.Canvas {
	const above, right, below, left = 1, 2, 4, 8
	c := pixel.New(tileSize, tileSize)
	if row == 1 {
		c.Rect(0, 0, tileSize, tileSize, pixel.Steel0)
		c.Rect(0, 0, tileSize, 1, pixel.Teal0)
		c.Rect(0, 0, 1, tileSize, pixel.Teal0)
		c.Rect(0, 0, 1, 1, pixel.Teal2)
		c.Rect(7, 8, 3, 1, pixel.Ink)
		c.Rect(7, 9, 3, 1, pixel.Steel1)
		return c
	}
	c.Rect(0, 0, tileSize, tileSize, pixel.Steel2)
	c.Draw(pixel.Grid(`111111 1cccc3 1cddc3 1cddc3 1cccc3 133333`), 5, 4)
	if column&above == 0 {
		c.Light(0, 0, tileSize, 1, 2)
	}
	if column&left == 0 {
		c.Light(0, 0, 1, tileSize, 1)
	}
	if column&right == 0 {
		c.Light(tileSize-1, 0, 1, tileSize, -1)
	}
	if column&below == 0 {
		c.Light(0, tileSize-4, tileSize, 4, -1)
	}
	return c
}
