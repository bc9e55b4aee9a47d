package terrain

import (
	"cmp"
	"container/heap"
	"slices"

	"github.com/perilune-engine/perilune/net/scene"
)

// The cost of a step. A diagonal one is near enough √2 times as long.
const straightCost, diagonalCost = 5, 7

var steps = [...][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}

// Search is an A* search for the shortest way between two cells of a map.
type Search struct {
	Tiles    *scene.TileMap
	From, To int
	Diagonal bool // but never past a corner
	// Open tells whether a cell can be entered. To always can.
	Open func(cell int) bool
	// Visit is called for each cell that is looked at, and may give up by returning false.
	Visit func() bool
}

type frontier []candidate

type candidate struct{ cell, estimate, cost int }

func (f frontier) Len() int { return len(f) }
func (f frontier) Less(i, j int) bool {
	return cmp.Or(f[i].estimate-f[j].estimate, f[j].cost-f[i].cost, f[i].cell-f[j].cell) < 0
}
func (f frontier) Swap(i, j int) { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(c any)   { *f = append(*f, c.(candidate)) }
func (f *frontier) Pop() (last any) {
	last, *f = (*f)[len(*f)-1], (*f)[:len(*f)-1]
	return last
}

// Route returns the cells after From, up to and with To.
func (s *Search) Route() (cells []int, found bool) {
	columns, rows := s.Tiles.Columns, s.Tiles.Rows()
	open := func(column, row int) bool {
		inside := column >= 0 && column < columns && row >= 0 && row < rows
		cell := row*columns + column
		return inside && (cell == s.To || s.Open(cell))
	}
	ways := steps[:4]
	if s.Diagonal {
		ways = steps[:]
	}
	type arrival struct{ from, cost int }
	reached, next := map[int]arrival{s.From: {}}, frontier{{cell: s.From}}
	for len(next) > 0 && s.Visit() {
		here := heap.Pop(&next).(candidate)
		if here.cell == s.To {
			for cell := s.To; cell != s.From; cell = reached[cell].from {
				cells = append(cells, cell)
			}
			slices.Reverse(cells)
			return cells, true
		}
		x, y := here.cell%columns, here.cell/columns
		for i, way := range ways {
			cell, cost := here.cell+way[1]*columns+way[0], here.cost+straightCost
			if i >= 4 {
				cost = here.cost + diagonalCost
			}
			if known, was := reached[cell]; was && known.cost <= cost || !open(x+way[0], y+way[1]) {
				continue
			}
			cutsCorner := i >= 4 && (!open(x+way[0], y) || !open(x, y+way[1]))
			if cutsCorner {
				continue
			}
			reached[cell] = arrival{here.cell, cost}
			heap.Push(&next, candidate{cell, cost + s.estimate(cell), cost})
		}
	}
	return nil, false
}

func (s *Search) estimate(cell int) int {
	columns := s.Tiles.Columns
	dx, dy := cell%columns-s.To%columns, cell/columns-s.To/columns
	across, down := max(dx, -dx), max(dy, -dy)
	if s.Diagonal {
		return straightCost*max(across, down) + (diagonalCost-straightCost)*min(across, down)
	}
	return straightCost * (across + down)
}
