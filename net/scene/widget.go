package scene

import "github.com/perilune-engine/perilune/net/motion"

// WidgetKind selects what a Widget draws.
type WidgetKind uint8

// The widgets.
const (
	TextWidget   WidgetKind = iota // Text in Color; lines are split at \n
	BarWidget                      // a box of Size, filled to Value in Color, in Segments
	SpriteWidget                   // Sprite, Count times in a row, tinted by Color
	BoxWidget                      // a framed box of Size, filled with Color
)

// Align says which part of a widget is at its x. Its top is always at its y.
type Align uint8

// The alignments.
const (
	AlignLeft Align = iota
	AlignCenter
	AlignRight
)

// Widget is a part of the HUD, placed on a screen of 1920 × 1080 whatever the field's size.
type Widget struct {
	Kind     WidgetKind
	Seat     int // whose it is, or 0 if it is everyone's
	Position motion.Vec
	Size     motion.Vec
	Align    Align
	Color    Color
	Layer    int
	Since    int     // the tick at which it appeared
	Fade     float64 // seconds that it takes to fade in
	Blink    bool

	// In Text, an action's id in braces, such as {base:fire}, stands for its binding.
	Text     string
	Large    bool    // the heading font
	Font     Ref     // in place of the client's own
	Scale    float64 // screen pixels to a pixel of the font; for a sprite, a factor on its own scale
	Value    float64 // from 0 to 1
	Segments int
	Sprite   Ref
	Frame    int // as in Look
	Count    int
}
