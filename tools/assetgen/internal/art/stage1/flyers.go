package stage1

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/effects"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

var droneBody = pixel.Grid(`
	.....yttyy......
	...yttttyyyx....
	..yttyyyyyxxx...
	.y####yyxtutx#..
	y#eWed#xxstsw#54
	x#eeed#xxxxxw#65
	x#dedc#xx#w#w#32
	x#cdcb#xx#w#v#21
	.x####xwwwwvv#..
	..wxxxwwwvvvw...
	...vwwwwvvww....
	.....vwwww......`)

// droneWings holds the upper and the lower wing at three points of their beat.
var droneWings = [2][]*pixel.Canvas{
	pixel.Strip(`
		.....6uuWWuuuu...... .................... ....................
		..6WW5uuuuuuJJuu.... ....6uuWWuuuuu...... ....................
		......IIJJJJJJJJJu.. 6WW65uuuuuuJJJJuu... ....................
		.........IJJI#I#IJJu .....IIIJJJJI#I#JJJu ..6WWuuWWWuuuuuu....
		..........HIIIIIIHH. .........HIIIIIIIHH. 6554IJJJJJJJJ#J#JJuu
		...........#3442#... ...........#3442#... .......HHIIIIIIIIHH.`),
	pixel.Strip(`
		...........#2331#... ...........#2331#... .......JuuuuuuuuuJJ.
		..........uuuuuuuJJ. .........uuuuuuuuJJ. 6665JJJJJJJJJ#J#IIII
		.........uJJJ#J#IIII .....uuuuJJJJ#J#IIII ..443IIIIIIIIHHH....
		......uuuJJJIIIIHH.. 66654JJJJIIIIIHHH... ....................
		..6654JJIIIIIHHH.... ....3IIIIIHHHH...... ....................
		.....3IIHHHHHH...... .................... ....................`),
}

// drone is a one-eyed pod between two scythe wings that beat.
func drone(frame int) *pixel.Canvas {
	beat := []int{0, 1, 2, 1}[frame]
	c := pixel.New(24, 22).Draw(droneBody, 3, 5).Draw(droneWings[0][beat], 2, 1).Draw(droneWings[1][beat], 2, 15)
	return c.Outline(pixel.Ink).Draw(effects.Flame(5, 4, frame, pixel.Fire[2:]).Flipped(), 19, 9)
}

// drifter is a mine whose spikes turn about an eye that stays on its prey.
func drifter(frame int) *pixel.Canvas {
	const spikes, middle = 8, 14
	m := relief.New(2*middle, 2*middle)
	for i := range spikes {
		angle := pixel.Phase(i*6+frame, spikes*6)
		m.Plate(relief.Poly(20, 11.2, 27.8, 14, 20, 16.8).Turn(middle, middle, angle), pixel.Steel, 0.66)
	}
	m.Ball(middle, middle, 9, pixel.Orchid)
	for i := range 4 {
		seam := relief.Rod(middle+6, middle, middle+8, middle, 0.6)
		m.Shade(seam.Turn(middle, middle, pixel.Phase(i*12+3, 48)+0.4), -2)
	}
	m.Shade(relief.Oval(13, 14.5, 7.4, 5.4).Rim(1), -1)
	eye := pixel.Grid(`
		...####...
		.##uWuu##.
		#tuWuuutt#
		#ttuuttts#
		#stttttsr#
		.##ssrr##.
		...####...`)
	m.Draw(eye, 8, 11)
	m.Draw(pixel.Grid(".xx. x##x x##x x##w .ww."), 10+[]int{0, 0, 1, 2, 1, 0}[frame], 12)
	return m.Done()
}

var lancerBody = pixel.Grid(`
	........................yttty.
	....................yyttyyxw..
	................yyttyyxxxw....
	............yttttxwwwwvv#45543
	........yttty#####yytty#566654
	...6WW#ttyyy#etWed#yyxx#345543
	6W6665#yxxxx#deedd#x#x#x#23321
	...432#wwxxx#ddddc#w#w#w#45543
	........vvwww#####wwwvv#234432
	............vvvwwwyyyyx#112210
	................vvwwxxxyyx....
	....................vvwwwxxx..
	........................vvvww.`)

func lancer(frame int) *pixel.Canvas {
	return dart(lancerBody, pixel.Ink, 0, frame)
}

func litLancer(frame int) *pixel.Canvas {
	hot := lancerBody.Recolor(pixel.Steel, pixel.Fire).Lit(2 + frame%2)
	return dart(hot, pixel.Red2, 1, frame)
}

func dart(body *pixel.Canvas, edge pixel.Color, boost, frame int) *pixel.Canvas {
	c := pixel.New(44, 15).Center(body).Outline(edge)
	return c.Draw(effects.Flame(5+2*boost, 5+2*boost, frame, pixel.Fire[2:]).Flipped(), 37, 5-boost)
}

// courier is a pale, unarmed pod with the green glow of a pickup behind its window.
func courier(frame int) *pixel.Canvas {
	m := relief.New(34, 26)
	m.Tube(relief.Box(24, 9, 5, 8, 0), pixel.Steel)
	m.Plate(relief.Poly(17, 5, 23, 1, 28, 1, 25, 9).Mirror(13), pixel.Amber, 0.6)
	shell := relief.Oval(15, 13, 12, 10)
	m.Round(shell, pixel.Chrome[1:], 9)
	m.Paint(relief.Box(21, 0, 2, 26, 0).And(shell), pixel.Chrome[1:], pixel.Amber)
	m.Groove(13, 4, 13, 22)
	m.Groove(4, 13, 20, 13)
	m.Round(relief.Disc(13, 13, 7.8), pixel.Amber, 2)
	m.Recess(relief.Disc(13, 13, 6.2), pixel.Ink)
	m.Glow(relief.Disc(13, 13, 5.6), pixel.Green[1:4], []float64{7, 5, 3.5, 5}[frame])
	m.Draw(pixel.Grid(`
		...ii...
		...WW...
		..iWWi..
		iWWWWWWi
		iWWWWWWi
		..iWWi..
		...WW...
		...ii...`).Lit(-(frame+2)%4/3), 9, 9)
	return m.Done().Draw(effects.Flame(5, 6, frame, pixel.Green[2:]).Flipped(), 29, 10)
}

// buoy is a harbour light: a lamp that sweeps round in its cage, on a striped float.
func buoy(frame int) *pixel.Canvas {
	const axis = 18
	m := relief.New(2*axis, 52)
	m.Pillar(relief.Box(17, 1, 2, 6, 0), pixel.Steel)
	m.Pillar(relief.Poly(13, 40, 23, 40, 21, 47, 15, 47), pixel.Steel)
	m.Pillar(relief.Poly(13, 20, 23, 20, 26, 29, 10, 29), pixel.Bone)
	m.Vent(15, 23, 3, 3)
	float := relief.Oval(axis, 35, 14, 8.5)
	m.Round(float, pixel.Red, 7)
	m.Paint(relief.Box(9, 26, 4, 18, 0).Or(relief.Box(22, 26, 4, 18, 0)).And(float), pixel.Red, pixel.Chrome[1:])
	m.Tube(relief.Box(2, 33, 32, 4, 1.5), pixel.Steel)
	for x := 6; x < 32; x += 8 {
		m.Rivet(x, 34)
	}
	glass := relief.Box(11, 10, 14, 10, 1)
	m.Pillar(glass, pixel.Amber[:4])
	m.Glow(relief.Disc(axis-5*math.Cos(pixel.Phase(frame, 12)), 15, 5).And(glass), pixel.Fire[3:], 3.5)
	m.Rect(14, 10, 1, 10, pixel.Rust0)
	m.Rect(21, 10, 1, 10, pixel.Rust0)
	m.Round(relief.Poly(8, 11, 14, 5, 22, 5, 28, 11), pixel.Red, 3)
	m.Tube(relief.Box(8, 19, 20, 3, 1), pixel.Steel)
	m.Lamp(axis, 48, 2, pixel.Teal, frame < 3)
	return m.Done()
}

// bulwark is a gunship behind a prow of red armour, with a gun above, below and in its mouth.
func bulwark(frame int) *pixel.Canvas {
	const axis = 24
	m := relief.New(76, 2*axis)
	m.Machinery(relief.Box(20, 11, 42, 26, 3), pixel.Gunmetal, 3)
	m.Tube(relief.Box(60, 12, 7, 8, 1).Mirror(axis), pixel.Steel)
	m.Tube(relief.Box(45, 10, 18, 12, 2).Mirror(axis), pixel.Bone)
	m.Vent(54, 14, 4, 4)
	m.Vent(54, 30, 4, 4)
	m.Tube(relief.Box(10, 4, 22, 4, 0).Or(relief.Box(8, 3, 5, 6, 0)).Mirror(axis), pixel.Steel)
	m.Plate(relief.Poly(42, 6, 52, 1, 62, 1, 54, 9, 44, 12).Mirror(axis), pixel.Red, 0.45)
	m.Tube(relief.Poly(22, 6, 27, 2, 42, 2, 49, 8, 47, 13, 22, 13).Mirror(axis), pixel.Bone)
	m.Tube(relief.Box(6, 21, 22, 6, 0).Or(relief.Box(4, 20, 5, 8, 1)), pixel.Steel)
	m.Tube(relief.Poly(24, 15, 44, 15, 52, 20, 52, 28, 44, 33, 24, 33), pixel.Bone)
	prow := relief.Poly(7, 19, 12, 13, 22, 9, 34, 9, 38, 13, 30, 17, 26, 21, 14, 21, 12, 19).Mirror(axis)
	m.Tube(prow, pixel.Red)
	m.Paint(relief.Rod(27, 8, 20, 22, 1.2).Mirror(axis).And(prow), pixel.Red, pixel.Chrome[1:])
	m.Lamp(37, axis, 4.4, pixel.Teal, true)
	m.Shade(relief.Disc(37, axis, 3), frame-1)
	m.Vent(45, 21, 3, 5)
	m.Vent(36, 5, 4, 3)
	m.Vent(36, 40, 4, 3)
	for _, p := range [][2]int{{15, 16}, {31, 12}, {15, 31}, {31, 35}} {
		m.Rivet(p[0], p[1])
	}
	flame := effects.Flame(9, 8, frame, pixel.Fire[2:]).Flipped()
	return m.Done().Draw(flame, 67, 12).Draw(flame, 67, 28)
}
