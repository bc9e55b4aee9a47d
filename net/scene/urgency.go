package scene

import (
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
)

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
	// sends is in how many batches in a row a change goes out. At 10% loss, three sends make one record
	// in a thousand late, where waiting to hear of the loss makes one in ten.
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

// urgencyRater rates the urgency of records for one screen.
type urgencyRater struct {
	scene   *Scene
	viewers []viewpoint
	team    int // that nothing of can hurt any of them; -1 for none

	// carriers are the entities that a hazard has been anchored to. An entry is dropped only with its body.
	carriers map[ID]bool
}

// viewpoint is a seat at the screen. While it has no entity, it keeps the place and the team of the last.
type viewpoint struct {
	seat             ID
	entity, followed ID
	at               motion.Vec
	team             int
}

func (r *urgencyRater) setSeats(seats Audience) {
	r.viewers = r.viewers[:0]
	for seat := range MaxSeats + 1 {
		if seats&Only(seat) != 0 {
			r.viewers = append(r.viewers, viewpoint{seat: ID(seat), team: -1})
		}
	}
}

// locate finds the viewers again.
func (r *urgencyRater) locate() {
	for i := range r.viewers {
		v := &r.viewers[i]
		v.locate(r.scene)
		if i == 0 {
			r.team = v.team
		} else if v.team != r.team {
			r.team = -1
		}
	}
}

func (v *viewpoint) locate(s *Scene) {
	v.entity, v.followed = 0, 0
	if seat := s.Seats.Get(v.seat); seat != nil {
		v.entity, v.followed = seat.Entity, seat.Focus.Follow
	}
	if body := s.Bodies.Get(v.entity); body != nil {
		v.at = body.Path.Origin
		if ground := s.Bodies.Get(body.Anchor); ground != nil {
			v.at = v.at.Add(ground.Path.At(float64(s.tick), nil))
		}
	}
	if look := s.Looks.Get(v.entity); look != nil {
		v.team = look.Team
	}
}

func (r *urgencyRater) hasSeat(seat ID) bool {
	return slices.ContainsFunc(r.viewers, func(v viewpoint) bool { return v.seat == seat })
}

func (r *urgencyRater) watches(entity ID) bool {
	return slices.ContainsFunc(r.viewers, func(v viewpoint) bool { return entity == v.entity || entity == v.followed })
}

// rate returns the urgency of a record that is in the scene.
func (r *urgencyRater) rate(k key) urgency {
	s := r.scene
	switch k.table {
	case s.Bodies.number, s.Looks.number:
		return r.rateEntity(k.id)
	case s.Volleys.number:
		return r.rateVolley(s.Volleys.Get(k.id))
	case s.Spent.number:
		return cleared(r.rateVolley(s.Volleys.Get(k.id)))
	case s.Seats.number, s.Stages.number:
		if k.table == s.Stages.number || r.hasSeat(k.id) {
			return ownUrgency
		}
		return hudUrgency
	case s.Tiles.number, s.FogChunks.number:
		return mapUrgency
	case s.Panels.number, s.Rows.number:
		return panelUrgency
	case s.Events.number:
		return eventUrgency
	}
	return hudUrgency
}

// rateRemoval is called while the record is still there.
func (r *urgencyRater) rateRemoval(k key) urgency {
	if k.table == r.scene.Spent.number {
		return sceneryUrgency // its volley has gone too
	}
	urgency := r.rate(k)
	if k.table == r.scene.Bodies.number {
		delete(r.carriers, k.id)
	}
	return cleared(urgency)
}

// cleared returns the urgency of removing something that has an urgency.
func cleared(u urgency) urgency {
	if u == nearUrgency || u == farUrgency {
		return clearedUrgency
	}
	return u
}

func (r *urgencyRater) rateVolley(volley *Volley) urgency {
	if volley == nil || volley.Team == r.team {
		return sceneryUrgency
	}
	return r.rateHazard(volley.Origin, volley.Speed)
}

func (r *urgencyRater) rateEntity(id ID) urgency {
	body, look := r.scene.Bodies.Get(id), r.scene.Looks.Get(id)
	switch {
	case r.watches(id):
		return ownUrgency
	case body == nil || look == nil:
		return sceneryUrgency
	case body.Steered || look.Terrain != 0 || r.carriers[id] || body.Physical != nil && body.Physical.Solid:
		return nearUrgency
	case !look.Threatens(r.team):
		return sceneryUrgency
	case body.Anchor != 0:
		r.markCarriers(body.Anchor)
		return nearUrgency
	}
	now := float64(r.scene.tick)
	return r.rateHazard(body.Path.At(now, nil), body.Path.Velocity.Len()+float64(2*look.Hitbox.Extent().Len()))
}

func (r *urgencyRater) markCarriers(id ID) {
	for body := r.scene.Bodies.Get(id); body != nil && !r.carriers[id]; body = r.scene.Bodies.Get(id) {
		r.carriers[id] = true
		id = body.Anchor
	}
}

func (r *urgencyRater) rateHazard(at motion.Vec, speed float64) urgency {
	for i := range r.viewers {
		if at.Sub(r.viewers[i].at).Len()-float64(max(speed, -speed)/2) <= nearPixels {
			return nearUrgency
		}
	}
	return farUrgency
}
