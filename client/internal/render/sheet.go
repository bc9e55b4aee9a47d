package render

import (
	"cmp"
	"math"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// sheet is a sprite with its picture, and a grid that fits that picture.
type sheet struct {
	*scene.Sprite
	picture       canvas.Picture
	columns, rows int
	width, height int // of a frame
	// firstCells are cropped beforehand, as each volley asks for one in every frame. Few bullets have more.
	firstCells [8]canvas.Picture
}

func newSheet(sprite *scene.Sprite, picture canvas.Picture) sheet {
	size := picture.Size()
	columns := max(1, min(sprite.Frames, int(size.X)))
	rows := max(1, min(sprite.Rows, int(size.Y)))
	s := sheet{
		Sprite:  sprite,
		picture: picture,
		columns: columns,
		rows:    rows,
		width:   int(size.X) / columns,
		height:  int(size.Y) / rows,
	}
	if sprite.Size != [2]int{} {
		s.width, s.height = sprite.Size[0], sprite.Size[1]
	}
	for i := range s.firstCells {
		s.firstCells[i] = s.cell(i%columns, i/columns)
	}
	return s
}

// size returns a frame's size in the field.
func (s *sheet) size() motion.Vec {
	return motion.Vec{X: float64(s.width), Y: float64(s.height)}.Scale(s.Scale)
}

// cell returns a frame, or no picture if the grid has none there.
func (s *sheet) cell(column, row int) canvas.Picture {
	if column < 0 || column >= s.columns || row < 0 || row >= s.rows {
		return canvas.Picture{}
	}
	return s.picture.Crop(s.Margin+column*(s.width+s.Spacing), s.Margin+row*(s.height+s.Spacing), s.width, s.height)
}

// nthCell counts frames from 0, row by row.
func (s *sheet) nthCell(index int) canvas.Picture {
	if index >= 0 && index < len(s.firstCells) {
		return s.firstCells[index]
	}
	return s.cell(index%s.columns, index/s.columns)
}

// length returns how many frames the animation has. A leaning sheet has one animation in each row.
func (s *sheet) length() int {
	if s.Lean != 0 {
		return s.columns
	}
	return s.columns * s.rows
}

// frame returns the frame of a number, as in scene.Look. For 0 it returns the one that the
// animation shows after some seconds, at a vertical speed.
func (s *sheet) frame(number int, seconds, climb float64) canvas.Picture {
	if number > 0 {
		return s.nthCell(min(number, cmp.Or(len(s.Ends), s.columns*s.rows)) - 1)
	}
	if len(s.Ends) > 0 {
		return s.timedFrame(seconds)
	}
	step := seconds * s.FPS
	if s.Loop && step > 0 {
		length := float64(s.length())
		step -= length * math.Floor(step/length) // math.Mod costs as much as drawing a few bullets
	}
	index := int(canvas.Clamp(step, 0, float64(s.length()-1)))
	if s.Lean == 0 {
		return s.nthCell(index)
	}
	lean := (canvas.Clamp(climb/s.Lean, -1, 1) + 1) / 2
	return s.cell(index, int(math.Round(lean*float64(s.rows-1))))
}

// timedFrame is for a sheet whose frames have times of their own.
func (s *sheet) timedFrame(seconds float64) canvas.Picture {
	all := scene.Animation{To: len(s.Ends) - 1}
	if !s.Loop {
		all = all.Once()
	}
	index, _ := s.FrameAt(&all, seconds)
	return s.nthCell(index)
}

// place returns how a frame lies with its pivot at a point, at a factor on its own scale.
func (s *sheet) place(at motion.Vec, scale float64) canvas.Placement {
	return canvas.Placement{At: at, Pivot: s.Pivot, Scale: motion.Vec{X: s.Scale * scale, Y: s.Scale * scale}}
}

func (s *sheet) placeLook(look *scene.Look, pose motion.Pose) canvas.Placement {
	place := s.place(pose.Position, look.Scale)
	place.Scale.X *= look.ScaleX.Value()
	place.Scale.Y *= look.ScaleY.Value()
	if look.FlipX {
		place.Scale.X *= -1
	}
	if look.FlipY {
		place.Scale.Y *= -1
	}
	if pose.Angle != 0 {
		place.Rotation = motion.Direction(pose.Angle)
	}
	return place
}

// blend gives a tint the sprite's blend mode.
func (s *sheet) blend(tint canvas.Tint) canvas.Tint {
	if s.Additive {
		return tint.Additive()
	}
	return tint
}
