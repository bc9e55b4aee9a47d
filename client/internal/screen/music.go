package screen

import (
	"log/slog"
	"time"

	"github.com/perilune-engine/perilune/client/internal/audio"
)

// MenuMusic is the title music, which plays on every screen but a match or a replay.
type MenuMusic struct {
	mixer   *audio.Mixer
	file    []byte // nil for silence
	playing bool
}

// Play starts it, unless it is playing.
func (m *MenuMusic) Play() {
	if m.playing {
		return
	}
	m.playing = true
	if m.file == nil {
		m.mixer.StopMusic(time.Second / 2)
		return
	}
	options := audio.Music{Volume: 0.8, Loop: true, Fade: time.Second / 2}
	if err := m.mixer.PlayMusic(m.file, options); err != nil {
		slog.Warn("cannot play the title music", "error", err)
	}
}

// MarkReplaced notes that other music takes over the mixer, so that the next Play starts it again.
func (m *MenuMusic) MarkReplaced() { m.playing = false }
