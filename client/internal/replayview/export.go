package replayview

import (
	"fmt"
	"path/filepath"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/frameexport"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/ui"
)

// exportScreen plays a clip a frame at a time, as fast as the exporter takes them.
type exportScreen struct {
	ctx      *screen.Context
	playback *playback
	palette  string
	clip     clip
	exporter *frameexport.Exporter
	finished func(frames int, _ error)

	picture canvas.Canvas // the match alone
	frames  int           // so far
	ended   bool          // the exporter has been told that no more will come
	stopped bool          // by the player
}

func (s *exportScreen) end() {
	if !s.ended {
		s.ended = true
		s.exporter.End()
	}
}

func (s *exportScreen) Update() {
	select {
	case <-s.exporter.Done():
		s.finish()
		return
	default:
	}
	if !s.ended && s.frames > 0 && s.ctx.BackPressed() {
		s.stopped = true
	}
	if s.stopped || s.frames == s.clip.frames() {
		s.end()
	}
	if !s.ended && s.exporter.Ready() {
		s.captureFrame()
	}
}

func (s *exportScreen) finish() {
	s.end()
	err := s.exporter.Err()
	if err == nil && s.stopped {
		err = fmt.Errorf("stopped after %d frames, which are in %s", s.frames, s.clip.path)
	}
	s.finished(s.frames, err)
}

func (s *exportScreen) captureFrame() {
	p := s.playback
	goal := s.clip.positionOf(s.frames)
	// Ticks between two frames are played too, or their particles would start late.
	for p.position() < min(goal, p.length()) {
		p.playTo(min(goal, p.position()+stepTicks))
	}
	s.frames++
	s.picture.Clear()
	s.picture.ColorShift = canvas.ColorShiftFor(s.palette)
	p.draw(&s.picture)
	s.ctx.Window.Capture = &screen.Capture{Canvas: &s.picture, Size: s.clip.size(), Take: s.exporter.Add}
}

// Draw leaves the match out: drawing it twice would take twice as long, and ease its ships' lean twice.
func (s *exportScreen) Draw(c *canvas.Canvas) {
	c.Fill(canvas.Screen(), canvas.TintOf(ui.Void))
	status := fmt.Sprintf("Frame %d of %d, to %s", s.frames, s.clip.frames(), filepath.Base(s.clip.path))
	s.ctx.DrawProgress(c, "Rendering", status, float64(s.frames)/float64(s.clip.frames()))
	s.ctx.DrawHints(c, s.ctx.Hint(input.Back, "Stop"))
}
