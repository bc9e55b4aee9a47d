package scene

import (
	"maps"

	"github.com/perilune-engine/perilune/net/motion"
)

// Aim returns the direction in which the player in a seat aims at a tick, given their controls.
func (v *View) Aim(seat int, controls motion.Controls, tick float64) float64 {
	from := v.Catalog.Field.Scale(0.5)
	if record := v.Scene.Seats.Get(ID(seat)); record != nil {
		if pose, found := v.Pose(record.Entity, tick); found {
			from = pose.Position
		}
	}
	return controls.Aim(from)
}

// facing is the aim of a seat.
type facing struct {
	seat  int
	angle float64
}

// ShowAim turns the entities that face the aim of a player at this screen at once, without waiting for the server to.
func (v *View) ShowAim(seat int, controls motion.Controls, tick float64) {
	if v.facing == nil {
		v.facing = map[ID]facing{}
	}
	maps.DeleteFunc(v.facing, func(_ ID, aim facing) bool { return aim.seat == seat })
	aim := facing{seat, v.Aim(seat, controls, tick)}
	for id, look := range v.Scene.Looks.All() {
		if look.Faces == seat && seat != 0 {
			v.facing[id] = aim
		}
	}
}
