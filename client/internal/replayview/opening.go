package replayview

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/replay"
)

// openingScreen covers the reading of a replay, and the decoding of its assets.
type openingScreen struct {
	config  Config
	ctx     *screen.Context
	options Options
	back    func()

	playback      *playback // nil until the file has been read
	missingAssets int
	progress      float64
}

// Open shows a replay once it has been read. Back is called when the player leaves it.
func (r *Replays) Open(options Options, back func()) {
	s := &openingScreen{config: r.config, ctx: r.config.Context, options: options, back: back}
	s.ctx.Screens.Show(s)
	r.config.Store.Open(options.File, s.receive)
}

func (s *openingScreen) receive(opened *replay.Replay, missingAssets int, err error) {
	switch {
	case s.ctx.Screens.Current() != s: // the player has given up
	case err != nil:
		s.fail(err)
	default:
		s.playback = newPlayback(opened, s.config.Assets, s.config.Settings)
		s.missingAssets = missingAssets
	}
}

func (s *openingScreen) fail(err error) {
	s.ctx.Report(err, s.options.unattended())
	s.ctx.Theme.Play(ui.ErrorSound)
	s.ctx.ShowMessage(&screen.Message{
		Heading: "Cannot play this replay",
		Text:    screen.Capitalised(screen.Printable(err.Error())),
		Back:    s.back,
	})
}

// release frees the playback, and brings the menus' music back.
func (s *openingScreen) release() {
	if s.playback != nil {
		s.playback.free()
	}
	s.ctx.Music.Play()
}

func (s *openingScreen) leave() {
	s.release()
	s.back()
}

func (s *openingScreen) Update() {
	if s.ctx.BackPressed() {
		s.leave()
		return
	}
	if s.playback == nil {
		return
	}
	s.progress = s.config.Assets.Decode(s.playback.library)
	if s.progress == 1 {
		s.start()
	}
}

// start shows the viewer, and does what the command line has asked for.
func (s *openingScreen) start() {
	p := s.playback
	from := ticksIn(s.options.From)
	if s.options.Screenshot != "" {
		from += ticksIn(s.options.ScreenshotAfter)
	}
	if from > p.length() {
		s.release()
		s.fail(fmt.Errorf("%s ends at %v, which is before %v", s.options.File, durationOf(p.length()), durationOf(from)))
		return
	}
	if s.missingAssets > 0 {
		const advice = "ask whoever recorded it for an export, which has them"
		s.ctx.Toasts.Warn(fmt.Errorf("this replay lacks %d of its pictures and sounds: %s", s.missingAssets, advice))
	}
	s.ctx.Music.MarkReplaced()
	p.speaker.StopMusic(musicFade)
	p.seek(from)

	clips := &clipper{ctx: s.ctx, playback: p, settings: s.config.Settings, folder: s.config.ClipFolder}
	clips.name = strings.TrimSuffix(filepath.Base(s.options.File), filepath.Ext(s.options.File))
	viewer := newViewer(s.ctx, p, clips, s.leave)
	s.ctx.Screens.Show(viewer)
	switch {
	case s.options.Screenshot != "":
		viewer.controlsHidden = true
		s.ctx.Toasts.Clear()
		s.ctx.QuitWithScreenshot(s.options.Screenshot)
	case s.options.Render != "":
		c := clip{path: s.options.Render, from: from, to: p.length(), rate: s.options.Rate, width: s.options.Width}
		if s.options.To > 0 {
			c.to = min(c.to, ticksIn(s.options.To))
		}
		clips.export(c.withDefaults(), func(_ int, err error) { s.ctx.Quit(err) })
	}
}

func (s *openingScreen) Draw(c *canvas.Canvas) {
	s.ctx.DrawBackground(c)
	s.ctx.DrawProgress(c, "Replay", "Loading "+filepath.Base(s.options.File), s.progress)
	s.ctx.DrawHints(c, s.ctx.Hint(input.Back, "Cancel"))
}
