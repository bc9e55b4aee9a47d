package derelict

import (
	"fmt"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

// theme is a deck's materials.
type theme struct {
	floor, wall pixel.Color // their middle tones
	trim, glow  pixel.Ramp
	growth      pixel.Ramp // what has spread over it
	overgrown   float64
}

// capHeight is how much of a wall's top shows above its face.
const capHeight = 8

// decks draws the sheets whose rows mods/derelict/lib/tiles.lua names: wall tops, wall faces, floors, and fittings.
func decks() (sheets []pixel.Sheet) {
	for i, t := range []theme{
		{pixel.Steel2, pixel.Steel3, pixel.Sky, pixel.Plasma, pixel.Rust[1:4], 0},
		{pixel.Rock1, pixel.Rock3, pixel.Red, pixel.Amber, pixel.Red[:3], 0.03},
		{
			pixel.Teal1, pixel.Teal3, pixel.Bone, pixel.Green,
			pixel.Ramp{pixel.Teal0, pixel.Green0, pixel.Green0, pixel.Green1}, 0.12,
		},
		{pixel.Steel2, pixel.Rust2, pixel.Amber, pixel.Fire, pixel.Rust[:3], 0.05},
		{
			pixel.Dusk2, pixel.Dusk3, pixel.Orchid, pixel.Hostile,
			pixel.Ramp{pixel.Dusk0, pixel.Pink0, pixel.Pink0, pixel.Pink1}, 0.16,
		},
	} {
		sheets = append(sheets, pixel.Sheet{
			Path: fmt.Sprintf("mods/derelict/sprites/deck%d.png", i+1), Frames: 16, Rows: 4,
			Cell: func(column, row int) *pixel.Canvas {
				return [...]func(int) relief.Model{t.top, t.face, t.ground, t.fitting}[row](column).Canvas
			},
		})
	}
	return sheets
}

// slab draws a bevelled rectangle.
func slab(m relief.Model, x, y, w, h int, color pixel.Color) {
	m.Rect(x, y, w, h, color.Lit(-1))
	m.Rect(x, y, w-1, h-1, color.Lit(1))
	m.Rect(x+1, y+1, w-2, h-2, color)
}

// overgrow covers more of a tile the higher the amount, and keeps off its edges, where it would be cut.
func (t theme) overgrow(m relief.Model, amount float64, seed int) {
	noise := pixel.Noise{Seed: seed}
	patch := relief.Shape(func(x, y float64) float64 {
		return 12 * (0.78 - amount - t.overgrown - noise.Fractal(x/6, y/6, 2) + max(0, relief.Disc(12, 12, 7)(x, y)/16))
	})
	m.Each(patch, func(x, y int, depth float64) {
		m.Set(x, y, t.growth.Dither(0.25+depth/5+0.25*(patch(float64(x)-1, float64(y)-1)+depth), 0.7, x, y))
	})
}

// top is a wall from above, with a conduit that joins those of the walls beside it.
func (t theme) top(neighbours int) relief.Model {
	m := relief.New(cell, cell)
	m.Rect(0, 0, cell, cell, t.wall.Lit(-1))
	slab(m, 7, 7, 10, 10, t.wall.Lit(-1))
	for side, band := range [4][4]int{{0, 0, cell, 1}, {cell - 1, 0, 1, cell}, {0, cell - 1, cell, 1}, {0, 0, 1, cell}} {
		dx, dy := [4]int{0, -1, 0, 1}[side], [4]int{1, 0, -1, 0}[side]
		if neighbours>>side&1 == 1 {
			pipe := relief.Rod(12, 12, float64(12-20*dx), float64(12-20*dy), 2)
			m.Round(pipe, pixel.Ramp{t.wall.Lit(-3), t.wall.Lit(-2), t.wall.Lit(-1), t.wall}, 2)
			continue
		}
		for depth, color := range []pixel.Color{pixel.Ink, t.wall.Lit(1), t.wall, t.wall, t.wall.Lit(-2)} {
			for i := range cell {
				x, y := band[0]+depth*dx+i*min(1, band[2]-1), band[1]+depth*dy+i*min(1, band[3]-1)
				if m.At(x, y) != pixel.Ink {
					m.Set(x, y, color)
				}
			}
		}
	}
	slab(m, 9, 9, 6, 6, t.wall)
	m.Rivet(11, 11)
	return m
}

func (t theme) face(variant int) relief.Model {
	m := relief.New(cell, cell)
	m.Rect(0, 0, cell, capHeight, t.wall.Lit(-1))
	m.Rect(0, 0, cell, 1, pixel.Ink)
	m.Rect(0, 1, cell, 1, t.wall)
	m.Rect(0, capHeight-3, cell, 2, t.wall.Lit(1))
	m.Rect(0, capHeight-1, cell, 1, t.wall.Lit(-2))
	slab(m, 0, capHeight, cell, cell-capHeight, t.wall)
	m.Rect(0, 18, cell, 2, t.trim.At(0.45))
	m.Rect(0, 21, cell, 2, t.wall.Lit(-2))
	m.Rect(0, 23, cell, 1, pixel.Ink)
	switch variant {
	case 0:
		m.Rivet(2, 10)
		m.Rivet(20, 10)
		m.Groove(11, 9, 11, 17)
	case 1:
		m.Vent(4, 11, 8, 5)
	case 2:
		m.Pillar(relief.Box(5, 7, 4, 15, 0), pixel.Steel)
		m.Pillar(relief.Box(11, 7, 3, 15, 0), t.trim[:5])
		slab(m, 4, 13, 11, 3, pixel.Steel3)
	case 3:
		m.Recess(relief.Box(4, 10, 16, 7, 0), pixel.Ink)
		for line, length := range []int{9, 5, 12} {
			m.Rect(6, 11+2*line, length, 1, t.glow.At(0.6))
		}
	case 4:
		m.Plate(relief.Box(3, 9, 18, 11, 3), pixel.Chrome, 0.5)
		m.Fill(relief.Box(5, 11, 14, 7, 2), pixel.Dusk0)
		m.Draw(pixel.Grid(`.W.......... .......l.... ....4.....6. ..........NO ........NOOO`), 6, 12)
	case 5:
		m.Recess(relief.Box(4, 11, 16, 4, 1), pixel.Ink)
		m.Glow(relief.Box(5, 12, 14, 2, 0), t.glow[2:], 1)
	case 6:
		m.Recess(relief.Oval(12, 15, 7, 5).Ragged(2, 3, 1), pixel.Void)
		limb(m, pixel.Red2, 8, 12, 10, 18, 9, 22)
		limb(m, pixel.Amber2, 15, 12, 13, 16, 16, 20)
	default:
		t.overgrow(m, 0.35, 9)
	}
	return m
}

func (t theme) ground(variant int) relief.Model {
	m := relief.New(cell, cell)
	m.Rect(0, 0, cell, cell, t.floor.Lit(-1))
	m.Rect(0, 0, cell-1, cell-1, t.floor)
	m.Light(1, 0, 5, 1, 1)
	m.Light(0, 0, 1, 6, 1)
	for i := range 9 {
		m.Light(int(pixel.Between(2, 20, variant, i)), int(pixel.Between(2, 21, i, variant, 1)), 1+i%2, 1, -1)
	}
	for _, at := range [][2]int{{2, 2}, {19, 2}, {2, 19}, {19, 19}} {
		m.Rivet(at[0], at[1])
	}
	switch variant {
	case 1:
		m.Light(11, 0, 1, cell-1, -1)
		m.Light(0, 11, cell-1, 1, -1)
	case 2:
		m.Recess(relief.Box(5, 5, 13, 13, 1), t.floor.Lit(-2))
		for y := 7; y < 17; y += 2 {
			m.Rect(6, y, 11, 1, t.floor)
		}
	case 3:
		for i := range 16 {
			m.Light(4+i%4*4+i/4%2, 5+i/4*4, 2, 1, 1)
			m.Light(5+i%4*4+i/4%2, 6+i/4*4, 2, 1, -1)
		}
	case 4:
		limb(m, t.floor.Lit(-1), 4, 6, 10, 10, 11, 15, 18, 18)
	case 5, 6, 7:
		t.overgrow(m, 0.06*float64(variant-3), variant)
	case 8, 9:
		m.Recess(relief.Box(2, 2, 19, 19, 0), t.floor.Lit(-2))
		for i := 4; i < 20; i += 3 {
			m.Rect(3, i, 17, 1, t.floor.Lit(-1))
			m.Rect(i, 3, 1, 17, t.floor)
		}
	}
	if variant == 8 || variant == 10 {
		m.Light(0, 0, cell, 5, -1)
		m.Light(0, 0, cell, 2, -1)
	}
	return m
}

func (t theme) fitting(which int) relief.Model {
	m := t.ground(0)
	switch which {
	case 0, 2: // a door that faces the viewer
		if which == 0 {
			slab(m, 2, 4, 10, 20, pixel.Steel4)
			slab(m, 12, 4, 10, 20, pixel.Steel4)
			stripes(m, 3, 16, 18, 4)
			m.Recess(relief.Box(7, 8, 10, 4, 1), pixel.Sky0)
			m.Rect(11, 4, 1, 20, pixel.Ink)
		}
		slab(m, 0, 0, 3, cell, t.wall.Lit(1))
		slab(m, 21, 0, 3, cell, t.wall.Lit(1))
		slab(m, 0, 0, cell, 5, t.wall)
		m.Rect(9, 2, 6, 1, [...]pixel.Color{pixel.Red3, 2: pixel.Green2}[which])
	case 1, 3: // and one that is edge on
		m.Recess(relief.Box(9, 0, 6, cell, 0), t.floor.Lit(-2))
		if which == 1 {
			m.Light(18, 0, 3, cell, -1)
			slab(m, 6, 0, 12, cell, pixel.Steel4)
			stripes(m, 9, 2, 6, 20)
			m.Rect(6, 11, 12, 1, pixel.Ink)
		}
		for _, y := range []int{0, 20} {
			slab(m, 4, y, 16, 4, t.wall)
			m.Rect(10, y+1, 4, 2, [...]pixel.Color{1: pixel.Red3, 3: pixel.Green2}[which])
		}
	case 4, 5, 6:
		m.Light(4, 18, 20, 6, -1)
		m.Draw(t.furniture(which-4), 0, 0)
	}
	return m
}

func stripes(m relief.Model, x, y, w, h int) {
	m.Each(relief.Box(float64(x), float64(y), float64(w), float64(h), 0), func(x, y int, _ float64) {
		m.Set(x, y, [2]pixel.Color{pixel.Amber1, pixel.Steel0}[(x+y)/3%2])
	})
}

// furniture is a crate, a console or a tank.
func (t theme) furniture(which int) *pixel.Canvas {
	m := relief.New(cell, cell)
	switch which {
	case 0:
		slab(m, 2, 2, 19, 8, pixel.Rock3)
		slab(m, 2, 10, 19, 12, pixel.Rock2)
		for _, x := range []int{5, 16} {
			m.Rect(x, 2, 2, 8, t.trim.At(0.55))
			m.Rect(x, 10, 2, 12, t.trim.At(0.4))
		}
		m.Recess(relief.Box(9, 13, 5, 3, 0), pixel.Rock0)
	case 1:
		slab(m, 2, 13, 20, 9, pixel.Steel2)
		m.Plate(relief.Box(3, 2, 18, 11, 1), pixel.Steel, 0.55)
		m.Recess(relief.Box(5, 4, 14, 7, 0), pixel.Teal0)
		limb(m, t.glow.At(0.8), 6, 8, 10, 8, 12, 5, 14, 9, 17, 7)
		slab(m, 2, 13, 20, 4, pixel.Steel4)
		m.Draw(pixel.Grid(`x.t.h..1.1.1.1.1`), 4, 14)
	default:
		m.Pillar(relief.Box(5, 4, 14, 15, 0), pixel.Green[:4])
		m.Draw(pixel.Grid(`..aa...h .aaaa... .aaba... ..aaa.h. .a.aa... ...a.... ..a.....`), 8, 8)
		m.Rect(7, 7, 1, 9, pixel.Green3)
		m.Pillar(relief.Box(4, 1, 16, 5, 1), pixel.Steel)
		m.Pillar(relief.Box(3, 17, 18, 5, 1), pixel.Steel)
	}
	return m.Done()
}
