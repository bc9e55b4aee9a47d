package scene

import "github.com/perilune-engine/perilune/net/motion"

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

// ShowAim turns the entities that face the viewer's aim at once, without waiting for the server to.
func (v *View) ShowAim(seat int, controls motion.Controls, tick float64) {
	if v.facing == nil {
		v.facing = map[ID]bool{}
	}
	clear(v.facing)
	for id, look := range v.Scene.Looks.All() {
		if look.Faces == seat && seat != 0 {
			v.facing[id] = true
		}
	}
	v.aim = v.Aim(seat, controls, tick)
}
