package scene

import (
	"cmp"

	"github.com/perilune-engine/perilune/net/motion"
)

// Look says how an entity is drawn, and what it collides as.
type Look struct {
	Sprite         Ref
	Since          int         // the tick at which its animation began
	Frame          int         // counted from 1, along the rows of the sheet; 0 animates
	Animation      AnimationID // of the sprite; without one, it runs through all its frames
	PlayOnce       bool        // that animation ends, even if it is one that loops
	Gaits          Gaits       // are shown while it has no Animation, or that is over
	Scale          float64
	ScaleX, ScaleY Factor // on top of Scale
	Opacity        Factor
	Tint           Color
	FlipX, FlipY   bool
	AutoFlip       bool // it is mirrored while it heads left
	Faces          int  // the seat whose aim its angle follows, or 0
	Blink          bool
	Layer          int // higher is nearer; within a layer, later entities are
	Shape          Shape
	Terrain        Ref // a map whose top left corner is the entity's position

	Team   int
	Hitbox motion.Hitbox // zero for none
	// Oriented, if set, is its true hitbox. Hitbox is then the circle that holds that at any angle.
	Oriented motion.Oriented
	Sensor   bool // bullets pass through it
	Role     Role

	Selectable uint8  // its class, if its team's players can select it
	Gauge      uint8  // a bar over it, in steps of GaugeSteps; 0 and full are not drawn
	Blip       Color  // on a map
	Vision     Vision `json:"-"`
}

// Turns tells whether the entity's hitbox turns with it.
func (l *Look) Turns() bool { return l.Oriented != motion.Oriented{} }

// HitboxAt returns the true hitbox of an entity with a pose.
func (l *Look) HitboxAt(pose motion.Pose) motion.Placed {
	if l.Turns() {
		return l.Oriented.At(pose)
	}
	return motion.Placed{Centre: pose.Position, Axis: motion.Vec{X: 1}, Hitbox: l.Hitbox}
}

// Factor is a multiplier that is never negative, kept so that its zero value changes nothing.
type Factor float64

// FactorOf returns the Factor with a Value.
func FactorOf(value float64) Factor {
	switch value {
	case 0:
		return -1
	case 1:
		return 0
	}
	return Factor(value)
}

// Value returns the multiplier.
func (f Factor) Value() float64 { return max(0, cmp.Or(float64(f), 1)) }

// GaugeSteps is the Gauge that is full.
const GaugeSteps = 32

// Vision is an entity's part in the fog. It is never sent.
type Vision struct {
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

// Styled returns the look with a track's style applied.
func (l Look) Styled(style motion.Style) Look {
	l.Scale *= cmp.Or(style.Scale, 1)
	l.Frame = cmp.Or(style.Frame, l.Frame)
	if style.Tint != 0 {
		l.Tint = l.Tint.Times(Color(style.Tint))
	}
	return l
}

// Threatens tells whether touching an entity with this look should be expected to hurt a member of a team.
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
