package motion

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

const jumpAction, dashAction = 4, 5

func floorSlope(left, right float64) []Piece {
	return []Piece{{Right: 1, Top: [2]float64{1 - left, 1 - right}, Bottom: [2]float64{1, 1}}}
}

// legend has the characters of shapes, after that of an empty cell. The last two are one-way.
const legend = `.#/\abcdLJn|-~`

var shapes = [][]Piece{
	{WholeCell}, floorSlope(0, 1), floorSlope(1, 0),
	floorSlope(0, 1.0/3), floorSlope(1.0/3, 1), floorSlope(1, 0.5), floorSlope(0.5, 0),
	{{Right: 1, Bottom: [2]float64{1, 0}}}, {{Right: 1, Bottom: [2]float64{0, 1}}},
	{{Left: 0.7, Right: 1, Top: [2]float64{1, 0}, Bottom: [2]float64{1, 1}}},
	{
		{Left: 0.45, Right: 0.5, Bottom: [2]float64{1, 1}},
		{Right: 0.2, Top: [2]float64{0.6, 0.6}, Bottom: [2]float64{1, 1}},
	},
	{WholeCell}, floorSlope(0, 1),
}

// level is a map, other obstacles, and a body among them.
type level struct {
	Obstacles
	Body
	fixtures []*Obstacle
	rows     []string
	cell     float64
}

func newLevel(cell float64, at Vec, rows ...string) *level {
	var cells []uint16
	for _, character := range strings.Join(rows, "") {
		cells = append(cells, uint16(strings.IndexRune(legend, character)))
	}
	grid := NewGrid(cell, len(rows[0]), cells)
	for i, pieces := range shapes {
		if isOneWay := i >= len(shapes)-2; isOneWay {
			grid.AddTile(nil, pieces)
		} else {
			grid.AddTile(pieces, nil)
		}
	}
	l := &level{fixtures: []*Obstacle{{ID: 1, Grid: grid}}, rows: rows, cell: cell}
	l.Body = Body{ID: 9, Physics: Physics{Half: ToPoint(Vec{16, 24}), Gravity: 2400, MaxFall: ToSpeed(1200)}}
	l.Position = ToPoint(at)
	return l
}

func (l *level) steered() *level {
	l.Pilot = &Pilot{Steering{Speed: 360, Bounds: Rect{Vec{-1e5, -1e5}, Vec{1e5, 1e5}}}, Moves{
		Jump: Jump{Action: jumpAction + 1, Height: 200, Release: 0.4, Grace: 6, Buffer: 6},
		Dash: Dash{Action: dashAction + 1, Speed: 900, Ticks: 9, Cooldown: 36},
	}}
	return l
}

// run holds some actions for some ticks, and returns the least y reached, and how often the body jumped and landed.
func (l *level) run(ticks int, actions ...int) (top float64, jumps, landings int) {
	var controls Controls
	for _, action := range actions {
		controls.Held |= 1 << action
	}
	top = math.Inf(1)
	for range ticks {
		l.Reset()
		for _, fixture := range l.fixtures {
			fixture.At = fixture.At.Add(fixture.Moved)
			l.Add(fixture)
		}
		outcome := l.Step(&l.Body, controls)
		top = min(top, l.at().Y)
		if outcome != nil && outcome.Jumped {
			jumps++
		}
		if outcome != nil && outcome.Landed {
			landings++
		}
	}
	return top, jumps, landings
}

func (l *level) at() Vec { return l.Position.Pixels() }

// inWall judges by the pieces' own geometry, and not by the mover's.
func (l *level) inWall() bool {
	const slack = 2.0 / Units
	shape := Hitbox{Half: l.Half.Pixels().Sub(Vec{slack, slack})}
	for row, line := range l.rows {
		for column, character := range line {
			at := l.at().Sub(Vec{float64(column), float64(row)}.Scale(l.cell))
			tile := strings.IndexRune(legend, character) - 1
			if tile < 0 || tile >= len(shapes)-2 || shape.Gap(at) > 2*l.cell {
				continue
			}
			for _, piece := range shapes[tile] {
				if piece.Touches(l.cell, at, shape) {
					return true
				}
			}
		}
	}
	return false
}

// randomRoom is walled, with thin walls, and has rubble of every shape.
func randomRoom(random *rand.Rand) *level {
	const size = 14
	rows := make([]string, size)
	for row := range rows {
		for column := range size {
			switch {
			case row == 0 || column == 0 || row == size-1 || column == size-1:
				rows[row] += "#"
			case row >= 5 && row < 9 && column >= 5 && column < 9 || random.IntN(3) > 0:
				rows[row] += "."
			default:
				rows[row] += string(legend[1+random.IntN(len(shapes))])
			}
		}
	}
	cell := []float64{4, 16, 48, 37.5}[random.IntN(4)]
	l := newLevel(cell, Vec{7 * cell, 7 * cell}, rows...)
	l.Half = ToPoint(Vec{0.05 + random.Float64(), 0.05 + random.Float64()}.Scale(cell * 0.8))
	l.Gravity, l.MaxFall = []int64{0, 2400, 2400, -900, MaxBodyAccel}[random.IntN(5)], 0
	l.Bounce, l.Body.Step = float64(random.IntN(3))/2, ToUnits(cell/4)*random.Int64N(2)
	return l
}

func TestABodyIsNeverInsideAWallOrBeyondOneAtAnySpeed(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		l := randomRoom(random)
		if seed%3 == 0 {
			l.steered()
		}
		room := Rect{Max: Vec{14, 14}.Scale(l.cell)}
		for tick := range 200 {
			if tick%10 == 0 {
				speed := MaxBodySpeed / math.Pow(10, 3*random.Float64())
				l.Push(ToVelocity(Direction(360 * random.Float64()).Scale(speed)))
			}
			before := l.Body
			l.run(1, random.IntN(6), random.IntN(6))
			if l.inWall() || !room.Contains(l.at()) || l.Crushed {
				t.Fatalf("seed %d, tick %d: from %+v to %+v", seed, tick, before, l.Body)
			}
		}
	}
}

// randomHills has slopes of three steepnesses, which meet each other and level ground in every way.
func randomHills(random *rand.Rand) []string {
	const height = 24
	rows, surface := make([]string, height), height/2
	add := func(character string, row int) {
		for i := range rows {
			switch {
			case i < row:
				rows[i] += "."
			case i == row:
				rows[i] += character
			default:
				rows[i] += "#"
			}
		}
	}
	for len(rows[0]) < 60 {
		part := []string{"#", "-", "/", "ab", `\`, "cd"}[random.IntN(6)]
		rises, falls := part == "/" || part == "ab", part == `\` || part == "cd"
		if len(rows[0]) < 4 || rises && surface < 6 || falls && surface > height-3 {
			part, rises, falls = "#", false, false
		}
		if rises {
			surface--
		}
		for _, character := range part {
			add(string(character), surface)
		}
		if falls {
			surface++
		}
	}
	return rows
}

func TestAWalkerKeepsItsSpeedAndItsFootingOverSeamsAndSlopes(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 1))
		rows := randomHills(random)
		if seed%2 == 0 { // a level one-way tile beside a slope's face is a pit to what is narrower than a cell
			rows = strings.Split(strings.ReplaceAll(strings.Join(rows, " "), "-", "#"), " ")
		}
		l := newLevel(48, Vec{96, 0}, rows...)
		l.Half = ToPoint(Vec{1 + 40*random.Float64(), 1 + 40*random.Float64()})
		l.run(60)
		for _, direction := range []float64{1, -1} {
			speed := ToSpeed(direction * 40 * math.Pow(60, random.Float64()))
			l.Velocity[X] = speed
			for tick := 0; direction > 0 && l.at().X < 56*48 || direction < 0 && l.at().X > 96; tick++ {
				before := l.Body
				_, _, landings := l.run(1)
				if l.Position[X] != before.Position[X]+speed || !l.Grounded || landings > 0 {
					t.Fatalf("seed %d, tick %d: from %+v to %+v in\n%s", seed, tick, before, l.Body, strings.Join(rows, "\n"))
				}
			}
		}
	}
}

func TestABodyPressedAgainstAWallSlidesDownItWithoutCatching(t *testing.T) {
	rows := strings.Fields(strings.Repeat("..# ", 30))
	pressed, free := newLevel(48, Vec{80, 0}, rows...).steered(), newLevel(48, Vec{30, 0}, rows...)
	pressed.run(60, Right)
	free.run(60)
	if pressed.at() != (Vec{80, free.at().Y}) {
		t.Errorf("it is at %v, and one that fell freely at %v", pressed.at(), free.at())
	}
}

func TestFreeFlightIsExactlyItsCourse(t *testing.T) {
	l := newLevel(48, Vec{0.3, -100}, ".")
	l.MaxFall, l.Thrust, l.Velocity = 0, Point{-37, 5}, ToVelocity(Vec{123.4, -900})
	coasted, arc := l.Body, l.Arc()
	var path Path
	arc.Onto(&path, 0)
	l.run(500)
	coasted.Coast(500)
	if coasted != l.Body || path.At(500, nil).Sub(l.at()).Len() > 1e-6 {
		t.Errorf("steps give %+v, its arc %+v, and its path %v", l.Body, coasted, path.At(500, nil))
	}
}

// ledge has a floor at y = 480, which ends at x = 480.
func ledge() *level {
	rows := append(strings.Fields(strings.Repeat(".................... ", 10)), "##########..........")
	l := newLevel(48, Vec{100, 456}, rows...).steered()
	l.run(2)
	return l
}

func TestAJumpIsAsHighAsItIsHeld(t *testing.T) {
	last := 0.0
	for _, ticks := range []int{1, 6, 12, 40} {
		l := ledge()
		held, _, _ := l.run(ticks, jumpAction)
		top, _, landings := l.run(90)
		height := 456 - min(held, top)
		if height < last+20 || ticks == 40 && math.Abs(height-200) > 0.1 || landings != 1 || l.at().Y != 456 {
			t.Errorf("held for %d ticks, it rose %v, landed %d times, and is at %v", ticks, height, landings, l.at())
		}
		last = height
	}
}

func TestGraceBufferAndAirJumpsLastAsLongAsTheySay(t *testing.T) {
	for late := range 10 {
		l := ledge()
		for l.Grounded {
			l.run(1, Right)
		}
		l.run(late)
		if _, jumps, _ := l.run(1, jumpAction); (jumps == 1) != (late < 6) {
			t.Errorf("%d ticks after the ledge, it jumped %d times", late, jumps)
		}
	}
	const airborne = 25 // from 200 pixels
	for early := 1; early < 10; early++ {
		l := ledge()
		l.Position[Y] -= 200 * Units
		l.leave()
		l.run(airborne - early)
		l.run(1, jumpAction)
		if _, jumps, _ := l.run(20); (jumps == 1) != (early <= 6) {
			t.Errorf("pressed %d ticks early, it jumped %d times", early, jumps)
		}
	}
	l, total := ledge(), 0
	l.Pilot.Jump.AirJumps = 2
	for range 5 {
		_, jumps, _ := l.run(5, jumpAction)
		total += jumps
		l.run(1)
	}
	if total != 3 {
		t.Errorf("with two air jumps, it jumped %d times", total)
	}
}

func (l *level) leave() { l.Grounded, l.Piloting.Grace = false, 0 }

func TestADashCoversItsDistanceLevelAndThenWaits(t *testing.T) {
	l := ledge()
	l.run(1, Left)
	l.run(10, jumpAction)
	from := l.at()
	l.run(9, dashAction)
	if way := l.at().Sub(from); way.Sub(Vec{-135, 0}).Len() > 1e-9 {
		t.Errorf("it dashed by %v", way)
	}
	l.run(1)
	l.run(5, dashAction)
	if l.at().X != from.X-135 {
		t.Errorf("it dashed again, to %v", l.at())
	}
}

func TestAOneWayTileHoldsOnlyFromAboveUntilItIsDroppedThrough(t *testing.T) {
	l := newLevel(48, Vec{48, 168}, "..", "..", "--", "..", "##").steered()
	l.run(2)
	for _, step := range []struct {
		actions []int
		y       float64
	}{{[]int{jumpAction}, 72}, {[]int{Down}, 72}, {[]int{Down, jumpAction}, 168}} {
		l.run(90, step.actions...)
		l.run(1)
		if l.at().Y != step.y || !l.Grounded {
			t.Fatalf("after %v it is at %v", step.actions, l.at())
		}
	}
}

func TestBouncesKeepTheirShareOfHeightAndEnd(t *testing.T) {
	for _, bounce := range []float64{0.5, 1} {
		l := ledge()
		l.Pilot, l.Bounce, l.Position[Y] = nil, bounce, 256*Units
		l.leave()
		l.run(26)
		top, _, _ := l.run(3000)
		if want := 200 * bounce * bounce; math.Abs(456-top-want) > 0.5 || l.Grounded != (bounce < 1) {
			t.Errorf("with %v it rose %v, not %v, and grounded is %v", bounce, 456-top, want, l.Grounded)
		}
	}
}

func TestFrictionStopsABodyInTheDistanceThatItShould(t *testing.T) {
	l := ledge()
	l.Pilot, l.Friction, l.Velocity[X] = nil, 0.25, ToSpeed(600)
	l.run(120)
	if want := 100 + 600.0*600/(2*600); l.at().X != want || l.Velocity != (Point{}) {
		t.Errorf("it is at %v, not %v", l.at(), want)
	}
}

func TestMovingGroundCarriesPushesAndCrushes(t *testing.T) {
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 2))
		l := newLevel(48, Vec{48, -24}, []string{"##", "--"}[seed%2])
		l.run(2)
		for range 50 {
			l.fixtures[0].Moved = ToPoint(Direction(360 * random.Float64()).Scale(200 * random.Float64()))
			l.run(1)
			if l.Position.Sub(l.fixtures[0].At) != ToPoint(Vec{48, -24}) || !l.Grounded {
				t.Fatalf("seed %d: it has slipped to %v", seed, l.Position.Sub(l.fixtures[0].At).Pixels())
			}
		}
	}
	l := newLevel(48, Vec{100, 120}, "......#", "......#", "......#", "#######")
	ram := &Obstacle{ID: 2, At: ToPoint(Vec{-50, 0}), Half: ToPoint(Vec{2, 400}), Moved: Point{60 * Units, 0}}
	l.fixtures = append(l.fixtures, ram)
	l.run(4)
	if l.at() != (Vec{208, 120}) || l.Crushed {
		t.Errorf("a thin, fast ram left it at %v", l.at())
	}
	ram.Moved[X], ram.Half[X], ram.At[X] = 4*Units, 100*Units, 92*Units
	l.run(22)
	if l.at() != (Vec{272, 120}) || !l.Crushed {
		t.Errorf("against the wall it is at %v, and crushed is %v", l.at(), l.Crushed)
	}
}

func TestABuriedBodyComesOutByTheShortestWay(t *testing.T) {
	l := newLevel(48, Vec{168, 70}, "#######", "#######", "#######", "#######", "#######")
	l.run(2)
	if l.at() != (Vec{168, -24}) || !l.Grounded {
		t.Errorf("it is at %v", l.at())
	}
}

func TestASteeredBodyLeavesAWallOnTheSideThatItMayBe(t *testing.T) {
	l := newLevel(48, Vec{20, 120}, "#..", "#..", "#..", "###").steered()
	l.Pilot.Bounds.Min = Vec{}
	l.run(2)
	if l.at() != (Vec{64, 120}) {
		t.Errorf("it is at %v", l.at())
	}
}

func TestABodySlidesOffWhatIsTooSteepAndAlongADiagonalWall(t *testing.T) {
	l := newLevel(48, Vec{76, -30}, ".n#", "###")
	l.Half = ToPoint(Vec{10, 10})
	l.Position[X] = 80 * Units
	l.run(60)
	if l.at().Y != 38 || !l.Grounded {
		t.Errorf("it stayed at %v", l.at())
	}
	l = newLevel(48, Vec{0, 110}, "../", "./#", "/##")
	l.Gravity, l.Velocity[X] = 0, ToSpeed(120)
	l.Position[X] = -40 * Units
	l.run(20)
	from := l.at()
	l.run(30)
	if way := l.at().Sub(from); way.Sub(Vec{30, -30}).Len() > 0.1 {
		t.Errorf("it slid by %v", way)
	}
}
