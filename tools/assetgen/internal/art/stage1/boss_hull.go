package stage1

import (
	"math"
	"slices"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

// The Harbourmaster's frame, and the middle of its eye socket. The hull is nearly symmetric about bossAxis.
const (
	bossWidth, bossHeight = 160, 192
	bossAxis              = bossHeight / 2
	socketX               = 40
)

func bossHull(frame int, broken bool) *pixel.Canvas {
	m := relief.New(bossWidth, bossHeight)
	bossInnards(m)
	if broken {
		bossFurnace(m, frame)
	}
	bossEngines(m)
	bossTower(m, frame)
	bossShell(m, frame, broken)
	bossCollar(m, frame, broken)
	return m.Done()
}

// bothSides calls draw for a row above the axis and for its twin below.
func bothSides(y float64, draw func(y float64)) {
	draw(y)
	draw(bossHeight - y)
}

func bossInnards(m relief.Model) {
	frame := relief.Poly(34, 97, 34, 50, 62, 26, 120, 26, 142, 48, 146, 97)
	m.Machinery(frame.Mirror(bossAxis), pixel.Gunmetal, 7)
	m.Truss(76, 176, 132, 176, 9, pixel.Rust)
	m.Pillar(relief.Box(92, 164, 8, 22, 1), pixel.Steel)
	m.Pillar(relief.Box(106, 160, 14, 30, 4), pixel.Bone)
	m.Paint(relief.Box(106, 180, 14, 3, 0), pixel.Bone, pixel.Red)
}

func bossEngines(m relief.Model) {
	bothSides(62, func(y float64) {
		m.Tube(relief.Poly(142, y-8, 158, y-12, 158, y+12, 142, y+8), pixel.Rust)
		m.Tube(relief.Box(108, y-15, 38, 30, 4), pixel.Steel)
		for _, x := range []float64{130, 137} {
			m.Tube(relief.Box(x, y-16, 4, 32, 1), pixel.Bone)
		}
		m.Groove(152, y-9, 152, y+8)
	})
	m.Tube(relief.Box(136, 88, 18, 16, 2), pixel.Gunmetal)
	m.Vent(143, 91, 5, 9)
}

func bossTower(m relief.Model, frame int) {
	m.Pillar(relief.Box(122, 3, 2, 22, 0), pixel.Steel)
	m.Pillar(relief.Box(128, 12, 2, 24, 0), pixel.Steel)
	m.Lamp(123, 3, 1.6, pixel.Red, frame == 0)
	m.Pillar(relief.Box(100, 14, 20, 18, 0), pixel.Steel)
	m.Tube(relief.Poly(88, 7, 94, 3, 116, 3, 121, 8, 121, 18, 95, 18), pixel.Bone)
	m.Fill(relief.Poly(90, 9, 114, 9, 114, 14, 93, 14), pixel.Ink)
	for i := range 5 {
		m.Rect(94+4*i, 10, 3, 3, pixel.Amber.At(0.5+0.4*pixel.Hash(i, frame)))
	}
}

// bossFurnace lights the gaps in the machinery, for the torn shell to show. It stays dimmer than the eye.
func bossFurnace(m relief.Model, frame int) {
	heat := pixel.Noise{Seed: frame}
	m.Each(bossWounds().Grow(4), func(x, y int, depth float64) {
		switch old := m.At(x, y); old {
		case pixel.Clear:
		case pixel.Void, pixel.Ink:
			m.Set(x, y, pixel.Fire[:5].At(min(depth, 7)/13+0.5*heat.At(float64(x)/5, float64(y)/5)-0.05))
		default:
			m.Set(x, y, pixel.Rust.At(float64(slices.Index(pixel.Steel, old)+1)/7))
		}
	})
}

func bossWounds() relief.Shape {
	return relief.Oval(104, 42, 19, 13).Or(relief.Oval(58, 46, 11, 9)).Or(relief.Oval(96, 101, 18, 13)).
		Or(relief.Oval(98, 146, 24, 12)).Or(relief.Disc(8, 66, 15)).Or(relief.Oval(52, 156, 12, 9)).Ragged(5, 6, 2)
}

// bossSpine adds the numbered barrel behind the eye.
func bossSpine(m relief.Model) {
	m.Tube(relief.Box(66, 84, 74, 24, 5), pixel.Bone)
	m.Paint(relief.Box(120, 84, 5, 24, 0).Or(relief.Box(127, 84, 2, 24, 0)), pixel.Bone, pixel.Red)
	m.Draw(pixel.Grid(`
		.FFFF...FFFFFF
		FF..FF......FF
		FF..FF.....FF.
		FF..FF....FF..
		FF..FF....FF..
		FF..FF...FF...
		##..##...##...
		.####....##...`), 100, 91)
	m.Groove(95, 85, 95, 106)
	m.Vent(82, 92, 5, 7)
}

// bossMandibles adds the two armoured jaws that once clasped ships, and the shoulders behind them.
func bossMandibles(m relief.Model, frame int) {
	shoulder := relief.Poly(70, 26, 84, 20, 112, 22, 130, 32, 136, 44, 120, 44, 110, 58, 76, 64)
	m.Tube(shoulder.Mirror(bossAxis), pixel.Teal[:5])
	jaw := relief.Poly(2, 72, 6, 58, 20, 42, 42, 30, 64, 24, 84, 26, 96, 42, 92, 62, 80, 72, 64, 66, 52, 58, 30, 58,
		16, 64, 9, 74)
	m.Round(jaw.Mirror(bossAxis), pixel.Teal, 13)
	tips := relief.Poly(0, 50, 12, 44, 24, 64, 10, 78, 0, 78).Mirror(bossAxis)
	m.Paint(tips, pixel.Teal, pixel.Amber)
	for y := 55.0; y < 72; y += 6 {
		m.Paint(relief.Rod(0, y-3, 20, y+3, 1.4).Mirror(bossAxis).And(tips), pixel.Amber, pixel.Gunmetal[:3])
	}
	for _, line := range [][4]float64{
		{14, 49, 22, 60}, {36, 34, 44, 44}, {44, 44, 44, 57}, {44, 44, 60, 44}, {60, 44, 72, 56}, {72, 56, 92, 56},
		{106, 23, 110, 36}, {110, 36, 102, 58}, {110, 36, 131, 36},
	} {
		m.Groove(line[0], line[1], line[2], line[3])
		m.Groove(line[0], bossHeight-1-line[1], line[2], bossHeight-1-line[3])
	}
	m.Corrode(pixel.Teal, 0.36, 5)
	bothSides(50, func(y float64) {
		m.Vent(49, int(y)-3, 5, 5)
		m.Vent(97, int(y)-2, 3, 4)
	})
	bothSides(62, func(y float64) {
		for i := range 3 {
			m.Lamp(70+6*float64(i), y, 1.6, pixel.Amber, (i+frame)%2 == 0)
		}
	})
	for _, p := range [][2]int{{24, 46}, {33, 39}, {40, 54}, {46, 35}, {55, 32}, {88, 52}, {115, 31}, {123, 33}} {
		m.Rivet(p[0], p[1])
		m.Rivet(p[0], bossHeight-1-p[1])
	}
}

// bossShell adds the armour, whole or torn, over the hoses and under the mounts.
func bossShell(m relief.Model, frame int, broken bool) {
	bothSides(80, func(y float64) {
		sag := (bossAxis - y) / 16
		m.Hose(pixel.Rust, 2.6, [6]float64{62, y - 4*sag, 92, y + 4*sag, 112, y - 12*sag})
	})
	shell := relief.New(bossWidth, bossHeight)
	bossSpine(shell)
	bossMandibles(shell, frame)
	if broken {
		shell.Shade(bossWounds().Grow(3), -1)
		shell.Shade(bossWounds().Grow(0.8), 2)
		shell.Fill(bossWounds(), pixel.Clear)
	}
	m.Stack(shell)

	bothSides(34, func(y float64) { bossMount(m, 76, y, 12) })
	bothSides(52, func(y float64) { bossMount(m, 32, y, 7) })
}

// bossMount is a bearing for an arm or a cannon.
func bossMount(m relief.Model, x, y, r float64) {
	m.Round(relief.Disc(x, y, r), pixel.Steel, 4)
	m.Recess(relief.Disc(x, y, r*0.62), pixel.Steel0)
	m.Ball(x, y, r*0.4, pixel.Rust)
}

// bossCollar is the docking ring that holds the eye.
func bossCollar(m relief.Model, frame int, broken bool) {
	const clamps = 8
	ring := relief.Disc(socketX, bossAxis, 31)
	m.Round(ring, pixel.Steel, 9)
	m.Recess(ring.Grow(-7), pixel.Steel1)
	m.Round(ring.Grow(-8).Rim(6), pixel.Bone, 3)
	lamps := pixel.Amber
	if broken {
		lamps = pixel.Red
	}
	for i := range clamps {
		angle := pixel.Phase(2*i+1, 2*clamps)
		m.Plate(relief.Box(socketX+22, bossAxis-4, 11, 8, 1).Turn(socketX, bossAxis, angle), pixel.Steel, 0.62)
		sin, cos := math.Sincos(angle)
		m.Lamp(socketX+28*cos, bossAxis+28*sin, 1.8, lamps, (i+frame)%2 == 0)
	}
	m.Recess(ring.Grow(-14), pixel.Rust0)
}
