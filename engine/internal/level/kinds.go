package level

// The kinds of cell in a level's grid: each different way in which its tiles and objects fill one.

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// kinds numbers them from 1.
type kinds struct {
	tiles   []scene.Tile
	numbers map[string]uint16
	isFull  bool // one more was asked for than there can be
}

var (
	wholeSolid = scene.Tile{Solid: true, Opaque: true}
	wholeCell  = []motion.Piece{motion.WholeCell}
)

func keyOf(tile scene.Tile) string {
	key, _ := binary.Append(nil, binary.LittleEndian, [...]bool{tile.Solid, tile.OneWay, tile.Opaque})
	for _, pieces := range [...][]motion.Piece{tile.Shape, tile.Ledges} {
		key, _ = binary.Append(append(key, byte(len(pieces))), binary.LittleEndian, pieces) // each has a fixed size
	}
	return string(key)
}

func isEmpty(tile scene.Tile) bool { return !tile.Solid && !tile.OneWay && !tile.Opaque }

// add returns the number of a kind, and gives it one if need be.
func (k *kinds) add(tile scene.Tile) uint16 {
	key := keyOf(tile)
	if isEmpty(tile) || k.numbers[key] != 0 {
		return k.numbers[key]
	}
	if len(k.tiles) == math.MaxUint16 {
		k.isFull = true
		return 0
	}
	k.tiles = append(k.tiles, tile)
	k.numbers[key] = uint16(len(k.tiles))
	return k.numbers[key]
}

// nearest is for an edit, which can add no kind, as clients have them all already. One that is new fills its cell.
func (k *kinds) nearest(tile scene.Tile) uint16 {
	whole := scene.Tile{Solid: tile.Solid, OneWay: tile.OneWay, Opaque: tile.Opaque}
	return cmp.Or(k.numbers[keyOf(tile)], k.numbers[keyOf(whole)])
}

// addWholeOnes gives nearest what it falls back on.
func (k *kinds) addWholeOnes() {
	k.numbers = map[string]uint16{}
	for _, tile := range [...]scene.Tile{
		wholeSolid, {Solid: true}, {OneWay: true}, {OneWay: true, Opaque: true}, {Opaque: true},
	} {
		k.add(tile)
	}
}

func (k *kinds) at(number uint16) scene.Tile {
	if number == 0 {
		return scene.Tile{}
	}
	return k.tiles[number-1]
}

func tileOf(pieces []motion.Piece, r rules) scene.Tile {
	switch {
	case r.solid == on:
		return makeTile(pieces, nil, r.opaque == on)
	case r.oneWay == on:
		return makeTile(nil, pieces, r.opaque == on)
	}
	return makeTile(nil, nil, r.opaque == on)
}

// piecesOf undoes makeTile.
func piecesOf(tile scene.Tile) (solid, oneWay []motion.Piece) {
	shape := tile.Shape
	if shape == nil {
		shape = wholeCell
	}
	switch {
	case tile.Solid:
		return shape, tile.Ledges
	case tile.OneWay:
		return nil, shape
	}
	return nil, nil
}

func makeTile(solid, oneWay []motion.Piece, isOpaque bool) scene.Tile {
	tile := scene.Tile{Solid: len(solid) > 0, OneWay: len(solid) == 0 && len(oneWay) > 0, Opaque: isOpaque}
	tile.Shape, tile.Ledges = tidy(solid), tidy(oneWay)
	if tile.OneWay {
		tile.Shape, tile.Ledges = tile.Ledges, nil
	}
	if slices.Contains(tile.Shape, motion.WholeCell) && (tile.Solid || len(tile.Shape) == 1) {
		tile.Shape, tile.Ledges = nil, nil
	}
	return tile
}

// join returns what two fill of a cell together.
func join(a, b scene.Tile) scene.Tile {
	solid, oneWay := piecesOf(a)
	moreSolid, moreOneWay := piecesOf(b)
	return makeTile(slices.Concat(solid, moreSolid), slices.Concat(oneWay, moreOneWay), a.Opaque || b.Opaque)
}

// tidy puts pieces in order, so that a shape has one form, and keeps to as many as a tile can have.
func tidy(pieces []motion.Piece) []motion.Piece {
	pieces = slices.SortedFunc(slices.Values(pieces), func(a, b motion.Piece) int {
		return cmp.Or(cmp.Compare(a.Left, b.Left), cmp.Compare(a.Right, b.Right),
			slices.Compare(a.Top[:], b.Top[:]), slices.Compare(a.Bottom[:], b.Bottom[:]))
	})
	pieces = slices.Compact(pieces)
	if len(pieces) <= scene.MaxTilePieces {
		return pieces
	}
	var strips []motion.Piece
	for i := range scene.MaxTilePieces {
		if strip := envelope(pieces, float64(i)/scene.MaxTilePieces, float64(i+1)/scene.MaxTilePieces); strip.Valid() {
			strips = appendPiece(strips, strip)
		}
	}
	return strips
}

// envelope returns a piece that stands for all that others fill between two sides.
func envelope(pieces []motion.Piece, left, right float64) motion.Piece {
	whole := motion.Piece{Left: left, Right: right, Top: span{1, 1}}
	for _, p := range pieces {
		if p.Right <= left || p.Left >= right {
			continue
		}
		for side, x := range [...]float64{left, right} {
			share := (max(p.Left, min(x, p.Right)) - p.Left) / (p.Right - p.Left)
			whole.Top[side] = max(0, min(whole.Top[side], span(p.Top).at(share)))
			whole.Bottom[side] = min(1, max(whole.Bottom[side], span(p.Bottom).at(share)))
		}
	}
	return whole
}
