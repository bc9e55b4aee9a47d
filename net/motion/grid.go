package motion

// maxCellSize, in pixels, keeps the products of a block's lengths within an int64.
const maxCellSize = 1 << 16

// Grid is a map of tiles, as bodies meet it.
type Grid struct {
	cell          int64
	columns, rows int64
	cells         []uint16
	tiles         [][]block // by a cell's value
}

// NewGrid returns one whose cells, row by row, are all empty until AddTile. It reads them afresh at each step.
func NewGrid(cellSize float64, columns int, cells []uint16) *Grid {
	g := &Grid{cell: max(Units, min(ToUnits(cellSize), maxCellSize*Units)), cells: cells, tiles: [][]block{nil}}
	if columns > 0 {
		g.columns, g.rows = int64(columns), int64(len(cells)/columns)
	}
	return g
}

// AddTile says what blocks in the cells of the next value, from 1. A piece that is one-way blocks only from above.
func (g *Grid) AddTile(solid, oneWay []Piece) {
	g.tiles = append(g.tiles, append(g.blocksOf(solid, false), g.blocksOf(oneWay, true)...))
}

func (g *Grid) blocksOf(pieces []Piece, oneWay bool) (blocks []block) {
	units := func(share float64) int64 { return whole(share*float64(g.cell), float64(g.cell)) }
	for _, p := range pieces {
		b := block{
			left:   units(p.Left),
			right:  units(p.Right),
			top:    [2]int64{units(p.Top[0]), units(p.Top[1])},
			bottom: [2]int64{units(p.Bottom[0]), units(p.Bottom[1])},
			oneWay: oneWay,
		}
		if p.Valid() && b.left < b.right && b.top != b.bottom {
			blocks = append(blocks, b)
		}
	}
	return blocks
}

func (g *Grid) size() Point { return Point{g.columns * g.cell, g.rows * g.cell} }

// isClear tells whether an area, from the grid's corner, has nothing that blocks. It gives up on a large one.
func (g *Grid) isClear(left, top, right, bottom int64) bool {
	const mostCells = 16
	if right <= 0 || bottom <= 0 {
		return true
	}
	cell := uint64(g.cell)
	first, last := int64(uint64(max(left, 0))/cell), min(int64(uint64(right-1)/cell), g.columns-1)
	firstRow, lastRow := int64(uint64(max(top, 0))/cell), min(int64(uint64(bottom-1)/cell), g.rows-1)
	if first > last || firstRow > lastRow {
		return true
	}
	if (last-first+1)*(lastRow-firstRow+1) > mostCells {
		return false
	}
	for row := firstRow; row <= lastRow; row++ {
		for _, value := range g.cells[row*g.columns+first : row*g.columns+last+1] {
			if value != 0 && int(value) < len(g.tiles) && len(g.tiles[value]) > 0 {
				return false
			}
		}
	}
	return true
}

// appendBlocks appends those of the cells that overlap an area, which must overlap the obstacle that the grid is.
// It also returns how many cells those are.
func (g *Grid) appendBlocks(blocks []block, of *Obstacle, area *box) (_ []block, cells int) {
	low, high := area.min.Sub(of.At), area.max.Sub(of.At)
	left, right := max(low[X], 0)/g.cell, min((high[X]-1)/g.cell+1, g.columns)
	top, bottom := max(low[Y], 0)/g.cell, min((high[Y]-1)/g.cell+1, g.rows)
	for row := top; row < bottom && len(blocks) < maxBlocks; row++ {
		for column := left; column < right; column++ {
			value := int(g.cells[row*g.columns+column])
			if value == 0 || value >= len(g.tiles) {
				continue
			}
			for _, b := range g.tiles[value] {
				b.shift(Point{of.At[X] + column*g.cell, of.At[Y] + row*g.cell})
				b.of = of
				blocks = append(blocks, b)
			}
		}
	}
	return blocks, int((right - left) * (bottom - top))
}
