// Package audio mixes effects and music into one stream of samples. It knows no
// device: whoever has one reads from the Mixer.
package audio

import (
	"encoding/binary"
	"math"
	"sync"
)

// SampleRate is the number of frames a second that a Mixer produces.
const SampleRate = 44100

const (
	frameBytes  = 8
	blockFrames = 256 // mixed at a time, which bounds how long Play waits for Read
	// declickFrames is the shortest fade: 5 ms is heard as a cut, but not as a click.
	declickFrames = SampleRate / 200
)

// A frame is a left and a right sample.
type frame [2]float32

func (f *frame) add(other frame, gain float32) {
	f[0] += other[0] * gain
	f[1] += other[1] * gain
}

// Volumes are the player's settings, each a factor from 0 to 1.
type Volumes struct {
	Master, Music, Effects float64
}

// A Mixer plays effects and music. Any goroutine may call any method. Its memory
// is bounded whether or not anybody reads. Numbers out of range are clamped, so
// they may come straight from a server.
type Mixer struct {
	// Each part has its own lock, so that decoding music never holds up Play.
	library library
	effects effectBus
	music   musicBus

	reading sync.Mutex // guards what follows
	limiter limiter
	block   [blockFrames]frame
	encoded [blockFrames * frameBytes]byte
	unread  []byte // the tail of encoded
}

// NewMixer returns a silent mixer with every volume at 1.
func NewMixer() *Mixer {
	return &Mixer{
		effects: effectBus{volume: steady(1)},
		music:   musicBus{volume: steady(1)},
		limiter: limiter{gain: 1, target: 1},
	}
}

// SetVolumes changes the volumes, also of what is already playing.
func (m *Mixer) SetVolumes(v Volumes) {
	master := clamp(v.Master, 0, 1)
	m.effects.setVolume(float32(master * clamp(v.Effects, 0, 1)))
	m.music.setVolume(float32(master * clamp(v.Music, 0, 1)))
}

// Read fills p with interleaved stereo float32 samples, little-endian. It never
// fails, falls short or waits: with nothing to play it gives silence.
func (m *Mixer) Read(p []byte) (int, error) {
	m.reading.Lock()
	defer m.reading.Unlock()
	for rest := p; len(rest) > 0; {
		if len(m.unread) == 0 {
			m.mixBlock()
		}
		n := copy(rest, m.unread)
		rest = rest[n:]
		m.unread = m.unread[n:]
	}
	return len(p), nil
}

func (m *Mixer) mixBlock() {
	clear(m.block[:])
	m.music.mixInto(m.block[:])
	m.effects.mixInto(m.block[:])
	m.unread = m.encoded[:0]
	for _, mixed := range m.block {
		for _, sample := range m.limiter.next(mixed) {
			m.unread = binary.LittleEndian.AppendUint32(m.unread, math.Float32bits(sample))
		}
	}
}

// clamp takes NaN for zero.
func clamp(value, low, high float64) float64 {
	if math.IsNaN(value) {
		value = 0
	}
	return min(max(value, low), high)
}
