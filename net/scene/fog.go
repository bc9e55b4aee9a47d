package scene

import (
	"math"

	"github.com/perilune-engine/perilune/net/motion"
)

// Fog is how a game hides its field.
type Fog struct {
	Cell       float64 `json:"cell"`
	Color      Color   `json:"color"`
	Remembered float64 `json:"remembered"` // the opacity over what was seen once
	Unknown    float64 `json:"unknown"`    // and over what never was
	Lit        bool    `json:"lit,omitempty"`
}

// MaxFogCells is the most in one field.
const MaxFogCells = 1 << 18

// AboveFog is the lowest layer that fog does not cover.
const AboveFog = 100

// Size returns how many cells cover a field, or none if that would be too many.
func (f *Fog) Size(field motion.Vec) (columns, rows int) {
	across, down := math.Ceil(field.X/f.Cell), math.Ceil(field.Y/f.Cell)
	if fits := across >= 1 && down >= 1 && across*down <= MaxFogCells; !fits {
		return 0, 0
	}
	return int(across), int(down)
}

// FogChunkSize is the side of a FogChunk, in cells of the fog.
const FogChunkSize = 8

// FogChunk is what is known of a square of the field. Its id is 1 plus its place, row by row.
// A chunk that the scene lacks is unknown.
type FogChunk struct {
	Known, Seen uint64 // a bit for each cell, row by row
	// Light is the colour of each cell that is seen, as five bits each of red, green and blue.
	// It is all zeros in a game without lights.
	Light [FogChunkSize * FogChunkSize]uint16
}

// FogChunkOf returns the id of the record that holds a cell, and its place there.
func FogChunkOf(column, row, columns int) (id ID, bit int) {
	chunksAcross := (columns + FogChunkSize - 1) / FogChunkSize
	id = ID(1 + row/FogChunkSize*chunksAcross + column/FogChunkSize)
	bit = row%FogChunkSize*FogChunkSize + column%FogChunkSize
	return id, bit
}
