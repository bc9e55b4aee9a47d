package scene

import "github.com/perilune-engine/perilune/net/motion"

// EventKind selects what an Event does.
type EventKind uint8

// The events.
const (
	// EffectEvent is effect Ref at Position (from Entity, if that is set), turned by Angle and scaled by Amount.
	EffectEvent EventKind = iota
	SoundEvent            // sound Ref at volume Amount and Pitch, panned by Position.X
	TextEvent             // Text in Color, and in any font Ref, floats up from Position
	FlashEvent            // Entity is drawn in Color for Seconds
	ShakeEvent            // the field shakes by Amount pixels, dying away over Seconds
	GlareEvent            // Color covers the field, fading over Seconds
	StruckEvent           // the viewer's own entity met a hazard in the step that ended at Tick
	SlideEvent            // Entity is drawn Position away from where it is, and then comes there over Seconds
	BumpEvent             // Entity is drawn going Position away and back, over Seconds
	// LingerEvent draws sprite Ref at Position until the event is due. Amount scales it, and mirrors it if negative.
	LingerEvent
)

// eventTicks is how long an event stays in the scene. One that arrives later than this is not worth showing.
const eventTicks = motion.TickRate

// MaxEvents is the most that scripts may have in the scene at once.
const MaxEvents = 1 << 15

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
