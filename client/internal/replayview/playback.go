package replayview

import (
	"time"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/matchview"
	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/client/internal/settings"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/replay"
	"github.com/perilune-engine/perilune/net/scene"
)

// A seek silently plays the last prerollTicks before its goal, in steps of stepTicks,
// so that particles are where they were.
const (
	prerollTicks = 90
	stepTicks    = 3
)

// playback is a replay's picture and sound. Its positions are ticks from the start.
type playback struct {
	replay  *replay.Replay
	player  *replay.Player
	assets  matchview.Assets
	library *render.Library
	speaker gatedSpeaker
	view    *matchview.View
}

// newPlayback returns one whose library has yet to be decoded. It must seek before it is drawn, and be freed.
func newPlayback(r *replay.Replay, assets matchview.Assets, chosen *settings.Settings) *playback {
	p := &playback{
		replay:  r,
		player:  replay.NewPlayer(r),
		assets:  assets,
		speaker: gatedSpeaker{Mixer: assets.Mixer},
		view:    matchview.New(chosen, matchview.NewPlayer(assets.Frame, chosen.Bindings.Apply, nil)),
	}
	p.library = assets.NewLibrary(p.player.View().Catalog, p.readAsset, &p.speaker)
	return p
}

func (p *playback) readAsset(ref scene.Ref) []byte {
	if asset := p.library.Catalog().Assets.At(ref); asset != nil {
		return p.replay.Asset(asset.Hash)
	}
	return nil
}

func (p *playback) free() { p.assets.Free(p.library) }

func (p *playback) position() float64 { return p.player.Position() }

func (p *playback) length() float64 { return float64(p.replay.Ticks()) }

func (p *playback) ended() bool { return p.position() >= p.length() }

func durationOf(ticks float64) time.Duration {
	return time.Duration(ticks / motion.TickRate * float64(time.Second)).Round(time.Millisecond)
}

func ticksIn(d time.Duration) float64 { return d.Seconds() * motion.TickRate }

// setAudible says what is to be heard from now on. Music that comes back does so at the right position.
func (p *playback) setAudible(effects, music bool) {
	hadMusic := p.speaker.music
	p.speaker.effects = effects
	p.speaker.music = music
	if hadMusic && !music {
		p.speaker.StopMusic(musicFade)
	} else if music && !hadMusic {
		p.speaker.resuming = true
		p.view.Renderer().RestartMusic()
		p.speaker.resuming = false
	}
}

func (p *playback) mute() { p.setAudible(false, false) }

// playTo goes forwards to a position.
func (p *playback) playTo(position float64) {
	from := p.position()
	p.player.Play(position)
	view := p.player.View()
	if view.Catalog != p.library.Catalog() { // the match was reloaded
		p.assets.Revise(p.library, view.Catalog)
	}
	if old := p.view.Renderer(); old == nil || old.View() != view {
		p.replaceRenderer()
	}
	p.view.Renderer().Update(p.player.Tick(), (p.position()-from)/motion.TickRate)
}

// replaceRenderer moves on to the view that a keyframe or a seek has made.
func (p *playback) replaceRenderer() {
	renderer := render.New(p.library, p.assets.Frame.Theme, p.player.View(), p.player.Seat())
	if old := p.view.Renderer(); old != nil {
		renderer.Camera().CopyFrom(old.Camera())
	}
	renderer.SkipEventsBefore(p.player.Tick())
	p.view.SetRenderer(renderer)
}

// seek goes to any position, and leaves the playback muted.
func (p *playback) seek(position float64) {
	position = max(0, min(position, p.length()))
	p.mute()
	p.player.Seek(position - prerollTicks)
	for at := p.position(); at < position; at += stepTicks {
		p.playTo(at)
	}
	p.playTo(position)
}

func (p *playback) draw(c *canvas.Canvas) {
	p.view.Sync()
	p.view.Draw(c)
}
