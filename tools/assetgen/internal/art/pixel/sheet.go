package pixel

import "math"

// Sheet is one PNG file: a grid of equal cells.
type Sheet struct {
	// Path is the file's place in the repository, with forward slashes.
	Path         string
	Frames, Rows int
	Cell         func(frame, row int) *Canvas
}

// Sprite returns a one-row sheet that is kept at scripts/sprites/NAME.png.
func Sprite(name string, frames int, draw func(frame int) *Canvas) Sheet {
	return SpriteRows(name, frames, 1, func(frame, _ int) *Canvas { return draw(frame) })
}

// Still returns a Sprite of one frame.
func Still(name string, draw func() *Canvas) Sheet {
	return Sprite(name, 1, func(int) *Canvas { return draw() })
}

// SpriteRows returns a Sprite of several rows.
func SpriteRows(name string, frames, rows int, draw func(frame, row int) *Canvas) Sheet {
	return Sheet{Path: "scripts/sprites/" + name + ".png", Frames: frames, Rows: rows, Cell: draw}
}

// Asset returns a sheet that is built into the client.
func Asset(name string, frames, rows int, draw func(frame, row int) *Canvas) Sheet {
	return Sheet{Path: "client/internal/assets/" + name + ".png", Frames: frames, Rows: rows, Cell: draw}
}

// Brand returns a sheet of the title screen, or the icon.
func Brand(name string, frames, rows int, draw func(frame, row int) *Canvas) Sheet {
	return Sheet{Path: "internal/brand/own/perilune/" + name + ".png", Frames: frames, Rows: rows, Cell: draw}
}

// Render draws every cell. The first one sets the size of all.
func (s Sheet) Render() *Canvas {
	first := s.Cell(0, 0)
	out := New(first.W*s.Frames, first.H*s.Rows).Draw(first, 0, 0)
	for i := 1; i < s.Frames*s.Rows; i++ {
		frame, row := i%s.Frames, i/s.Frames
		out.Draw(s.Cell(frame, row), frame*first.W, row*first.H)
	}
	return out
}

// Phase returns how far step is through a loop of so many steps, in radians.
func Phase(step, steps int) float64 {
	return 2 * math.Pi * float64(step) / float64(steps)
}
