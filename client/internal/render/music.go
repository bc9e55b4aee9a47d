package render

import (
	"time"

	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/canvas"
)

const (
	// Music that began less than lateSeconds ago is played from its first note.
	lateSeconds = 1
	// minFadeSeconds keeps a cut from clicking.
	minFadeSeconds = 0.05
)

// musicPlayer keeps the speaker playing the music that the stage names.
type musicPlayer struct {
	current *musicState // nil until the first follow
}

// musicState is all that restarts the music when it changes.
type musicState struct {
	hash   string
	volume float64
	loop   bool
	since  int
	isHere bool
}

func (p *musicPlayer) follow(f *frame) {
	stage := f.view.Scene.Stage()
	music := f.view.Catalog.Music.At(stage.Music)
	wanted := musicState{since: stage.MusicSince}
	if music != nil {
		wanted.hash = f.library.hash(music.Asset)
		wanted.volume = music.Volume
		wanted.loop = music.Loop
		wanted.isHere = f.library.hasArrived(music.Asset)
	}
	if p.current != nil && *p.current == wanted {
		return
	}
	p.current = new(wanted)

	crossFade := duration(canvas.Clamp(stage.MusicFade, minFadeSeconds, maxSeconds))
	if music == nil || music.Asset == 0 || !wanted.isHere {
		f.library.speaker.StopMusic(crossFade)
		return
	}
	options := audio.Music{Volume: music.Volume, Loop: music.Loop, Fade: crossFade}
	if played := f.secondsSince(stage.MusicSince); played > lateSeconds {
		options.Offset = duration(played)
	}
	f.library.playMusic(music, options)
}

func duration(seconds float64) time.Duration { return time.Duration(seconds * float64(time.Second)) }
