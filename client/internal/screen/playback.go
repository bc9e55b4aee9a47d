package screen

import (
	"time"

	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/helm"
	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/replay"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// A seek plays so many ticks in silence, so that it finds sparks and smoke where they were.
	runUpTicks, runUpStep = 90, 3
	// cueFade takes the click out of music that stops, or starts in its middle.
	cueFade = 80 * time.Millisecond
)

// playback is a replay's picture and sound. Its positions are ticks from the start.
type playback struct {
	*App
	replay   *replay.Replay
	player   *replay.Player
	speaker  hushable
	catalog  *scene.Catalog // the library's
	library  *render.Library
	view     *scene.View // the renderer's
	renderer *render.Renderer
	helm     *helm.Helm
}

// hushable is a speaker whose effects and music can each be kept quiet.
type hushable struct {
	*audio.Mixer
	effects, music bool
	cueing         bool
}

func (h *hushable) Play(sound audio.Sound, voice audio.Voice) {
	if h.effects {
		h.Mixer.Play(sound, voice)
	}
}

func (h *hushable) PlayMusic(data []byte, music audio.Music) error {
	if !h.music {
		return nil
	}
	if h.cueing {
		music.Fade = cueFade
	}
	return h.Mixer.PlayMusic(data, music)
}

// newPlayback returns one whose library has yet to be loaded. It must be freed.
func (a *App) newPlayback(r *replay.Replay) *playback {
	p := &playback{
		App:     a,
		replay:  r,
		player:  replay.NewPlayer(r),
		speaker: hushable{Mixer: a.options.Mixer},
		helm:    helm.New(a.theme, nil),
	}
	p.catalog = p.player.View().Catalog
	p.library = render.NewLibrary(p.catalog, func(ref scene.Ref) []byte {
		if asset := p.catalog.Assets.At(ref); asset != nil {
			return r.Asset(asset.Hash)
		}
		return nil
	}, &p.speaker)
	p.library.Pack = a.pack
	return p
}

func (p *playback) free() {
	p.library.Free()
	p.options.Mixer.ForgetExcept(p.theme.Sounds()...)
}

func (p *playback) position() float64 { return p.player.Position() }

func (p *playback) length() float64 { return float64(p.replay.Ticks()) }

func durationOf(ticks float64) time.Duration {
	return time.Duration(ticks / motion.TickRate * float64(time.Second)).Round(time.Millisecond)
}

func ticksIn(d time.Duration) float64 { return d.Seconds() * motion.TickRate }

// sound says what is to be heard from now on. Music that comes back is at its place.
func (p *playback) sound(effects, music bool) {
	was := p.speaker.music
	p.speaker.effects, p.speaker.music = effects, music
	if was && !music {
		p.speaker.StopMusic(cueFade)
	} else if music && !was {
		p.speaker.cueing = true
		p.renderer.CueMusic()
		p.speaker.cueing = false
	}
}

// play goes forwards to a position.
func (p *playback) play(position float64) {
	from := p.position()
	p.player.Play(position)
	if view := p.player.View(); view.Catalog != p.catalog {
		p.catalog = view.Catalog
		p.reviseLibrary(p.library, p.catalog)
	}
	if p.player.View() != p.view {
		old := p.renderer
		p.view = p.player.View()
		p.renderer = render.New(p.library, p.theme, p.view, p.player.Seat())
		if old != nil {
			p.renderer.KeepCamera(old)
		}
		p.renderer.Overlook(p.player.Tick())
	}
	p.renderer.Update(p.player.Tick(), (p.position()-from)/motion.TickRate)
}

// seek goes to any position, and leaves the speaker quiet.
func (p *playback) seek(position float64) {
	position = max(0, min(position, p.length()))
	p.sound(false, false)
	p.player.Seek(position - runUpTicks)
	for at := p.position(); at < position; at += runUpStep {
		p.play(at)
	}
	p.play(position)
}

func (p *playback) actions() []scene.Action { return p.settings.Bindings.Apply(p.catalog.Actions) }

func (p *playback) drawMatch(c *canvas.Canvas) {
	p.drawScene(c, p.renderer, p.actions())
	p.followHelm()
	p.helm.Draw(c)
}

func (p *playback) followHelm() {
	p.helm.Follow(helm.Frame{
		In:       &p.input,
		View:     p.view,
		Renderer: p.renderer,
		Actions:  p.actions(),
		Seat:     p.player.Seat(),
		Time:     p.time,
		Step:     p.step,
	})
}
