package scene

import "github.com/perilune-engine/perilune/net/motion"

// The most bytes in the texts of a Row.
const (
	MaxRowText   = 200
	MaxRowDetail = 32
	MaxValue     = 64
)

// Panel is a window that a client opens, scrolls and closes by itself. It is placed as a Widget is.
type Panel struct {
	Title          string
	Seat           int // whose it is, or 0 if it is everyone's
	Font           Ref // in place of the client's own
	Position, Size motion.Vec
	// It is open while Action, counted from 1, has toggled it on, or while an entity of the class Selection
	// is selected. With neither, it is always open.
	Action, Selection int
	Open              bool // it starts open, though it has an Action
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
