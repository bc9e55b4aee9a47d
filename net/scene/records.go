package scene

import (
	"cmp"

	"github.com/perilune-engine/perilune/net/motion"
)

// Color is 0xRRGGBBAA, not premultiplied.
type Color uint32

// White changes nothing when it is used as a tint.
const White Color = 0xFFFFFFFF

// MaxTeams is the most teams in one match. Team 0 is those that have none.
const MaxTeams = 32

// MaxText is the most bytes in a record's text.
const MaxText = 512

// Body says where an entity is.
type Body struct {
	Path    motion.Path
	Anchor  ID   // if set, Path is relative to this body
	Turns   bool // the anchor's angle applies too
	Steered bool // a player moves it: Path is its position and velocity at Path.Start
}

// Look says how an entity is drawn, and what it collides as.
type Look struct {
	Sprite       Ref
	Since        int // the tick at which its animation began
	Frame        int // counted from 1, along the rows of the sheet; 0 animates
	Scale        float64
	Tint         Color
	FlipX, FlipY bool
	Blink        bool
	Layer        int // higher is nearer; within a layer, later entities are
	Shape        Shape
	Terrain      Ref // a map whose top left corner is the entity's position

	Team   int
	Hitbox motion.Hitbox // zero for none
	Sensor bool          // bullets pass through it
	Role   Role

	Selectable uint8  // its class, if its team's players can select it
	Gauge      uint8  // a bar over it, in steps of GaugeSteps; 0 and full are not drawn
	Blip       Color  // on a map
	Senses     Senses `json:"-"`
}

// GaugeSteps is the Gauge that is full.
const GaugeSteps = 32

// Senses is an entity's part in the fog. It is never sent.
type Senses struct {
	Sight, Light float64 // radii
	LightColor   Color
	Visible      Visibility
}

// Visibility is who is shown an entity, beside its own team.
type Visibility uint8

// The visibilities.
const (
	InSight    Visibility = iota
	Remembered            // and then as it was last seen
	Always
	TeamOnly
)

// In returns the look in a track's dress.
func (l Look) In(dress motion.Dress) Look {
	l.Scale, l.Frame = l.Scale*cmp.Or(dress.Scale, 1), cmp.Or(dress.Frame, l.Frame)
	if own := l.Tint; dress.Tint != 0 {
		l.Tint = 0
		for shift := 0; shift < 32; shift += 8 {
			l.Tint |= (own >> shift & 0xFF) * (Color(dress.Tint) >> shift & 0xFF) / 0xFF << shift
		}
	}
	return l
}

// Threatens tells whether touching an entity that looks so should be expected to hurt a member of a team.
func (l *Look) Threatens(team int) bool {
	if l.Team == team || l.Hitbox == (motion.Hitbox{}) {
		return false
	}
	return l.Role == Obstacle || !l.Sensor && (l.Role == Plain || l.Role == WeakPoint)
}

// Role tells a viewer that knows no rules, such as a bot, what an entity is for.
type Role uint8

// The roles.
const (
	Plain     Role = iota // on another team: to be dodged and shot
	Prize                 // to be touched
	WeakPoint             // to be shot first
	Obstacle              // to be dodged; shooting it is no use
	Harmless              // of no concern
)

// ShapeKind selects a Shape.
type ShapeKind uint8

// The shapes.
const (
	NoShape ShapeKind = iota
	Circle            // of radius Size.X, centred
	Box               // of Size, centred and turned by the entity's angle
	Line              // Size.X long, from the entity along its angle
)

// Shape is plain geometry, drawn under an entity's sprite.
type Shape struct {
	Kind  ShapeKind
	Size  motion.Vec
	Width float64 // of the line or outline; 0 fills a circle or box
	Color Color
}

// Volley is bullets in flight.
type Volley struct {
	motion.Volley
	Bullet Ref
	Team   int
}

// Spent marks the bullets of a volley that ended early.
type Spent struct {
	Mask  uint64
	Until int // the tick at which the volley ends
}

// TileEdit is one cell of a terrain that differs from its map.
type TileEdit struct {
	Terrain ID // the entity
	Cell    int
	Tile    uint8
}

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
	Scale    float64 // screen pixels to a pixel of the font; for a sprite, a factor on its own scale
	Value    float64 // from 0 to 1
	Segments int
	Sprite   Ref
	Frame    int // as in Look
	Count    int
}

// EventKind selects what an Event does.
type EventKind uint8

// The events.
const (
	EffectEvent EventKind = iota // effect Ref at Position (from Entity, if that is set), turned by Angle, scaled by Amount
	SoundEvent                   // sound Ref at volume Amount and Pitch, panned by Position.X
	TextEvent                    // Text in Color floats up from Position
	FlashEvent                   // Entity is drawn in Color for Seconds
	ShakeEvent                   // the field shakes by Amount pixels, dying away over Seconds
	GlareEvent                   // Color covers the field, fading over Seconds
	StruckEvent                  // the viewer's own entity met a hazard in the step that ended at Tick
	SlideEvent                   // Entity is drawn Position away from where it is, and then comes there over Seconds
	BumpEvent                    // Entity is drawn going Position away and back, over Seconds
	LingerEvent                  // sprite Ref is drawn at Position, scaled by Amount and mirrored if that is negative, until the event is due
)

// eventTicks is how long an event stays in the scene: news older than this is not worth showing.
const eventTicks = motion.TickRate

// Event is something to show or play once. It changes nothing in the match.
type Event struct {
	Kind     EventKind
	Tick     int
	Delay    int  // ticks after the others of its Tick at which it is due
	Placed   bool // a sound has a Position
	Ref      Ref
	Entity   ID
	Position motion.Vec
	Angle    float64
	Amount   float64
	Pitch    float64
	Seconds  float64
	Color    Color
	Text     string
}

// Notice is a word from the engine to the players, which no script can hide.
type Notice struct {
	Text  string
	Alarm bool // it tells of a fault
	Until int  // the tick at which it goes
}

// Seat is a player.
type Seat struct {
	Name     string
	Entity   ID // what they steer, or 0
	Steering motion.Steering
	Team     int
	Focus    Focus
}

// Focus is where a player's camera was last sent.
type Focus struct {
	Count  int // of such sendings
	At     motion.Vec
	Follow ID
}

// MaxCueVolleys is the most volleys in one Cue.
const MaxCueVolleys = 6

// Cue is what an action will be seen to do, so that its player's client can show that without waiting for the server.
type Cue struct {
	Action  int
	Release bool // it plays when the action is let go, and not while it is held
	// It plays only if the action has been held for this range of ticks. A MaxHeld of 0 is no limit.
	MinHeld, MaxHeld int
	// Cooldown is the ticks for which it then keeps all cues that have one from playing.
	// A press that comes up to Buffer ticks too soon plays when they are over.
	Cooldown, Buffer int

	Effect  Ref
	Offset  motion.Vec            // of the effect, from the player's entity
	Volleys [MaxCueVolleys]Volley // those with a Bullet. Origin is from the player's entity; Start and Team are unused
}

// Stage is what belongs to the match as a whole.
type Stage struct {
	Background      Ref
	BackgroundSince int     // the tick at which it replaced Previous
	Previous        Ref     // the background that it fades in over
	Fade            float64 // seconds
	// Scroll.At(tick).X is how far the world has scrolled. A background's layers move
	// left by their share of that, counted from ScrollBase (PreviousBase for Previous).
	Scroll                   motion.Path
	ScrollBase, PreviousBase float64

	Music      Ref
	MusicSince int
	MusicFade  float64 // seconds

	Outcome string // empty while the match runs
}
