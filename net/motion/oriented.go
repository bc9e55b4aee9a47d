package motion

import "math"

// Oriented is a hitbox that turns with its entity. A capsule is one with no height but its Radius.
type Oriented struct {
	Hitbox
	Offset float64 // how far ahead of the entity its centre is
}

// Bound returns a circle around the entity that holds the hitbox at any angle.
func (o Oriented) Bound() Hitbox {
	return Hitbox{Radius: Vec{o.Half.X + math.Abs(o.Offset), o.Half.Y}.Len() + o.Radius}
}

// At returns the hitbox of an entity with a pose.
func (o Oriented) At(pose Pose) Placed {
	axis := Direction(pose.Angle)
	return Placed{Centre: pose.Position.Add(axis.Scale(o.Offset)), Axis: axis, Hitbox: o.Hitbox}
}

// Placed is a hitbox in the field.
type Placed struct {
	Centre Vec
	Axis   Vec // the unit vector along its width
	Hitbox Hitbox
}

// ToLocal returns a point's offset from the centre, along the hitbox's own axes.
func (p Placed) ToLocal(point Vec) Vec { return point.Sub(p.Centre).Turn(Vec{p.Axis.X, -p.Axis.Y}) }

// GapTo returns the distance to a point: zero or less if that is inside.
func (p Placed) GapTo(point Vec) float64 { return p.Hitbox.Gap(p.ToLocal(point)) }

// Gap returns the distance to another hitbox: zero or less if they touch.
func (p Placed) Gap(other Placed) float64 {
	if other.Hitbox.Half == (Vec{}) {
		return p.GapTo(other.Centre) - other.Hitbox.Radius
	}
	// Two boxes are apart only if a side of one separates them, and are then nearest at a corner of one.
	distance, separates := p.measureCorners(other)
	otherDistance, otherSeparates := other.measureCorners(p)
	padding := p.Hitbox.Radius + other.Hitbox.Radius
	if !separates && !otherSeparates {
		return -padding
	}
	return min(distance, otherDistance) - padding
}

// measureCorners returns the distance from p's box to the nearest corner of another's, without their padding,
// and whether all those corners lie beyond one of its sides.
func (p Placed) measureCorners(other Placed) (distance float64, separates bool) {
	box, half := Hitbox{Half: p.Hitbox.Half}, other.Hitbox.Half
	centre := p.ToLocal(other.Centre)
	span := Rect{centre, centre}
	distance = math.MaxFloat64
	for _, corner := range [...]Vec{half, {-half.X, half.Y}, {half.X, -half.Y}, {-half.X, -half.Y}} {
		local := p.ToLocal(other.Centre.Add(corner.Turn(other.Axis)))
		span = span.Include(local)
		distance = min(distance, box.Gap(local))
	}
	apartInX := span.Min.X > box.Half.X || span.Max.X < -box.Half.X
	apartInY := span.Min.Y > box.Half.Y || span.Max.Y < -box.Half.Y
	return distance, apartInX || apartInY
}
