package audio

import (
	"math"
	"math/rand/v2"

	"github.com/perilune-engine/perilune/internal/pcm"
)

const (
	maxVolume    = 4
	maxPitch     = 8 // three octaves, up or down
	maxVary      = 0.5
	defaultLimit = 4
)

// A Voice says how to play an effect once.
type Voice struct {
	Volume float64 // a factor up to 4; zero is silent
	Pitch  float64 // a factor of speed, from 1/8 to 8; zero means 1
	Vary   float64 // the pitch is off at random by up to this fraction, at most 0.5
	Pan    float64 // from -1, left, to 1, right
	Limit  int     // how many of this sound may play at once; zero means 4
}

// A playback is an effect that is being heard.
type playback struct {
	sound    Sound
	clip     *pcm.Clip
	pitch    float64 // as asked for, without the variation
	gain     frame
	step     float64 // frames of the clip for each frame of the mix
	position float64
	fade     ramp
}

// Play starts an effect. At a limit, the oldest fades out to make room. Calls
// for one sound at one pitch between two reads merge, so that ten kills in a
// tick are not ten times as loud. An unknown sound plays nothing.
func (m *Mixer) Play(sound Sound, voice Voice) {
	clip := m.library.clip(sound)
	volume := clamp(voice.Volume, 0, maxVolume)
	if clip == nil || volume == 0 {
		return
	}
	pitch := 1.0
	if voice.Pitch > 0 {
		pitch = clamp(voice.Pitch, 1.0/maxPitch, maxPitch)
	}
	if voice.Limit <= 0 {
		voice.Limit = defaultLimit
	}
	variation := 1 + clamp(voice.Vary, 0, maxVary)*(2*rand.Float64()-1)
	right, left := math.Sincos((clamp(voice.Pan, -1, 1) + 1) * math.Pi / 4) // constant power
	m.effects.start(playback{
		sound: sound,
		clip:  clip,
		pitch: pitch,
		gain:  frame{float32(volume * left), float32(volume * right)},
		step:  pitch * variation * float64(clip.Rate) / SampleRate,
		fade:  steady(1),
	}, voice.Limit)
}

func (p *playback) started() bool  { return p.position > 0 }
func (p *playback) stopping() bool { return p.fade.target == 0 }
func (p *playback) over() bool     { return p.fade.silent() || p.position >= float64(p.clip.Frames) }

func (p *playback) stop() {
	switch {
	case !p.started():
		p.fade = steady(0)
	case !p.stopping():
		p.fade.moveTo(0, declickFrames)
	}
}

func (p *playback) mixInto(block []frame) {
	var around [4]frame
	for i := range block {
		index := int(p.position)
		for j := range around {
			around[j] = frameAt(p.clip.Samples, p.clip.Channels, index+j-1)
		}
		point := interpolate(&around, float32(p.position-float64(index)))
		fade := p.fade.next()
		block[i][0] += point[0] * p.gain[0] * fade
		block[i][1] += point[1] * p.gain[1] * fade
		p.position += p.step
	}
}
