package stage4

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/solid"
)

// eye is the hot glass ball that marks a thing as alive. Its throb runs from -1 to 1.
func eye(m relief.Model, x, y, r, throb float64) {
	m.Fill(relief.Disc(x, y, r+1), pixel.Rust0)
	m.Glow(relief.Disc(x, y, r), pixel.Fire[1:6], r*(1.15-0.25*throb))
	m.Plot(x-r/2, y-r/2, pixel.White)
}

// flurry is a snowflake that turns by one arm in a loop.
func flurry(frame int) *pixel.Canvas {
	m := relief.New(26, 26)
	for i := range 6 {
		arm := relief.Poly(15, 12, 20.5, 10.2, 25.4, 13, 20.5, 15.8, 15, 14)
		angle := pixel.Phase(6*i-frame, 36)
		lit := math.Cos(angle + 2.3)
		m.Fill(arm.Turn(13, 13, angle), quartz.At(0.58+0.17*lit))
		m.Fill(arm.And(relief.Box(0, 0, 26, 13, 0)).Turn(13, 13, angle), quartz.At(0.82+0.17*lit))
	}
	m.Ball(13, 13, 5.4, garnet[:5])
	eye(m, 13, 13, 2.6, math.Sin(pixel.Phase(frame, 6)))
	return m.Done()
}

// geode is a stone egg, with fire in the seam at which it will part.
func geode(frame int) *pixel.Canvas {
	m := relief.Model{Canvas: cut(38, 34, pixel.Bone, lump(18, 15.5, 30, 4).at(19, 17, 0))}
	gape := []float64{1.2, 1.8, 2.4, 1.8}[frame]
	for x := range m.W {
		middle := 14.5 + math.Abs(float64(x%8-4))
		width := gape * (1.5 - float64(x)/38)
		for y := range m.H {
			switch off := math.Abs(float64(y) + 0.5 - middle); {
			case m.At(x, y) == pixel.Clear:
			case off < width:
				m.Set(x, y, pixel.Fire[1:6].At((width-off)/2.6))
			case off < width+1:
				m.Set(x, y, pixel.Rust0)
			}
		}
	}
	m.Stack(relief.Model{Canvas: cut(38, 34, quartz,
		spire(7, 2.4, 4, 6).turned(0.3, -1).at(27, 7, 0), spire(6, 2, 4, 6).turned(0.3, 0.9).at(28, 27, 0))})
	return m.Done()
}

// geodeHalf is the lower half, with its garnets bared.
func geodeHalf(frame int) *pixel.Canvas {
	var teeth []gem
	for i, reach := range []float64{8, 11, 14, 11, 8} {
		lean := float64(i - 2)
		tooth := spire(reach, 2.6, 6, 6).turned(pixel.Phase(frame, 24), math.Pi/2+0.25*lean)
		teeth = append(teeth, tooth.at(17+5*lean, 15, -math.Abs(lean)))
	}
	m := relief.Model{Canvas: cut(34, 30, garnet[1:], teeth...)}
	m.Fill(relief.Box(0, 19, 34, 11, 0), pixel.Clear)
	bowl := cut(34, 30, pixel.Bone, lump(16, 14, 30, 4).at(17, 15, 0)).Map(func(x, y int, old pixel.Color) pixel.Color {
		switch lip := 14 + max(x%6, 6-x%6)/2; {
		case y < lip:
			return pixel.Clear
		case y == lip:
			return old.Lit(2)
		}
		return old
	})
	m.Stack(relief.Model{Canvas: bowl})
	glint(m.Canvas, []int{17, 11, 23, 16}[frame], []int{4, 8, 8, 10}[frame], 1, pixel.White)
	return m.Done()
}

// prism is a tall diamond that spins in a brass girdle.
func prism(frame int) *pixel.Canvas {
	crystal := spire(23, 9, 21, 4).turned(pixel.Phase(frame, 24)+0.1, math.Pi/2).at(15, 23, 0)
	m := relief.Model{Canvas: cut(30, 46, quartz[1:], crystal)}
	m.Round(relief.Oval(15, 22, 14, 5.5).Minus(relief.Oval(15, 19.5, 12, 4)).And(relief.Box(0, 20, 30, 9, 0)), brass, 2)
	m.Ball(15, 24, 6, brass)
	eye(m, 15, 24, 3.4, math.Sin(pixel.Phase(frame, 6)))
	return m.Done()
}

// weaver is a spider with a block of ice for an abdomen. It points right.
func weaver(frame int) *pixel.Canvas {
	const axis = 19
	m := relief.New(42, 2*axis)
	for i, reach := range []float64{-13, -4, 6, 14} {
		step := 2.6 * math.Sin(pixel.Phase(frame, 6)+2.2*float64(i))
		kneeX, footX, footY := 24+0.6*reach+step/2, 24+1.1*reach+step, 2+math.Abs(reach)/3.5
		m.Fill(relief.Rod(24, axis-2, kneeX, 9, 1.2).Mirror(axis), pixel.Red1)
		m.Fill(relief.Rod(kneeX, 9, footX, footY, 0.75).Mirror(axis), pixel.Rock4)
		m.Fill(relief.Disc(kneeX, 9, 1.4).Mirror(axis), pixel.Red3)
	}
	bit := spire(11, 6.5, 7, 6).turned(pixel.Phase(frame, 36), 0).at(11, axis, 0)
	m.Stack(relief.Model{Canvas: cut(42, 2*axis, pixel.Chrome, bit)})
	m.Plate(relief.Poly(32, 14, 38, 14, 41, 18, 33, 17).Mirror(axis), pixel.Bone, 0.75)
	m.Round(relief.Oval(25, axis, 8, 6.5), garnet, 5)
	m.Tube(relief.Box(17, 13, 3, 12, 0), brass)
	m.Ball(32, axis, 4, garnet)
	m.Fill(relief.Box(33, 16, 2, 2, 0).Mirror(axis), pixel.Amber3)
	return m.Done()
}

// icicle is a dart that stands in a brass socket.
func icicle(frame int) *pixel.Canvas {
	m := relief.Model{Canvas: cut(22, 44, quartz[1:],
		spire(32, 4.6, 28, 6).turned(0.3, math.Pi/2).at(11, 32, 4),
		spire(15, 2.4, 12, 6).turned(0.3, 1.25).at(7, 34, 0), spire(15, 2.4, 12, 6).turned(0.3, 1.89).at(15, 34, 0))}
	m.Pillar(relief.Poly(4, 33, 18, 33, 21, 43, 1, 43), brass)
	eye(m, 11, 35, 3.6, math.Sin(pixel.Phase(frame, 4)))
	glint(m.Canvas, 10, 6+6*frame, 1, pixel.White)
	return m.Done()
}

// socket sinks a toothed brass wheel with an eye into a rock.
func socket(m relief.Model, centre, r float64, frame, frames int) {
	m.Recess(relief.Disc(centre, centre, r+3), pixel.Rock0)
	for i := range 8 {
		tooth := relief.Box(centre+r-2, centre-2, 5, 4, 0)
		m.Plate(tooth.Turn(centre, centre, pixel.Phase(i*frames+frame, 8*frames)), brass, 0.66)
	}
	m.Round(relief.Disc(centre, centre, r), brass, 3)
	eye(m, centre, centre, r-4, math.Sin(pixel.Phase(frame, frames)))
	m.Fill(relief.Oval(centre-1, centre, 1.2, r-5.5), pixel.Red0)
}

// shepherd is a frosted rock with an engine in it.
func shepherd(frame int) *pixel.Canvas {
	var frost []gem
	for i, angle := range []float64{-2.3, -1.9, -0.6, -0.2, 1.2, 1.6, 2.7} {
		at := solid.Vec{X: 18}.Roll(angle)
		frost = append(frost, spire(12-3*float64(i%2), 3.2, 6, 6).turned(0.3, angle).at(30+at.X, 30+at.Y, 0))
	}
	m := relief.Model{Canvas: cut(60, 60, quartz, frost...)}
	m.Stack(relief.Model{Canvas: cut(60, 60, pixel.Bone[:5], lump(24, 24, 44, 2).at(30, 30, 0))})
	socket(m, 30, 10, frame, 6)
	return m.Done()
}

// orrery is a great shepherd, in two brass hoops that swing about it.
func orrery(frame int) *pixel.Canvas {
	const size, centre = 96, 48
	hoops := func(inFront bool) relief.Model {
		m := relief.New(size, size)
		for i, r := range []float64{38, 44} {
			swing := pixel.Phase(frame, 24) + 1.4*float64(i) + 0.13
			for step := range 240 {
				p := solid.Vec{X: r}.Roll(pixel.Phase(step, 240)).Pitch(swing).Roll(0.7 - 1.5*float64(i))
				if (p.Z > 0) == inFront {
					tone := 0.52 + 0.25*p.Unit().Dot(solid.Sun)
					m.Rect(centre+int(math.Round(p.X))-1, centre+int(math.Round(p.Y))-1, 3, 3, brass.At(tone))
				}
			}
		}
		return relief.Model{Canvas: m.Map(func(x, y int, old pixel.Color) pixel.Color {
			if m.At(x, y-1) == pixel.Clear || m.At(x-1, y) == pixel.Clear {
				return old.Lit(1)
			}
			return old
		})}
	}
	m := hoops(false)
	m.Stack(relief.Model{Canvas: cut(size, size, quartz[:6], lump(35, 35, 60, 6).at(centre, centre, 0))})
	socket(m, centre, 16, frame, 12)
	m.Stack(hoops(true))
	return m.Done()
}

// tumbling is a block of ice too hard to shoot, at some point in a turn.
func tumbling(size, seed int, spin float64) *pixel.Canvas {
	half := float64(size) / 2
	ice := lump(half-1.2, half-1.8, 20, seed).turned(spin, 0.7).at(half, half, 0)
	return cut(size, size, glacier[1:], ice).Outline(pixel.Ink)
}

func splinter(frame int) *pixel.Canvas {
	return cut(9, 9, quartz[2:], spire(4.5, 1.4, 4, 4).turned(0.6, pixel.Phase(frame, 12)).at(4.5, 4.5, 0))
}
