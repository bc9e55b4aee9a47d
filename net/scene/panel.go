package scene

// What a game with a pointer, panels or fog adds to a scene.

import (
	"math"

	"github.com/perilune-engine/perilune/internal/wire"
	"github.com/perilune-engine/perilune/net/motion"
)

// The most bytes in the texts of a Row.
const (
	MaxRowText   = 200
	MaxRowDetail = 32
	MaxValue     = 64
)

// Panel is a window that a client opens, scrolls and closes by itself. It is placed as a Widget is.
type Panel struct {
	Title          string
	Position, Size motion.Vec
	// It is open while Action, counted from 1, has toggled it so, or while an entity of the class Selection is selected. With neither, it always is.
	Action, Selection int
	Open              bool // it starts so, though it has an Action
	Modal             bool // it takes the keys while it is open
	Tail              bool // it stays scrolled to its end
	Map               bool // it shows the field, and no rows
}

// Row is a line of a Panel.
type Row struct {
	Panel              ID
	Place              int
	Text, Detail, Note string
	Color              Color
	Sprite             Ref
	Frame              int
	Gauge              float64
	// Choosing it gives Order with Value, and its other button gives Other.
	Order, Other Ref
	Value        string
	Disabled     bool
}

// ShadeSize is the side of a Shade, in cells of the fog.
const ShadeSize = 8

// Shade is what is known of a square of the field. Its id is 1 plus its place, row by row; one that is absent is unknown.
type Shade struct {
	Known, Seen uint64 // a bit for each cell, row by row
	// Light is the colour of each cell that is seen, as five bits each of red, green and blue. It is all zeros in a game without lights.
	Light [ShadeSize * ShadeSize]uint16
}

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

// ShadeOf returns the id of the record that holds a cell, and its place there.
func ShadeOf(column, row, columns int) (id ID, bit int) {
	return ID(1 + row/ShadeSize*((columns+ShadeSize-1)/ShadeSize) + column/ShadeSize), row%ShadeSize*ShadeSize + column%ShadeSize
}

// Camera is how a field that is larger than the screen is shown. A zoom is screen pixels to one of the field.
type Camera struct {
	Zoom    float64 `json:"zoom"`
	MinZoom float64 `json:"min_zoom"`
	MaxZoom float64 `json:"max_zoom"`
	Pan     bool    `json:"pan,omitempty"`
}

// Order is something that a player can ask for, with arguments.
type Order struct {
	ID     string `json:"id"`
	Title  string `json:"title"`
	Action int    `json:"action,omitempty"` // that gives it, counted from 1
	Units  bool   `json:"units,omitempty"`  // it is for the selection
	Aimed  bool   `json:"aimed,omitempty"`  // it takes a point, and the entity there
}

// MaxUnits is the most in one Request.
const MaxUnits = 512

// Request is an Order as a player gives it.
type Request struct {
	Order  string     `json:"order"`
	Units  []ID       `json:"units,omitempty"`
	Point  motion.Vec `json:"point,omitzero"`
	Target ID         `json:"target,omitempty"`
	Value  string     `json:"value,omitempty"`
	Queued bool       `json:"queued,omitempty"` // it should follow their earlier orders, and not replace them
}

func codePanel(c *coder, p *Panel) {
	c.Flags(&p.Open, &p.Modal, &p.Tail, &p.Map)
	c.Text(&p.Title, MaxRowText)
	c.Number(&p.Position.X, &p.Position.Y, &p.Size.X, &p.Size.Y)
	wire.Uint(&c.Coder, &p.Action, motion.MaxActions)
	wire.Uint(&c.Coder, &p.Selection, math.MaxUint8)
}

func codeRow(c *coder, r *Row) {
	pictured, ordering := r.Sprite != 0 || r.Frame != 0, r.Order != 0 || r.Other != 0 || r.Value != ""
	c.Flags(&r.Disabled, &pictured, &ordering)
	c.id(&r.Panel)
	wire.Uint(&c.Coder, &r.Place, MaxCount)
	c.Text(&r.Text, MaxRowText)
	c.Text(&r.Detail, MaxRowDetail)
	c.Text(&r.Note, MaxRowText)
	c.color(&r.Color)
	c.Number(&r.Gauge)
	if pictured {
		c.ref(&r.Sprite)
		wire.Uint(&c.Coder, &r.Frame, MaxRef)
	}
	if ordering {
		c.ref(&r.Order)
		c.ref(&r.Other)
		c.Text(&r.Value, MaxValue)
	}
}

func codeShade(c *coder, s *Shade) {
	// Most squares are wholly one thing, and their masks are then a byte each.
	allKnown, allSeen, lit := s.Known == math.MaxUint64, s.Seen == math.MaxUint64, differs(s.Light)
	c.Flags(&allKnown, &allSeen, &lit)
	for _, mask := range [...]struct {
		full bool
		bits *uint64
	}{{allKnown, &s.Known}, {allSeen, &s.Seen}} {
		if mask.full {
			*mask.bits = math.MaxUint64
		} else {
			wire.Uint(&c.Coder, mask.bits, math.MaxUint64)
		}
	}
	for i := 0; lit && i < len(s.Light); i++ {
		wire.Uint(&c.Coder, &s.Light[i], 1<<15-1)
	}
}
