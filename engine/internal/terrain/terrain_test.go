package terrain

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/physics"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const solid, decoration = 1, 2

func emptyMap(columns, rows int) *scene.TileMap {
	return &scene.TileMap{
		Size:    48,
		Columns: columns,
		Cells:   make([]uint16, columns*rows),
		Tiles:   []scene.Tile{{Solid: true}, {}},
	}
}

// firstCell sweeps against every cell.
func firstCell(tiles *scene.TileMap, from, to motion.Vec, hitbox motion.Hitbox) float64 {
	first := math.Inf(1)
	for i, tile := range tiles.Cells {
		centre, cell := tiles.Cell(i%tiles.Columns, i/tiles.Columns)
		if fraction, touches := physics.Sweep(from.Sub(centre), to.Sub(centre), cell.Sum(hitbox)); touches && tile == solid {
			first = min(first, fraction)
		}
	}
	return first
}

func TestCastAndTouchingAgreeWithTestingEveryCell(t *testing.T) {
	random, met := rand.New(rand.NewPCG(1, 0)), 0
	vec := func(size float64) motion.Vec {
		return motion.Vec{X: random.NormFloat64(), Y: random.NormFloat64()}.Scale(size)
	}
	for range 300 {
		tiles := emptyMap(1+random.IntN(14), 1+random.IntN(10))
		rarity := []int{6, 6, 80}[random.IntN(3)]
		for i := range tiles.Cells {
			tiles.Cells[i] = []uint16{solid, decoration, 0}[min(random.IntN(rarity), 2)]
		}
		var g Ground
		e, corner := new(ecs.Pool).New(), vec(50).Sub(motion.Vec{X: 200, Y: 200})
		g.Add(e, tiles, corner)
		for i := range 50 {
			moved, from := corner.Add(vec(float64(i%2*8))), vec(200)
			way := []motion.Vec{vec(20), vec(400), {X: vec(300).X}, {Y: vec(300).Y}, {}}[i%5]
			g.Move(e, moved, false)
			start, end := from.Sub(corner), from.Add(way).Sub(moved)

			want := firstCell(tiles, start, end, motion.Hitbox{})
			got, hit := g.Cast(from, from.Add(way))
			if hit != (want <= 1) || hit && (got.Entity != e || math.Abs(got.Fraction-want) > 1e-9) {
				t.Fatalf("from %v to %v met %v, %v; want %v", start, end, got, hit, want)
			} else if hit {
				met++
			}
			probe := physics.Probe{
				From:   from,
				To:     from.Add(way),
				Hitbox: motion.Hitbox{Half: motion.Vec{X: 20, Y: 6}, Radius: 9},
			}
			if touching := hit || firstCell(tiles, end, end, probe.Hitbox) == 0; (g.Touching(probe) == e) != touching {
				t.Fatalf("from %v to %v, touching should be %v", start, end, touching)
			}
			clearance := g.Clearance(probe.To)
			if clearance > 0 && firstCell(tiles, end, end, motion.Hitbox{Radius: clearance - 1e-9}) == 0 {
				t.Fatalf("a solid cell is nearer to %v than its clearance of %v", end, clearance)
			}
			if i%10 == 0 {
				g.Edit(e, random.IntN(len(tiles.Cells)), uint16(random.IntN(2)))
				tiles = g.Tiles(e)
			}
			g.EndTick()
			corner = moved
		}
	}
	if met < 1000 {
		t.Errorf("only %d casts met anything", met)
	}
}

func TestAnEditChangesOnlyItsOwnEntity(t *testing.T) {
	var g Ground
	var pool ecs.Pool
	shared, near, far := emptyMap(1, 1), pool.New(), pool.New()
	g.Add(far, shared, motion.Vec{X: 200})
	g.Add(near, shared, motion.Vec{X: 100})
	expect := func(want ecs.Entity) {
		t.Helper()
		if got, _ := g.Cast(motion.Vec{Y: 10}, motion.Vec{X: 400, Y: 10}); got.Entity != want {
			t.Errorf("met %v, want %v", got.Entity, want)
		}
	}
	g.Edit(far, 0, solid)
	expect(far)
	g.Edit(near, 0, solid)
	expect(near)
	g.Move(near, motion.Vec{X: -500}, true)
	expect(far)
	g.Remove(far)
	expect(ecs.None)
}
