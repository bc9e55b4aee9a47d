package selection

import (
	"math"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	anyClass = 0
	// Which entities pick considers.
	ownOnly, anyOwner = true, false
)

func (s *Selection) looks() *scene.Table[scene.Look] { return &s.renderer.View().Scene.Looks }

// classOf returns the class of a unit that the player can select, or 0 for any other entity.
func (s *Selection) classOf(id scene.ID) uint8 {
	look := s.looks().Get(id)
	seat := s.renderer.View().Scene.Seats.Get(scene.ID(s.renderer.Seat()))
	if look == nil || seat == nil || look.Team != seat.Team {
		return 0
	}
	return look.Selectable
}

func (s *Selection) hasUnits() bool {
	for id := range s.looks().All() {
		if s.classOf(id) != 0 {
			return true
		}
	}
	return false
}

// EntityAt returns the entity, of any team, that a click at a point of the screen would target, or 0.
func (s *Selection) EntityAt(pointer motion.Vec) scene.ID { return s.pick(pointer, anyOwner) }

// WouldCommand tells whether a tap at a point of the screen is meant for the selection, and not to change it.
func (s *Selection) WouldCommand(pointer motion.Vec) bool {
	isMobile := s.Class() != 0 && s.Class() < firstStaticClass
	return isMobile && s.pick(pointer, ownOnly) == 0
}

// pick returns the smallest entity with a sprite under a point of the screen, or 0.
func (s *Selection) pick(pointer motion.Vec, own bool) (picked scene.ID) {
	transform := s.renderer.Camera().Transform()
	at := transform.FromScreen(pointer)
	lowestCost := math.Inf(1)
	for id, look := range s.looks().All() {
		decorative := look.Selectable == 0 && look.Blip == 0 && look.Hitbox == (motion.Hitbox{})
		if look.Sprite == 0 || decorative || own && s.classOf(id) == 0 {
			continue
		}
		pose, found := s.renderer.Pose(id)
		extent := s.renderer.Library().Extent(look)
		radius := max(extent.X, extent.Y, clickRadius/transform.Zoom)
		distance := pose.Position.Sub(at).Len()
		cost := radius + distance
		if found && distance <= 1.1*radius && cost < lowestCost {
			picked = id
			lowestCost = cost
		}
	}
	return picked
}

// unitsIn returns the player's units of a class in an area of the field, without the static ones if there are others.
func (s *Selection) unitsIn(area motion.Rect, wanted uint8) []scene.ID {
	var mobile, static []scene.ID
	for id := range s.looks().All() {
		class := s.classOf(id)
		if class == 0 || wanted != anyClass && class != wanted {
			continue
		}
		pose, found := s.renderer.Pose(id)
		if !found || !area.Contains(pose.Position) {
			continue
		}
		if class < firstStaticClass {
			mobile = append(mobile, id)
		} else {
			static = append(static, id)
		}
	}
	if len(mobile) > 0 {
		return mobile
	}
	return static
}
