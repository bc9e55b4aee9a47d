package replayview

import (
	"time"

	"github.com/perilune-engine/perilune/client/internal/audio"
)

// musicFade keeps music from clicking when it stops, or starts in its middle.
const musicFade = 80 * time.Millisecond

// gatedSpeaker is a render.Speaker whose effects and music can each be muted.
type gatedSpeaker struct {
	*audio.Mixer
	effects, music bool // are heard
	resuming       bool // music that starts takes musicFade, in place of the game's own fade
}

func (s *gatedSpeaker) Play(sound audio.Sound, voice audio.Voice) {
	if s.effects {
		s.Mixer.Play(sound, voice)
	}
}

func (s *gatedSpeaker) PlayMusic(data []byte, music audio.Music) error {
	if !s.music {
		return nil
	}
	if s.resuming {
		music.Fade = musicFade
	}
	return s.Mixer.PlayMusic(data, music)
}
