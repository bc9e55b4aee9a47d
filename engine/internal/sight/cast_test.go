package sight

import (
	"maps"
	"math/rand/v2"
	"testing"
)

func (g *grid) seenFrom(from, radius int) map[int]bool {
	seen := map[int]bool{}
	g.cast(from, radius, func(cell, _ int) { seen[cell] = true })
	return seen
}

func TestSightIsMutualAndStopsAtWalls(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 20 {
		g := &grid{columns: 17, rows: 13, opaque: make([]bool, 17*13)}
		for cell := range g.opaque {
			g.opaque[cell] = random.IntN(5) == 0 || cell%17 == 12
		}
		var seen []map[int]bool
		for cell := range g.opaque {
			seen = append(seen, g.seenFrom(cell, 7))
		}
		for from := range seen {
			for to := range seen[from] {
				if !g.opaque[from] && (!g.opaque[to] && !seen[to][from] || from%17 < 12 && to%17 > 12) {
					t.Fatalf("cell %d sees %d", from, to)
				}
			}
		}
	}
}

func TestAnOpenRoomIsSeenAsEmptySpaceIs(t *testing.T) {
	room, space := &grid{columns: 20, rows: 15, opaque: make([]bool, 300)}, &grid{columns: 20, rows: 15}
	for from := range 300 {
		if got, want := room.seenFrom(from, 6), space.seenFrom(from, 6); !maps.Equal(got, want) || len(got) < 30 {
			t.Fatalf("from %d, %d cells are seen, want %d", from, len(got), len(want))
		}
	}
}
