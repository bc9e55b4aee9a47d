package audio

import (
	"slices"
	"sync"
)

// maxVoices limits the effects that play at once. As many again can be fading
// out, but no more: only one that has been read fades, and it ends within a block.
const maxVoices = 32

// An effectBus sums the effects that are playing.
type effectBus struct {
	mu      sync.Mutex
	playing []playback // oldest first
	volume  ramp
	sum     [blockFrames]frame
}

func (b *effectBus) setVolume(volume float32) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.volume.moveTo(volume, declickFrames)
}

func (b *effectBus) start(next playback, limit int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for i := range b.playing {
		p := &b.playing[i]
		if p.sound == next.sound && p.pitch == next.pitch && !p.started() {
			p.gain = frame{max(p.gain[0], next.gain[0]), max(p.gain[1], next.gain[1])}
			return
		}
	}
	b.keepNewest(limit-1, func(sound Sound) bool { return sound == next.sound })
	b.keepNewest(maxVoices-1, func(Sound) bool { return true })
	b.playing = append(b.playing, next)
}

func (b *effectBus) stopExcept(keep []Sound) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.keepNewest(0, func(sound Sound) bool { return !slices.Contains(keep, sound) })
}

// keepNewest stops all but count of the playbacks that match.
func (b *effectBus) keepNewest(count int, matches func(Sound) bool) {
	for i := len(b.playing) - 1; i >= 0; i-- {
		p := &b.playing[i]
		if matches(p.sound) && !p.stopping() {
			count--
			if count < 0 {
				p.stop()
			}
		}
	}
	b.dropFinished()
}

func (b *effectBus) dropFinished() {
	b.playing = slices.DeleteFunc(b.playing, func(p playback) bool { return p.over() })
}

func (b *effectBus) mixInto(block []frame) {
	b.mu.Lock()
	defer b.mu.Unlock()
	clear(b.sum[:])
	for i := range b.playing {
		b.playing[i].mixInto(b.sum[:])
	}
	b.dropFinished()
	for i, sum := range b.sum {
		block[i].add(sum, b.volume.next())
	}
}
