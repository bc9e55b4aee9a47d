package scene

import (
	"cmp"
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
)

const (
	// maxFixtures and maxShoved are the most things that block a viewer's prediction: of those that follow paths,
	// and of the free ones that are nearest to the viewer.
	maxFixtures, maxShoved = 4096, 128
	// placeWork is the steps of motion.Obstacles.Work for finding one.
	placeWork = 40
)

// surroundings is what in a scene blocks bodies.
type surroundings struct {
	fixtures []motion.Obstacle // terrain, and solid bodies that follow paths, as they are at the scene's tick
	certain  []motion.Obstacle // those of them that are shown in their true places
	solids   []ID              // that are free
	moving   bool              // some fixture is

	earlier []motion.Obstacle // the fixtures before the last survey
	grids   map[*TileMap]*motion.Grid
	tiles   int // the version that those are of
	catalog *Catalog
}

// isStill tells whether all stays as it is until the scene changes.
func (s *surroundings) isStill() bool { return !s.moving && len(s.solids) == 0 }

// survey reads the scene afresh, and reports whether all was still, and still is as it was.
func (s *surroundings) survey(v *View, own ID) (same bool) {
	if s.grids == nil || s.tiles != v.Scene.Tiles.version || s.catalog != v.Catalog || len(s.grids) > maxFixtures {
		s.grids, s.tiles, s.catalog = map[*TileMap]*motion.Grid{}, v.Scene.Tiles.version, v.Catalog
	}
	wasStill := s.isStill()
	s.earlier, s.fixtures = s.fixtures, s.earlier[:0]
	s.solids, s.certain, s.moving = s.solids[:0], s.certain[:0], false
	for id, look := range v.Scene.Looks.All() {
		if look.Terrain == 0 {
			continue
		}
		if tiles := v.Terrain(id); tiles != nil {
			s.addFixture(v, motion.Obstacle{ID: uint32(id), Grid: s.gridOf(tiles)})
		}
	}
	for id, body := range v.Scene.Bodies.All() {
		switch p := body.Physical; {
		case p == nil || !p.Solid:
		case p.Free:
			s.solids = append(s.solids, id)
		default:
			s.addFixture(v, motion.Obstacle{ID: uint32(id), Half: p.Half})
		}
	}
	s.keepNearestSolids(v, own)
	return wasStill && s.isStill() && slices.Equal(s.earlier, s.fixtures)
}

func (s *surroundings) gridOf(tiles *TileMap) *motion.Grid {
	if s.grids[tiles] == nil {
		s.grids[tiles] = tiles.Grid()
	}
	return s.grids[tiles]
}

// addFixture leaves out what a free body carries, which blocks nothing.
func (s *surroundings) addFixture(v *View, fixture motion.Obstacle) {
	now, moves, guessed := v.Scene.tick, false, false
	for id, depth := ID(fixture.ID), 0; id != 0; depth++ {
		body := v.Scene.Bodies.Get(id)
		if body == nil || body.IsFree() || depth > MaxDepth || len(s.fixtures) == maxFixtures {
			return
		}
		_, slides := v.slides[id]
		guessed = guessed || slides || body.Scripted || body.Steered
		moves = moves || guessed || body.Turns || body.Path.RestTick(v.Catalog.Tracks) > now
		id = body.Anchor
	}
	fixture.At = v.pointAt(ID(fixture.ID), float64(now))
	s.fixtures, s.moving = append(s.fixtures, fixture), s.moving || moves
	if !guessed {
		s.certain = append(s.certain, fixture)
	}
}

func (s *surroundings) keepNearestSolids(v *View, own ID) {
	if len(s.solids) <= maxShoved {
		return
	}
	var viewer motion.Point
	if body := v.Scene.Bodies.Get(own); body != nil && body.IsFree() {
		viewer = v.bodyAt(own, body, v.Scene.tick).Position
	}
	distances := make(map[ID]int64, len(s.solids))
	for _, id := range s.solids {
		distances[id] = v.bodyAt(id, v.Scene.Bodies.Get(id), v.Scene.tick).Position.Sub(viewer).Longest()
	}
	slices.SortStableFunc(s.solids, func(a, b ID) int { return cmp.Compare(distances[a], distances[b]) })
	s.solids = s.solids[:maxShoved]
}

// layout is obstacles in their places for one moment.
type layout struct {
	motion.Obstacles
	placed []motion.Obstacle
}

// lay puts the fixtures where they are at a tick, having come from where they were at another.
// It leaves room for the solids.
func (l *layout) lay(v *View, s *surroundings, from, to float64) {
	l.Reset()
	l.Work, l.Rigid = 0, false
	l.placed = append(slices.Grow(l.placed[:0], len(s.fixtures)+len(s.solids)+1), s.fixtures...)
	for i := range l.placed {
		fixture := &l.placed[i]
		if s.moving {
			fixture.At = v.pointAt(ID(fixture.ID), from)
			fixture.MoveTo(v.pointAt(ID(fixture.ID), to))
			l.Work += placeWork
		}
		l.Add(fixture)
	}
}

// pointAt returns where something that is not free is shown.
func (v *View) pointAt(id ID, tick float64) motion.Point {
	wasPlacing := v.simulation.placing
	v.simulation.placing = true
	pose, _ := v.Pose(id, tick)
	v.simulation.placing = wasPlacing
	return motion.ToPoint(pose.Position)
}

// bodyAt returns a free body, in the field, at a tick up to which it has met nothing.
func (v *View) bodyAt(id ID, body *Body, tick int) motion.Body {
	mover := body.moverAt(tick)
	mover.ID, mover.Ground = uint32(id), uint32(body.Anchor)
	for range MaxDepth {
		ground := v.Scene.Bodies.Get(body.Anchor)
		if body.Anchor == 0 || ground == nil {
			break
		}
		if !ground.IsFree() {
			mover.Position = mover.Position.Add(v.pointAt(body.Anchor, float64(tick)))
			break
		}
		mover.Position, body = mover.Position.Add(ground.moverAt(tick).Position), ground
	}
	return mover
}
