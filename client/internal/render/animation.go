package render

import (
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// animator chooses the frames of entities that have animations.
type animator struct {
	// What each body shows for its gait, in this frame and in the last.
	gaits, lastGaits map[scene.ID]shownGait
}

type shownGait struct {
	animation scene.AnimationID
	since     float64 // a tick
}

func (a *animator) begin() {
	if a.gaits == nil {
		a.gaits, a.lastGaits = map[scene.ID]shownGait{}, map[scene.ID]shownGait{}
	}
	a.gaits, a.lastGaits = a.lastGaits, a.gaits
	clear(a.gaits)
}

// picture tells whether the entity has any animation that its sprite has too.
func (a *animator) picture(f *frame, id scene.ID, look *scene.Look, s *sheet) (_ canvas.Picture, isAnimated bool) {
	if look.Frame != 0 || look.Animation == 0 && look.Gaits == (scene.Gaits{}) {
		return canvas.Picture{}, false
	}
	played, isOver := s.Animation(look.Animation), true
	var index int
	if played != nil {
		if look.PlayOnce {
			played = new(played.Once())
		}
		index, isOver = s.FrameAt(played, f.secondsSince(look.Since))
	}
	if !isOver || look.Gaits == (scene.Gaits{}) {
		return s.nthCell(index), played != nil
	}
	shown := shownGait{look.Gaits.For(f.view.Gait(id, f.tick)), f.tick}
	if last := a.lastGaits[id]; last.animation == shown.animation && last.since <= f.tick {
		shown.since = last.since
	}
	a.gaits[id] = shown
	gait := s.Animation(shown.animation)
	if gait != nil {
		index, _ = s.FrameAt(gait, (f.tick-shown.since)/motion.TickRate)
	}
	return s.nthCell(index), played != nil || gait != nil
}
