package scene

import "github.com/perilune-engine/perilune/net/motion"

// urgency is how much a change matters to a viewer.
type urgency uint8

const (
	ownUrgency     urgency = iota // their entity, their seat and the stage: so little that it always goes first
	clearedUrgency                // the removal of a hazard
	hudUrgency
	nearUrgency // a hazard that could soon reach them, or another player
	farUrgency  // any other hazard
	mapUrgency
	sceneryUrgency // entities and bullets that cannot hurt them
	panelUrgency
	eventUrgency
	urgencies
)

var urgencyRules = [urgencies]struct {
	byteCost int
	// sends is how many batches running hold a change. At 10% loss, three make one record in
	// a thousand late, where waiting to hear of the loss makes one in ten.
	sends int
}{
	ownUrgency:     {1, 3},
	clearedUrgency: {1, 3},
	hudUrgency:     {1, 3},
	nearUrgency:    {1, 3},
	farUrgency:     {3, 3},
	mapUrgency:     {32, 2},
	sceneryUrgency: {32, 2},
	panelUrgency:   {32, 2},
	eventUrgency:   {32, 2},
}

// nearPixels is the distance within which a hazard is near, beside what it covers in half a second.
const nearPixels = 360

// viewpoint judges the urgency of records for one seat.
type viewpoint struct {
	scene *Scene
	seat  ID

	entity, followed ID
	at               motion.Vec
	team             int // -1 for none
	// carriers are the entities that a hazard has been anchored to. It is only as current as they are.
	carriers map[ID]bool
}

// locate finds the viewer again. While they have no entity, they keep the place and the team of the last.
func (v *viewpoint) locate() {
	s := v.scene
	v.entity, v.followed = 0, 0
	if seat := s.Seats.Get(v.seat); seat != nil {
		v.entity, v.followed = seat.Entity, seat.Focus.Follow
	}
	if body := s.Bodies.Get(v.entity); body != nil {
		v.at = body.Path.Origin
	}
	if look := s.Looks.Get(v.entity); look != nil {
		v.team = look.Team
	}
}

// judge returns the urgency of a record that is in the scene.
func (v *viewpoint) judge(k key) urgency {
	switch s := v.scene; k.table {
	case s.Bodies.number, s.Looks.number:
		return v.judgeEntity(k.id)
	case s.Volleys.number:
		return v.judgeVolley(s.Volleys.Get(k.id))
	case s.Spent.number:
		return cleared(v.judgeVolley(s.Volleys.Get(k.id)))
	case s.Seats.number, s.Stages.number:
		if k.table == s.Stages.number || k.id == v.seat {
			return ownUrgency
		}
		return hudUrgency
	case s.Tiles.number, s.Shades.number:
		return mapUrgency
	case s.Panels.number, s.Rows.number:
		return panelUrgency
	case s.Events.number:
		return eventUrgency
	}
	return hudUrgency
}

// judgeRemoval is called while the record is still there.
func (v *viewpoint) judgeRemoval(k key) urgency {
	if k.table == v.scene.Spent.number {
		return sceneryUrgency // its volley has gone too
	}
	urgency := v.judge(k)
	if k.table == v.scene.Bodies.number {
		delete(v.carriers, k.id)
	}
	return cleared(urgency)
}

// cleared returns the urgency of the end of something.
func cleared(u urgency) urgency {
	if u == nearUrgency || u == farUrgency {
		return clearedUrgency
	}
	return u
}

func (v *viewpoint) judgeVolley(volley *Volley) urgency {
	if volley == nil || volley.Team == v.team {
		return sceneryUrgency
	}
	return v.judgeHazard(volley.Origin, volley.Speed)
}

func (v *viewpoint) judgeEntity(id ID) urgency {
	body, look := v.scene.Bodies.Get(id), v.scene.Looks.Get(id)
	switch {
	case id == v.entity || id == v.followed:
		return ownUrgency
	case body == nil || look == nil:
		return sceneryUrgency
	case body.Steered || look.Terrain != 0 || v.carriers[id]:
		return nearUrgency
	case !look.Threatens(v.team):
		return sceneryUrgency
	case body.Anchor != 0:
		v.markCarriers(body.Anchor)
		return nearUrgency
	}
	now := float64(v.scene.tick)
	return v.judgeHazard(body.Path.At(now, nil), body.Path.Velocity.Len()+float64(2*look.Hitbox.Extent().Len()))
}

func (v *viewpoint) markCarriers(id ID) {
	for body := v.scene.Bodies.Get(id); body != nil && !v.carriers[id]; body = v.scene.Bodies.Get(id) {
		v.carriers[id] = true
		id = body.Anchor
	}
}

func (v *viewpoint) judgeHazard(at motion.Vec, speed float64) urgency {
	if at.Sub(v.at).Len()-float64(max(speed, -speed)/2) <= nearPixels {
		return nearUrgency
	}
	return farUrgency
}
