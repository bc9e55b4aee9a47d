package scene

// A viewer shows a tick that the scene has not reached, and a free body's path would take it through the floor by
// then. So a View moves such bodies on from the scene's tick as the server will, with the same code and tiles.
// The bodies of the players at the screen and the solid ones act on each other, and are stepped together.
// Any other is stepped alone, when it is asked for.

import (
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
)

const (
	// maxAhead is how many ticks past the scene's a body is moved. It then waits.
	maxAhead = 256
	// maxBodyWork is the motion.Obstacles.Work that may go into one tick of the screen, or one update.
	maxBodyWork = 1 << 22
	// stepWork is what a step counts as, beside what it looks at.
	stepWork = 16
)

// simulation is the free bodies of a View, at the ticks after its scene's.
type simulation struct {
	surroundings
	source  sceneVersion
	frozen  bool // an update is being applied, and what was shown before it is still wanted
	placing bool // an obstacle is being placed, which must not lead to a further step
	work    int
	latest  int // the last tick that was asked for

	own     []ownBody     // the first of start
	start   []motion.Body // those that are stepped together, at the scene's tick
	members map[ID]int    // their places in that
	frames  []*frame      // for each tick from the scene's
	spare   []*frame

	tracks map[ID]*track // of the others
	epoch  int           // grows when tracks no longer hold

	pasts     map[int]*layout // by the tick that each steps from
	shown     layout
	shownTick float64
}

// ownBody is a free body that a player at the screen steers.
type ownBody struct {
	id       ID
	pilot    motion.Pilot
	controls func(tick int) motion.Controls
}

// ownControls is those of each ownBody at one tick.
type ownControls [MaxLocalPlayers]motion.Controls

// sceneVersion tells whether all that a simulation was made from is unchanged.
type sceneVersion struct {
	scene                             *Scene
	catalog                           *Catalog
	tick, bodies, looks, tiles, seats int
}

// frame is one step of the bodies that are stepped together.
type frame struct {
	layout
	controls ownControls
	bodies   []motion.Body // after it
}

// track is the steps of a body that is stepped alone.
type track struct {
	record Physical
	start  int // of its path
	anchor ID
	epoch  int

	base     motion.Body // at baseTick, which the scene has reached
	baseTick int
	body     motion.Body // at the last of places
	first    int         // the tick of the first
	places   []place
}

type place struct {
	position, velocity motion.Point
	grounded           bool
}

func placeOf(b *motion.Body) place { return place{b.Position, b.Velocity, b.Grounded} }

// prepare starts again from the scene, if that has changed.
func (s *simulation) prepare(v *View) {
	scene := v.Scene
	source := sceneVersion{
		scene, v.Catalog, scene.tick, scene.Bodies.version, scene.Looks.version, scene.Tiles.version, scene.Seats.version,
	}
	if s.source == source || s.frozen && s.tracks != nil {
		return
	}
	if s.tracks == nil || s.source.scene != nil && (s.source.scene != scene || s.source.tick > scene.tick) {
		s.tracks, s.members, s.pasts = map[ID]*track{}, map[ID]int{}, map[int]*layout{}
	}
	s.source, s.work, s.latest = source, 0, 0
	s.findOwn(v)
	var centre ID
	if len(s.own) > 0 {
		centre = s.own[0].id
	}
	if same := s.survey(v, centre); !same {
		s.epoch++
	}
	s.shown.lay(v, &s.surroundings, float64(scene.tick), float64(scene.tick))
	s.shownTick = float64(scene.tick)
	s.dropFrames(0)
	clear(s.pasts)
	s.gatherMembers(v)
	for id := range s.tracks {
		if body := scene.Bodies.Get(id); body == nil || !body.IsFree() {
			delete(s.tracks, id)
		}
	}
}

func (s *simulation) findOwn(v *View) {
	s.own = s.own[:0]
	for _, player := range v.players {
		seat := v.Scene.Seats.Get(player.Seat)
		if seat == nil || s.isOwn(seat.Entity) {
			continue
		}
		if body := v.Scene.Bodies.Get(seat.Entity); body != nil && body.Steered && body.IsFree() {
			pilot := motion.Pilot{Steering: seat.Steering, Moves: body.Physical.Moves}
			s.own = append(s.own, ownBody{seat.Entity, pilot, player.Controls})
		}
	}
}

func (s *simulation) isOwn(id ID) bool {
	return slices.ContainsFunc(s.own, func(own ownBody) bool { return own.id == id })
}

func (s *simulation) controlsAt(tick int) (controls ownControls) {
	for i := range s.own {
		controls[i] = s.own[i].controls(tick)
	}
	return controls
}

func (s *simulation) gatherMembers(v *View) {
	s.start = s.start[:0]
	clear(s.members)
	for i := range s.own {
		s.members[s.own[i].id] = i
		s.start = append(s.start, s.ownAtStart(v, &s.own[i]))
	}
	for _, id := range s.solids {
		if !s.isOwn(id) {
			s.members[id] = len(s.start)
			s.start = append(s.start, v.bodyAt(id, v.Scene.Bodies.Get(id), v.Scene.tick))
		}
	}
}

// ownAtStart makes up for an update that was lost. A body that has settled is not sent again, and any other is.
func (s *simulation) ownAtStart(v *View, own *ownBody) motion.Body {
	record, now := v.Scene.Bodies.Get(own.id), v.Scene.tick
	body := v.bodyAt(own.id, record, now)
	body.Pilot = &own.pilot
	if from := record.Path.Start; from < now && from >= now-maxAhead && !body.Settled() {
		body.Position = v.bodyAt(own.id, record, from).Position
		s.catchUp(v, &body, from, own.controls)
	}
	return body
}

// catchUp steps a body from an earlier tick to the scene's, against the fixtures whose past is known.
func (s *simulation) catchUp(v *View, body *motion.Body, from int, controlsAt func(tick int) motion.Controls) {
	for tick := from; tick < s.source.tick; tick++ {
		past := &s.shown
		if s.moving {
			past = s.pastFrom(v, tick)
		}
		var controls motion.Controls
		if controlsAt != nil {
			controls = controlsAt(tick)
		}
		if !s.metered(past, func() { past.Step(body, controls) }) {
			return
		}
	}
}

func (s *simulation) pastFrom(v *View, tick int) *layout {
	if s.pasts[tick] == nil {
		s.pasts[tick] = &layout{}
		s.pasts[tick].lay(v, &surroundings{fixtures: s.certain, moving: true}, float64(tick), float64(tick+1))
	}
	return s.pasts[tick]
}

// metered counts the work of something that uses a layout, and does it only while there is some left.
func (s *simulation) metered(l *layout, use func()) (done bool) {
	if s.work >= maxBodyWork {
		return false
	}
	l.Limit = l.Work + maxBodyWork - s.work
	use()
	s.work += stepWork + l.Work
	l.Work = 0
	return true
}

func (s *simulation) dropFrames(from int) {
	s.spare = append(s.spare, s.frames[from:]...)
	s.frames = s.frames[:from]
}

// checkControls drops the frames that took a player to hold what they no longer do.
func (s *simulation) checkControls() {
	for i, f := range s.frames {
		if f.controls != s.controlsAt(s.source.tick+i) {
			s.dropFrames(i)
			return
		}
	}
}

// frameFrom returns the step from a tick that is the scene's or later, or nil if that takes too much work.
func (s *simulation) frameFrom(v *View, tick int) *frame {
	for len(s.frames) <= tick-s.source.tick {
		if s.work >= maxBodyWork {
			return nil
		}
		s.addFrame(v)
	}
	return s.frames[tick-s.source.tick]
}

func (s *simulation) addFrame(v *View) {
	var f *frame
	if last := len(s.spare) - 1; last >= 0 {
		f, s.spare = s.spare[last], s.spare[:last]
	} else {
		f = &frame{}
	}
	tick, before := s.source.tick+len(s.frames), s.start
	if len(s.frames) > 0 {
		before = s.frames[len(s.frames)-1].bodies
	}
	s.frames = append(s.frames, f)
	f.bodies = append(f.bodies[:0], before...)
	f.lay(v, &s.surroundings, float64(tick), float64(tick+1))
	f.controls = s.controlsAt(tick)
	s.metered(&f.layout, f.step)
	s.work += stepWork * len(f.bodies)
}

// step keeps to the server's order: the solid bodies, and then the others.
func (f *frame) step() {
	for i := range f.bodies {
		if body := &f.bodies[i]; body.Solid {
			f.placed = append(f.placed, motion.Obstacle{ID: body.ID, At: body.Position, Body: body})
			f.Add(&f.placed[len(f.placed)-1])
		}
	}
	for _, solid := range f.Solids() {
		f.StepSolid(solid, f.controlsOf(solid.Body))
	}
	for i := range f.bodies {
		if body := &f.bodies[i]; !body.Solid {
			f.Step(body, f.controlsOf(body))
		}
	}
	f.Rigid = true // for those that are stepped alone
}

func (f *frame) controlsOf(body *motion.Body) motion.Controls {
	for i := range min(len(f.bodies), len(f.controls)) {
		if body == &f.bodies[i] {
			return f.controls[i]
		}
	}
	return motion.Controls{}
}

// memberAt returns one of the bodies that are stepped together, at a tick.
func (s *simulation) memberAt(v *View, member, tick int) place {
	if tick > s.source.tick {
		if f := s.frameFrom(v, tick-1); f != nil {
			return placeOf(&f.bodies[member])
		}
	}
	return placeOf(&s.start[member])
}

// trackOf returns the track of a body that is stepped alone. It lasts for as long as its surroundings are still.
func (s *simulation) trackOf(v *View, id ID, body *Body) *track {
	t, now := s.tracks[id], s.source.tick
	if t == nil {
		t = &track{start: -1}
		s.tracks[id] = t
	}
	isKnown := t.start == body.Path.Start && t.anchor == body.Anchor && t.record == *body.Physical
	if isKnown && t.epoch == s.epoch && t.first+len(t.places) > now-staleTicks {
		if old := min(now-t.first, len(t.places)-1); old > staleTicks {
			t.first, t.places = t.first+old, slices.Delete(t.places, 0, old)
		}
		return t
	}
	s.rebase(v, t, id, body, isKnown)
	t.record, t.start, t.anchor, t.epoch = *body.Physical, body.Path.Start, body.Anchor, s.epoch
	t.body, t.first = t.base, now
	t.places = append(t.places[:0], placeOf(&t.body))
	return t
}

// rebase finds a body at the scene's tick. On a full or lossy line, the record that ends its path may be overdue,
// so the last of the way there is stepped too.
func (s *simulation) rebase(v *View, t *track, id ID, body *Body, isKnown bool) {
	const longestGap = 12
	now := s.source.tick
	mayStandOnMover := body.Physical.State.Grounded && (body.Anchor != 0 || len(s.solids) > 0)
	switch {
	case mayStandOnMover || isKnown && t.baseTick < now-longestGap:
		t.base, t.baseTick = v.bodyAt(id, body, now), now
	case !isKnown:
		t.baseTick = max(now-staleTicks, min(body.Path.Start, now))
		t.base = v.bodyAt(id, body, t.baseTick)
	}
	s.catchUp(v, &t.base, t.baseTick, nil)
	t.baseTick = now
}

func (s *simulation) trackAt(v *View, t *track, tick int) place {
	for last := t.first + len(t.places) - 1; last < tick; last++ {
		l := &s.shown
		if !s.isStill() {
			f := s.frameFrom(v, last)
			if f == nil {
				break
			}
			l = &f.layout
		}
		if !s.metered(l, func() { l.Step(&t.body, motion.Controls{}) }) {
			break
		}
		t.places = append(t.places, placeOf(&t.body))
	}
	return t.places[max(0, min(tick-t.first, len(t.places)-1))]
}

// moverAt returns where a free body is at a moment from the scene's tick on, and how it moves.
func (s *simulation) moverAt(v *View, id ID, body *Body, tick float64) motion.Mover {
	tick = max(float64(s.source.tick), min(tick, float64(s.source.tick+maxAhead)))
	whole := int(tick)
	share, next := tick-float64(whole), whole
	if share > 0 {
		next++
	}
	if next > s.latest {
		s.latest, s.work = next, 0
	}
	var from, to place
	if member, found := s.members[id]; found {
		s.checkControls()
		from, to = s.memberAt(v, member, whole), s.memberAt(v, member, next)
	} else {
		t := s.trackOf(v, id, body)
		from, to = s.trackAt(v, t, whole), s.trackAt(v, t, next)
	}
	way := to.position.Sub(from.position).Pixels()
	return motion.Mover{
		Position: from.position.Pixels().Add(way.Scale(share)),
		Velocity: to.velocity.PerSecond(),
		Grounded: from.grounded && to.grounded,
	}
}

// keepOut returns where to draw a body that is at a point, and is to be shown an offset away: never inside a wall.
func (s *simulation) keepOut(v *View, physics *motion.Physics, at, offset motion.Vec, tick float64) motion.Vec {
	if s.moving && s.shownTick != tick {
		s.shown.lay(v, &s.surroundings, tick, tick)
		s.shownTick = tick
	}
	drawn := at.Add(offset)
	s.metered(&s.shown, func() { drawn = s.shown.Place(physics, at, offset) })
	return drawn
}
