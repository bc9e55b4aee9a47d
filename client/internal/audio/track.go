package audio

import (
	"errors"
	"io"
	"math"

	"github.com/perilune-engine/perilune/internal/pcm"
)

// minLoopFrames keeps a file of a few samples from rewinding, which costs a
// whole Vorbis block, for every frame played. Anything shorter plays once.
const minLoopFrames = 1024

// A track is a piece of music that is being decoded and resampled.
type track struct {
	stream *pcm.Stream
	loop   bool
	volume float32
	power  ramp // the square of the fade, so that a cross-fade has no dip

	buffer      [2048]float32
	unread      []float32 // the tail of buffer
	sinceRewind int       // frames
	ended       bool

	around         [4]frame
	fraction, step float64
}

func newTrack(stream *pcm.Stream, music Music) *track {
	start := int64(music.Offset.Seconds() * float64(stream.Rate))
	if music.Loop {
		start %= stream.Frames
	}
	stream.SeekFrame(start)
	return &track{
		stream:      stream,
		loop:        music.Loop,
		volume:      float32(clamp(music.Volume, 0, maxVolume)),
		sinceRewind: minLoopFrames, // an offset may be just short of the end
		step:        float64(stream.Rate) / SampleRate,
	}
}

func (t *track) over() bool { return t.ended || t.power.silent() }

// next returns the next frame at SampleRate.
func (t *track) next() (out frame) {
	for t.fraction += t.step; t.fraction >= 1; t.fraction-- {
		t.around = [4]frame{t.around[1], t.around[2], t.around[3], t.decodeFrame()}
	}
	fade := float32(math.Sqrt(float64(t.power.next())))
	out.add(interpolate(&t.around, float32(t.fraction)), t.volume*fade)
	return out
}

func (t *track) decodeFrame() frame {
	if len(t.unread) == 0 && !t.ended {
		t.refill()
	}
	decoded := frameAt(t.unread, t.stream.Channels, 0)
	t.unread = t.unread[min(t.stream.Channels, len(t.unread)):]
	return decoded
}

// refill ends the track where a file turns out to be damaged.
func (t *track) refill() {
	n, err := t.stream.Read(t.buffer[:])
	if n == 0 && errors.Is(err, io.EOF) && t.loop && t.sinceRewind >= minLoopFrames {
		t.stream.SeekFrame(0)
		t.sinceRewind = 0
		n, _ = t.stream.Read(t.buffer[:])
	}
	t.sinceRewind += n / t.stream.Channels
	t.unread = t.buffer[:n]
	t.ended = n == 0
}
