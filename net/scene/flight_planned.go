package scene

// A volley that has a plan is shown by following its motion.Course. The server's word on where it aims and what it
// strikes comes late, so a viewer guesses both, and slides the bullets to their true places when it hears.

import (
	"math"
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
)

const (
	// These bound what a bad server can ask of a viewer: the Work of the courses for one tick, and the bullets
	// that they hold. A step, and a flight itself, take the memory of several bullets.
	maxCourseWork, maxCourseBullets = 1 << 20, 1 << 20
	stepBullets, flightBullets      = 4, 16
	// guessTicks is how far the scene may pass a guessed hit without confirming it.
	guessTicks = 15
)

// plannedFlights is those of a View.
type plannedFlights struct {
	byID     map[ID]*plannedFlight
	bullets  int // that they count as
	work     int // done for workTick
	workTick float64
	swept    bool // since workTick changed
	ahead    motion.Course
}

type plannedFlight struct {
	volley  Volley
	plan    motion.Plan
	spent   Spent // the last that was seen, since its removal may overtake the volley's
	course  motion.Course
	age     float64 // at which it was last shown
	seen    float64 // the tick at which it was first shown
	bullets int     // that it counts as

	aims      [][]motion.Vec // those that the server has sent, and then guesses
	takenAims int
	guesses   []guess // oldest first

	offsets []motion.Vec // from where each bullet is to where it was shown, at the start of a slide
	slide   slide        // its offset's X is the share of those that is left
}

// guess is a bullet that is predicted to have hit something, or to have bounced off terrain.
type guess struct{ number, tick int }

// plannedAt returns the flight of a volley that has a plan, moved on to a tick; or nil if it cannot be shown then.
func (v *View) plannedAt(id ID, volley *Volley, tick float64) *plannedFlight {
	all := &v.planned
	if all.workTick != tick {
		all.work, all.workTick, all.swept = 0, tick, false
	}
	if tick < float64(volley.Start) || all.work > maxCourseWork {
		return nil
	}
	f := all.byID[id]
	if f == nil {
		f = v.newPlanned(id, volley, tick)
	}
	if f == nil {
		return nil
	}
	f.hear(v, id, volley, tick)
	if !f.follow(v, tick) {
		return nil
	}
	return f
}

// newPlanned starts a volley that was shown before it had a plan as it was then, so that its change is smoothed too.
func (v *View) newPlanned(id ID, volley *Volley, tick float64) *plannedFlight {
	all := &v.planned
	if all.byID == nil {
		all.byID = map[ID]*plannedFlight{}
	}
	if !all.swept && (len(all.byID) > 2*v.Scene.Volleys.Len()+64 || all.bullets > maxCourseBullets) {
		all.swept = true
		for cached, f := range all.byID {
			if v.Scene.Volleys.Get(cached) == nil {
				all.bullets -= f.bullets
				delete(all.byID, cached)
			}
		}
	}
	if all.bullets > maxCourseBullets {
		return nil
	}
	f := &plannedFlight{seen: tick}
	all.byID[id] = f
	first := *volley
	if plain := v.flights[id]; plain != nil {
		f.seen = plain.seen
		for number := range (&Spent{Mask: plain.hidden}).Numbers {
			f.guesses = append(f.guesses, guess{number, int(tick)})
		}
		if !plain.cued {
			first.Plan = ""
		}
	}
	all.setRecord(f, &first)
	f.restart(v)
	return f
}

func (all *plannedFlights) setRecord(f *plannedFlight, volley *Volley) {
	plan, valid := volley.ReadPlan(f.plan.Steps)
	if !valid { // no packet holds such a one
		plan = motion.Plan{}
	}
	f.volley, f.plan = *volley, plan
	_, offspring := motion.Offspring(plan.Steps, plan.From)
	bullets := max(f.bullets, flightBullets+stepBullets*len(plan.Steps)+offspring*plan.Held(&volley.Volley))
	all.bullets += bullets - f.bullets
	f.bullets = bullets
}

// restart takes a flight back to its firing. A bullet that was guessed to bounce is then hidden.
func (f *plannedFlight) restart(v *View) {
	f.course.Begin(&f.volley.Volley, &f.plan, v.Catalog.Field)
	f.takenAims = 0
	f.strike()
	v.planned.work += f.course.Work + len(f.plan.Steps)
}

func (f *plannedFlight) strike() {
	for number := range f.spent.Numbers {
		f.course.Strike(number)
	}
	for _, g := range f.guesses {
		f.course.Strike(g.number)
	}
}

// hear brings a flight up to date with the scene.
func (f *plannedFlight) hear(v *View, id ID, volley *Volley, tick float64) {
	spent := &f.spent
	if record := v.Scene.Spent.Get(id); record != nil {
		spent = record
	}
	if spent.Mask != f.spent.Mask || spent.More != f.spent.More {
		f.spent.Mask, f.spent.More = spent.Mask, spent.More
		for number := range spent.Numbers {
			f.course.Strike(number)
		}
	}
	guessedWrong := f.dropOldGuesses(v.Scene.tick)
	changed := f.volley != *volley && v.planned.bullets <= maxCourseBullets
	if !changed && !guessedWrong && spent.Aims == f.spent.Aims {
		return
	}
	shown := f.shownPlaces(v, tick)
	if changed {
		v.planned.setRecord(f, volley)
	}
	if spent.Aims != f.spent.Aims {
		f.spent.Aims = spent.Aims
		f.aims = spent.readAims()
	}
	f.restart(v)
	f.offsets = nil
	if len(shown) > 0 && f.follow(v, tick) {
		f.startSlide(shown, tick, settleTicks(tick-float64(v.Scene.tick)))
	}
}

// dropOldGuesses tells whether any of them was of a bullet that the server has not ended.
func (f *plannedFlight) dropOldGuesses(now int) (wrong bool) {
	for len(f.guesses) > 0 && f.guesses[0].tick+guessTicks < now {
		wrong = wrong || !f.spent.Has(f.guesses[0].number)
		f.guesses = f.guesses[1:]
	}
	return wrong
}

// shownPlaces returns where all of a flight's bullets are shown, if the view smooths changes.
func (f *plannedFlight) shownPlaces(v *View, tick float64) (places []motion.Vec) {
	if !v.CatchUp || !f.follow(v, tick) {
		return nil
	}
	for i := range f.course.Bullets {
		at, _ := f.course.Place(&f.course.Bullets[i], f.age)
		places = append(places, at.Add(f.offset(i, tick)))
	}
	return places
}

func (f *plannedFlight) startSlide(shown []motion.Vec, tick, ticks float64) {
	bullets := f.course.Bullets
	f.slide = slide{offset: motion.Vec{X: 1}, since: tick, ticks: ticks}
	for i := range bullets {
		at, _ := f.course.Place(&bullets[i], f.age)
		f.offsets = append(f.offsets, shown[i*len(shown)/len(bullets)].Sub(at)) // its parent's, if it has split since
	}
}

// offset returns how far from its true place a bullet is shown.
func (f *plannedFlight) offset(i int, tick float64) motion.Vec {
	if len(f.offsets) == 0 {
		return motion.Vec{}
	}
	return f.offsets[i*len(f.offsets)/len(f.course.Bullets)].Scale(f.slide.at(tick).X)
}

// follow moves a flight's course to the age that is shown at a tick, and reports whether it got there.
func (f *plannedFlight) follow(v *View, tick float64) bool {
	f.age = tick - float64(f.volley.Start)
	if v.CatchUp && f.plan.From == 0 {
		f.age = shownAge(f.volley.Start, f.seen, tick)
	}
	if f.age < float64(f.plan.From) {
		return false
	}
	if len(f.offsets) > 0 && tick >= f.slide.since+f.slide.ticks {
		f.offsets = nil
	}
	c, age := &f.course, int(min(f.age, MaxLife))
	if age < c.Age {
		f.restart(v)
	}
	for c.Next() <= age {
		if v.planned.work > maxCourseWork {
			return false
		}
		work, first := c.Work, c.First
		c.Advance(c.Next(), func(step int) []motion.Vec { return f.nextAim(v, step) })
		if c.First != first {
			f.strike()
		}
		v.planned.work += 1 + c.Work - work
	}
	return true
}

func (f *plannedFlight) nextAim(v *View, step int) []motion.Vec {
	if f.takenAims == len(f.aims) {
		due := &f.plan.Steps[step]
		f.aims = append(f.aims, v.guessTargets(due.Team, float64(f.volley.Start+due.At)))
	}
	f.takenAims++
	return f.aims[f.takenAims-1]
}

// guessTargets returns where the players of a team are. Bullets that aim at anything else wait for the server.
func (v *View) guessTargets(team int, tick float64) (targets []motion.Vec) {
	for number := range ID(MaxSeats + 1) {
		seat := v.Scene.Seats.Get(number)
		if seat == nil {
			continue
		}
		look := v.Scene.Looks.Get(seat.Entity)
		if pose, found := v.Pose(seat.Entity, tick); found && look != nil && look.Team == team {
			targets = append(targets, AsTarget(pose.Position))
		}
	}
	return targets
}

func (f *plannedFlight) appendShots(dst []Shot, tick float64) []Shot {
	c := &f.course
	reach, turned := c.Flight(f.age)
	speed := c.Leg.SpeedAt(f.age - float64(c.Leg.Start))
	count := len(dst)
	dst = slices.Grow(dst, len(c.Bullets))[:count+len(c.Bullets)]
	for i := range c.Bullets {
		if b := &c.Bullets[i]; f.age < float64(b.End) {
			shot := &dst[count]
			shot.Position = b.Origin.Add(reach.Turn(b.Heading)).Add(f.offset(i, tick))
			shot.Heading = turned.Turn(b.Heading)
			shot.Speed = speed
			shot.index = i
			count++
		}
	}
	return dst[:count]
}

// guessHit has one of the present bullets strike a target, or a map, until the server has had its say.
func (f *plannedFlight) guessHit(i int, tick float64, terrain *placedTerrain) {
	if f.course.Bullets[i].End == 0 {
		return
	}
	number := f.course.First + i
	f.guesses = append(f.guesses, guess{number, int(tick)})
	if terrain == nil || !f.bounce(i, terrain) {
		f.course.Strike(number)
	}
}

// bounce turns back one of the present bullets that is inside a map, if it can bounce. The server will end it,
// and send a rebound in its place.
func (f *plannedFlight) bounce(i int, terrain *placedTerrain) (bounced bool) {
	const lookBack = 4 // ticks, which is more than a frame takes
	c := &f.course
	b := &c.Bullets[i]
	if b.Bounces == 0 {
		return false
	}
	earlier := max(f.age-lookBack, float64(c.Leg.Start))
	from, _ := c.Place(b, earlier)
	to, _ := c.Place(b, f.age)
	surface, share, found := terrain.tiles.surfaceBetween(from.Sub(terrain.at), to.Sub(terrain.at))
	if !found {
		return false
	}
	// As on the server, it sets out again at the end of that tick.
	age := min(math.Ceil(earlier+float64(share*(f.age-earlier))), f.age)
	c.Rebound(b, age, surface.At.Add(terrain.at), surface.Normal)
	return true
}

// AppendPlannedPaths appends, for each bullet of a volley that has a plan, where it will be after each of some rising
// numbers of ticks. One that splits within that time has a path for each that it becomes.
func (v *View) AppendPlannedPaths(dst []motion.Vec, id ID, volley *Volley, tick float64, ahead []int) []motion.Vec {
	f := v.plannedAt(id, volley, tick)
	if f == nil {
		return dst
	}
	c, now := &v.planned.ahead, int(f.age)
	c.CopyFrom(&f.course)
	last := len(c.Bullets)
	for i := range f.plan.Steps[c.Taken:] {
		if step := &f.plan.Steps[c.Taken+i]; step.Has(motion.Splits) && step.At <= now+ahead[len(ahead)-1] {
			last *= step.Count
		}
	}
	start := len(dst)
	dst = slices.Grow(dst, last*len(ahead))[:start+last*len(ahead)]
	paths := dst[start:]
	for point, ticks := range ahead {
		c.Advance(now+ticks, func(step int) []motion.Vec { return v.guessTargets(f.plan.Steps[step].Team, tick) })
		reach, _ := c.Flight(float64(now + ticks))
		for i := range last {
			b := &c.Bullets[i*len(c.Bullets)/last]
			paths[i*len(ahead)+point] = b.Origin.Add(reach.Turn(b.Heading))
		}
	}
	for i := range last {
		if int(f.course.Bullets[i*len(f.course.Bullets)/last].End) > now {
			start += copy(dst[start:], paths[i*len(ahead):][:len(ahead)])
		}
	}
	return dst[:start]
}
