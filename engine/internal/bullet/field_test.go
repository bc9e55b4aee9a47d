package bullet

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/physics"
	"github.com/perilune-engine/perilune/engine/internal/terrain"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const teams, wallSide = 3, 20

// battle is a random fight, fought both in a Field and by the oracle.
type battle struct {
	*rand.Rand
	now           int
	pool          ecs.Pool
	space         physics.Space
	ground        terrain.Ground
	wall          ecs.Entity
	corner, drift motion.Vec // the wall's
	confined      bool       // each team keeps to a small part of the field
	planned       bool       // volleys have steps and bounces, and some targets graze
	groups        []*Group[int]
	targets       []*target
	view          scene.View
	field         *Field[int]
	oracle        oracle
}

func newBattle(seed uint64) *battle {
	b := &battle{
		Rand: rand.New(rand.NewPCG(seed, 0)),
		view: scene.View{Scene: scene.New(), Catalog: &scene.Catalog{Field: fieldSize}},
	}
	b.field, b.wall = NewField[int](b.view.Scene, fieldSize), b.pool.New()
	b.field.Plans.FindTargets, b.oracle.findTargets = b.findTargets, b.findTargets
	return b
}

func (b *battle) place() motion.Vec {
	return motion.Vec{X: 2300*b.Float64() - 190, Y: 1400*b.Float64() - 160}
}

func (b *battle) sometimes(size float64) float64 { return float64(b.IntN(2)) * size * b.NormFloat64() }

func (b *battle) put(t *target) { b.space.Put(t.entity, t.to, t.hitbox, t.team, t.sensor) }

func (b *battle) spawn() {
	t := &target{
		entity: b.pool.New(),
		to:     b.place(),
		hitbox: motion.Hitbox{Radius: 5 + 30*b.Float64()},
		team:   b.IntN(teams),
	}
	if b.confined {
		t.to = t.to.Scale(0.1).Add(motion.Vec{X: float64(200 + 600*t.team), Y: 500})
	}
	t.velocity = motion.Vec{X: b.sometimes(1), Y: b.sometimes(1)}
	if b.planned && b.IntN(3) == 0 {
		t.graze = 80 * b.Float64()
	}
	b.targets = append(b.targets, t)
	b.put(t)
}

func (b *battle) buildWall() {
	tiles := &scene.TileMap{
		Size:    10 + 50*b.Float64(),
		Columns: wallSide,
		Cells:   make([]uint16, wallSide*wallSide),
		Tiles:   []scene.Tile{{Solid: true}},
	}
	for range b.IntN(30) {
		tiles.Cells[b.IntN(len(tiles.Cells))] = 1
	}
	b.corner = b.place().Scale(0.5)
	b.ground.Add(b.wall, tiles, b.corner)
}

// surprise does one of the things that a sleeping volley cannot have allowed for.
func (b *battle) surprise() {
	pick := b.IntN(len(b.targets))
	t := b.targets[pick]
	switch b.IntN(11) {
	case 0:
		b.space.Remove(t.entity)
		b.field.Grazers.Remove(t.entity)
		b.pool.Free(t.entity)
		b.targets = slices.Delete(b.targets, pick, pick+1)
		b.spawn()
	case 1:
		t.to = b.place()
		b.space.Jump(t.entity, t.to)
	case 2:
		t.velocity = b.place().Sub(t.to).Scale(0.03 * b.Float64())
	case 3:
		t.hitbox = motion.Hitbox{Half: motion.Vec{X: 1 + 150*b.Float64(), Y: 1 + 150*b.Float64()}}
		b.put(t)
	case 4:
		t.team = (t.team + 1) % teams
		b.put(t)
	case 5:
		t.sensor = !t.sensor
		b.put(t)
	case 6:
		t.to = t.to.Add(motion.Vec{X: 3})
		b.space.Jump(t.entity, t.to)
	case 7:
		if b.ground.Len() > 0 {
			b.ground.Remove(b.wall)
		} else {
			b.buildWall()
		}
	case 8:
		b.drift = motion.Vec{X: b.sometimes(4), Y: b.sometimes(4)}
	case 9:
		if b.ground.Len() > 0 {
			b.ground.Edit(b.wall, b.IntN(wallSide*wallSide), uint16(b.IntN(2)))
		}
	case 10:
		if b.ground.Len() > 0 {
			b.corner = b.place()
			b.ground.Move(b.wall, b.corner, true)
		}
	}
}

func (b *battle) fire() {
	pattern := Volley[int]{Source: b.targets[b.IntN(len(b.targets))].entity, Tag: b.now}
	pattern.Team = b.IntN(teams)
	pattern.Volley.Volley = motion.Volley{
		Start: b.now, Life: 1 + b.IntN(500), Origin: b.place(), Angle: 360 * b.Float64(),
		Count: []int{1, 1, 1, 3, 3, 12, 70}[b.IntN(7)], Spread: []float64{40, 360}[b.IntN(2)],
		Speed: []float64{0, 100, 400, 4000}[b.IntN(4)] * b.Float64(), Accel: b.sometimes(300), Turn: b.sometimes(90),
	}
	kind, group := b.kind(), &Group[int]{}
	b.groups = append(b.groups, group)
	var plan Plan[int]
	if b.planned && b.IntN(4) > 0 {
		plan = Plan[int]{Bounces: b.IntN(2) * b.IntN(5), Steps: b.steps(b.IntN(5), 60)}
		if err := b.field.Plans.Fire(pattern, kind, plan, group); err != nil {
			return
		}
	} else {
		b.field.Fire(pattern, kind, group)
	}
	b.oracle.fire(pattern, *kind, plan, group)
}

func (b *battle) kind() *scene.Bullet {
	return &scene.Bullet{
		Radius: 12 * b.Float64(),
		Pierce: b.IntN(3) == 0,
		Ghost:  b.IntN(2) == 0,
		Hits:   uint32(b.IntN(1 << teams)),
	}
}

func (b *battle) step() (got, want []impact) {
	for _, t := range b.targets {
		if !(motion.Rect{Max: fieldSize}).Contains(t.to.Add(t.velocity)) {
			t.velocity = motion.Vec{}
		}
		t.from, t.to = t.to, t.to.Add(t.velocity)
		if t.to != t.from {
			b.space.Move(t.entity, t.to)
		}
		if t.graze > 0 {
			b.field.Grazers.Place(t.entity, t.team, t.graze, t.from, t.to)
		}
	}
	if b.ground.Len() > 0 {
		b.corner = b.corner.Add(b.drift)
		b.ground.Move(b.wall, b.corner, false)
	}
	b.now++
	hits := b.field.Sweep(&b.space, &b.ground, idOf)
	want = b.oracle.sweep(b.now, b.targets, &b.ground)
	b.space.EndTick()
	b.ground.EndTick()
	for i := range hits {
		if hit := &hits[i]; b.field.Apply(hit) {
			got = append(got, impact{hit.Tag, hit.Target, hit.Terrain, hit.Graze, hit.Position})
		}
	}
	b.field.Plans.Settle()
	b.view.Scene.Advance(b.now)
	return got, want
}

func (b *battle) checkCounts(t *testing.T) {
	var listed, shown [teams]int
	for volley, mask := range b.field.All {
		listed[volley.Team] += bits.OnesCount64(mask)
	}
	for id, volley := range b.view.Scene.Volleys.All() {
		shown[volley.Team] += len(b.view.AppendShots(nil, id, volley, float64(b.now)))
	}
	for team := range teams {
		counted, want := b.field.Count(1<<team), b.oracle.count(team)
		if counted != want || listed[team] != want || shown[team] != want {
			t.Fatalf("tick %d: team %d has %d bullets, but %d are counted, %d listed and %d shown",
				b.now, team, want, counted, listed[team], shown[team])
		}
	}
}

func TestSleepingVolleysAgreeWithThePlainLoop(t *testing.T) {
	impacts := 0
	for seed := range uint64(24) {
		b := newBattle(seed)
		b.confined = seed >= 12
		if seed%5 < 2 {
			b.buildWall()
		}
		for range []int{1, 4, 12, 50}[seed%4] {
			b.spawn()
		}
		for b.now < 1500 {
			if b.IntN([]int{4, 30, 150}[seed%3]) == 0 {
				b.surprise()
			}
			if b.now < 1000 && b.IntN(5) == 0 {
				b.fire()
			}
			if b.IntN(100) == 0 {
				got := b.field.Clear(0b011, func(at motion.Vec) bool { return at.X < 700 })
				if want := b.oracle.remove(func(p *plainBullet) bool { return p.Team < 2 && p.at(b.now).X < 700 }); got != want {
					t.Fatalf("seed %d, tick %d: cleared %d, want %d", seed, b.now, got, want)
				}
			}
			got, want := b.step()
			impacts += len(want)
			if !slices.Equal(got, want) {
				t.Fatalf("seed %d, tick %d: hits are\n%v, want\n%v", seed, b.now, got, want)
			}
			b.checkCounts(t)
		}
		if s := b.view.Scene; b.field.Volleys()+s.Volleys.Len()+s.Spent.Len() > 0 {
			t.Errorf("seed %d: after the last bullet, %d volleys and %d records are kept",
				seed, b.field.Volleys(), s.Volleys.Len()+s.Spent.Len())
		}
	}
	if impacts < 5000 {
		t.Errorf("only %d hits were tested", impacts)
	}
}

func TestADistantVolleySleeps(t *testing.T) {
	for name, c := range map[string]struct {
		looks int
		tick  func(b *battle, ship *target)
	}{
		"from a target that stands": {3, func(*battle, *target) {}},
		"from one that teleports": {8, func(b *battle, ship *target) {
			ship.to = motion.Vec{X: 100, Y: float64(100 + b.now%2*200)}
			b.space.Jump(ship.entity, ship.to)
		}},
		"from targets that spawn": {3, func(b *battle, ship *target) {
			b.space.Put(b.pool.New(), ship.to, ship.hitbox, 1, false)
		}},
		"from terrain that moves": {24, func(b *battle, _ *target) {
			if b.now == 0 {
				b.corner, b.drift = motion.Vec{Y: -600}, motion.Vec{X: 2}
				b.ground.Add(b.wall, &scene.TileMap{
					Size:    48,
					Columns: 2,
					Cells:   []uint16{1, 1},
					Tiles:   []scene.Tile{{Solid: true}},
				}, b.corner)
			}
		}},
	} {
		b := newBattle(1)
		ship := &target{entity: b.pool.New(), to: motion.Vec{X: 100, Y: 100}, hitbox: motion.Hitbox{Radius: 10}, team: 1}
		b.put(ship)
		ring := motion.Volley{Life: 240, Origin: motion.Vec{X: 1500, Y: 700}, Count: 64, Spread: 360, Speed: 200}
		b.field.Fire(Volley[int]{Volley: scene.Volley{Volley: ring}}, &scene.Bullet{Radius: 5}, nil)
		looks := 0
		for range ring.Life {
			c.tick(b, ship)
			b.step()
			looks += len(b.field.sweep.awake)
		}
		if looks > c.looks {
			t.Errorf("%s, it was looked at %d times", name, looks)
		}
	}
}

// The state hash reads All, so tuning sleep must not reorder it.
func TestTheOrderOfVolleysDoesNotDependOnSleep(t *testing.T) {
	sound, restless := newBattle(1), newBattle(1)
	for tick := range 800 {
		var starts [2][]int
		for i, b := range []*battle{sound, restless} {
			if tick < 12 {
				b.spawn()
			}
			b.fire()
			if b == restless {
				b.field.assumed.present = 0
			}
			b.step()
			for volley := range b.field.All {
				starts[i] = append(starts[i], volley.Start)
			}
		}
		if !slices.Equal(starts[0], starts[1]) {
			t.Fatalf("tick %d: the volleys are those of\n%v, or of\n%v", tick, starts[0], starts[1])
		}
	}
}
