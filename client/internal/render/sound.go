package render

import (
	"time"

	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// widestPan keeps a sound at the field's edge in both ears.
	widestPan = 0.6
	// Music that began less than this many seconds ago is played from its first note.
	lateSeconds = 1
	// leastFade takes the click out of a cut.
	leastFade = 0.05
)

// piece tells one playing of music from another.
type piece struct {
	hash   string
	volume float64
	loop   bool
	since  int
}

func (r *Renderer) playSound(ref scene.Ref, at motion.Vec, volume, pitch float64) {
	definition, sound := r.view.Catalog.Sounds.At(ref), r.library.sounds.At(ref)
	if definition == nil || sound == nil || r.nearness(at) == 0 {
		return
	}
	r.library.speaker.Play(*sound, audio.Voice{
		Volume: definition.Volume * volume * r.nearness(at), Pitch: pitch, Vary: definition.Vary, Limit: definition.Voices,
		Pan: widestPan * clamp(2*r.Camera().ToScreen(at).X/canvas.Width-1, -1, 1),
	})
}

func (r *Renderer) followMusic() {
	stage := r.view.Scene.Stage()
	music, wanted := r.view.Catalog.Music.At(stage.Music), piece{since: stage.MusicSince}
	if music != nil {
		wanted.hash, wanted.volume, wanted.loop = r.library.hash(music.Asset), music.Volume, music.Loop
	}
	if r.music != nil && *r.music == wanted {
		return
	}
	r.music = new(wanted)
	fade := duration(clamp(stage.MusicFade, leastFade, maxSeconds))
	if music != nil && music.Asset != 0 {
		how := audio.Music{Volume: music.Volume, Loop: music.Loop, Fade: fade}
		if played := r.secondsSince(stage.MusicSince); played > lateSeconds {
			how.Offset = duration(played)
		}
		err := r.library.useSound(music.ID, music.Asset, func(data []byte) error {
			return r.library.speaker.PlayMusic(data, how)
		})
		if err == nil {
			return
		}
		r.library.warn(music.ID, err)
	}
	r.library.speaker.StopMusic(fade)
}

func duration(seconds float64) time.Duration { return time.Duration(seconds * float64(time.Second)) }
