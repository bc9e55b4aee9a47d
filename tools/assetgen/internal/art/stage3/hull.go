package stage3

import (
	"slices"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

// How deep the armour reaches from the deck and from the keel, and the trench of bare machinery inside each.
const strakeDepth, trenchDepth = 50, 26

// hull draws the whole ship, stern at the left.
func hull() *pixel.Canvas {
	m := relief.New(hullWidth, hullHeight)
	innards := relief.New(243, 126)
	innards.Machinery(relief.Box(-9, -9, 261, 144, 0), iron[:4], 3)
	for _, b := range []body{aft, fore} {
		from, to := b.span()
		for x := from; x < to; x++ {
			for y, end := b.top.at(x), b.bottom.at(x); y < end; y++ {
				m.Set(x, y, max(pixel.Ink, innards.At(x%innards.W, y%innards.H)))
			}
		}
		pipes(m, b)
		belt(m, b)
		strakes(m, b)
		waterline(m, b)
	}
	landmarks(m)
	weather(m)
	for _, b := range []body{aft, fore} {
		rails(m, b)
	}
	return flightDeck().Draw(m.Done(), 0, 0)
}

// A slab of armour covers the pixels for which across, which runs from 0 at its top to 1, says so.
type slab struct {
	from, to int
	ramp     pixel.Ramp
	tone     float64
	course   int // the height of its panels
	across   func(x, y int) (float64, bool)
}

// lay shades a slab, with its bevel, its shadow, and the seams and rivets of its panels.
func (s slab) lay(m relief.Model) {
	holds := func(x, y int) bool {
		_, in := s.across(x, y)
		return in
	}
	width := s.course + 6 + int(30*pixel.Hash(s.from))
	for x := s.from; x < s.to; x++ {
		for y := range m.H {
			across, in := s.across(x, y)
			if !in {
				if m.At(x, y) != pixel.Clear && holds(x-1, y-1) {
					m.Set(x, y, pixel.Void)
				} else if m.At(x, y) != pixel.Clear && holds(x-2, y-4) {
					m.Light(x, y, 1, 1, -1)
				}
				continue
			}
			u, v := x+y/s.course*17, y%s.course
			tone := s.tone + 0.24*(0.5-across) + 0.07*(pixel.Hash(u/width, y/s.course)-0.5)
			color := s.ramp.Dither(tone, 0.35, x, y)
			switch {
			case !holds(x, y-1) || !holds(x-1, y):
				color = s.ramp.At(tone + 0.3)
			case !holds(x, y+2) || !holds(x+1, y), u%width == 0 || v == 0:
				color = color.Lit(-1)
			case (u%width == 3 || u%width == width-3) && v%7 == 4, v == 1 && u%width < width/2:
				color = color.Lit(1)
			}
			m.Set(x, y, color)
		}
	}
}

// strakes plates the deck and the keel, with raked joints and uneven lengths.
func strakes(m relief.Model, b body) {
	from, to := b.span()
	for side, tone := range []float64{0.47, 0.42} {
		for left := from - 30; left < to; {
			length := int(pixel.Between(80, 190, left, side))
			depth := strakeDepth + 8*int(pixel.Between(-1.5, 1.9, left, side, 1))
			slab{left - 30, left + length + 30, armour, tone, 22, func(x, y int) (float64, bool) {
				d := []int{y - b.top.at(x), b.bottom.at(x) - 1 - y}[side]
				u := x - left + (d-25)/2
				in := d >= 0 && d < depth-max(0, 8-u, u-length+10) && u >= 0 && u < length-2 && b.holds(x, y)
				across := float64(d) / float64(depth)
				return []float64{across, 1 - across}[side], in
			}}.lay(m)
			if x := left + length/2; b.holds(x-24, b.top.at(x)+40) && b.holds(x+30, b.top.at(x)+40) {
				y := []int{b.top.at(x) + 20, b.bottom.at(x) - 38}[side]
				if edge := []profile{b.top, b.bottom}[side]; edge.at(x-24) == edge.at(x+30) {
					fitting(m, x-20, y, int(pixel.Between(0, 4, left)))
				}
			}
			left += length
		}
	}
}

// waterline paints a band of red lead along the keel.
func waterline(m relief.Model, b body) {
	from, to := b.span()
	for x := from; x < to; x++ {
		for y := b.bottom.at(x) - 17; y < b.bottom.at(x)-9; y++ {
			if i := slices.Index(armour[:5], m.At(x, y)); i >= 0 {
				m.Set(x, y, oxide[i])
			}
		}
	}
}

// belt is the broad armour amidships, between the two trenches.
func belt(m relief.Model, b body) {
	from, to := b.span()
	for left := from - 40; left < to; left += 210 {
		slab{left - 100, left + 310, iron, 0.36, 62, func(x, y int) (float64, bool) {
			top, bottom := b.top.at(x)+strakeDepth+trenchDepth, b.bottom.at(x)-strakeDepth-trenchDepth
			u := x - left + max(y-190, 190-y)/3
			return float64(y-top) / float64(max(1, bottom-top)), y >= top && y < bottom && u >= 0 && u < 206 && b.holds(x, y)
		}}.lay(m)
	}
	for x := from + 8; x < to-8; x += 7 {
		top, bottom := b.top.at(x)+strakeDepth+trenchDepth+8, b.bottom.at(x)-strakeDepth-trenchDepth-12
		for row, y := range []int{top, top + 7, bottom} {
			if bottom-top > 20 && pixel.Hash(x/63, row) > 0.35 {
				m.Rect(x-1, y-1, 5, 4, pixel.Ink)
				m.Rect(x, y, 3, 2, pixel.Ramp{pixel.Rust0, pixel.Rust2, pixel.Amber0, pixel.Amber1}.At(pixel.Hash(x, row)))
			}
		}
	}
}

// pipes run the length of each trench.
func pipes(m relief.Model, b body) {
	from, to := b.span()
	copper := []pixel.Color{
		pixel.Ink, pixel.Rust2, pixel.Rust3, pixel.Rust2, pixel.Rust1, pixel.Rust1, pixel.Rust0, pixel.Void,
	}
	steel := []pixel.Color{pixel.Ink, pixel.Steel3, pixel.Steel2, pixel.Steel1, pixel.Void}
	for x := from; x < to; x++ {
		run := func(top int, shades []pixel.Color) {
			for i, color := range shades {
				if b.holds(x, top+i) {
					m.Set(x, top+i, color.Lit(map[int]int{0: -2, 1: 1, 2: 1, 3: -2}[x%44]))
				}
			}
		}
		run(b.top.at(x)+strakeDepth+10, copper)
		run(b.bottom.at(x)-strakeDepth-18, steel)
		run(b.bottom.at(x)-strakeDepth-13, steel)
	}
}

// rails edge all that is solid with a bright line, so that it reads against the sky and the flight deck alike.
func rails(m relief.Model, b body) {
	from, to := b.span()
	deck := []pixel.Color{pixel.Rock4, pixel.Rust3, pixel.Rock2, pixel.Rock2, pixel.Rock1, pixel.Rock1, pixel.Ink}
	keel := []pixel.Color{pixel.Rust3, pixel.Rock2, pixel.Rock1, pixel.Rock1, pixel.Rock2, pixel.Rock3, pixel.Ink}
	for x := from; x < to; x++ {
		top, bottom := b.top.at(x), b.bottom.at(x)-1
		for i := range deck {
			notch := 0
			if x%12 < 2 && i > 1 && i < 5 {
				notch = -2
			}
			m.Set(x, top+i, deck[i].Lit(notch))
			m.Set(x, bottom-i, keel[i].Lit(notch))
		}
		if x%96 == 50 {
			m.Draw(pixel.Grid("#### #ut# #sr# ####"), x-4, top+2).Draw(pixel.Grid("#### #yx# #xw# ####"), x-4, bottom-5)
		}
	}
}

// weather streaks the hull with soot, blown aft.
func weather(m relief.Model) {
	noise := pixel.Noise{Seed: 31}
	for i := range m.W * m.H {
		x, y := i%m.W, i/m.W
		if old := m.At(x, y); old > pixel.Ink {
			soot := 0.6*noise.At(float64(x)/90, float64(y)/30) + 0.4*noise.At(float64(x)/34, float64(y)/2.5)
			if soot > 0.73+0.1*pixel.Bayer(x, y) {
				m.Set(x, y, old.Lit(-1))
			}
		}
	}
}
