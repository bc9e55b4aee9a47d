package audio

import (
	"slices"
	"sync"
	"time"

	"github.com/perilune-engine/perilune/internal/pcm"
)

const (
	maxTracks = 4 // the one that plays, and those fading out
	maxFade   = time.Minute
)

// Music says how to play a piece.
type Music struct {
	Volume float64 // a factor up to 4; zero is silent
	Loop   bool
	Offset time.Duration // where to start; it wraps round a loop
	Fade   time.Duration // of the cross-fade from what was playing
}

// PlayMusic replaces the music with a sound file, which is decoded
// as it plays; data must not change meanwhile. On an error the old music goes on.
func (m *Mixer) PlayMusic(data []byte, music Music) error {
	stream, err := pcm.Open(data)
	if err != nil {
		return err
	}
	m.music.crossFade(newTrack(stream, music), music.Fade)
	return nil
}

// StopMusic fades the music out.
func (m *Mixer) StopMusic(fade time.Duration) { m.music.crossFade(nil, fade) }

// A musicBus sums the pieces that are playing.
type musicBus struct {
	mu     sync.Mutex
	tracks []*track // oldest first
	volume ramp
}

func (b *musicBus) setVolume(volume float32) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.volume.moveTo(volume, declickFrames)
}

// crossFade fades next in, unless it is nil, and all else out.
func (b *musicBus) crossFade(next *track, fade time.Duration) {
	frames := int(min(max(fade, 0), maxFade) * SampleRate / time.Second)
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, t := range b.tracks {
		if t.power.target > 0 || t.power.frames > frames {
			t.power.moveTo(0, frames)
		}
	}
	if next != nil {
		next.power.moveTo(1, frames)
		b.tracks = append(b.tracks, next)
	}
	b.tracks = slices.DeleteFunc(b.tracks, (*track).over)
	b.tracks = slices.Delete(b.tracks, 0, max(len(b.tracks)-maxTracks, 0))
}

func (b *musicBus) mixInto(block []frame) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for i := range block {
		volume := b.volume.next()
		for _, t := range b.tracks {
			block[i].add(t.next(), volume)
		}
	}
	b.tracks = slices.DeleteFunc(b.tracks, (*track).over)
}
