// Package pcm decodes WAV, Ogg Vorbis, MP3 and FLAC files to samples.
//
// The bytes may come from a hostile server, so no input makes it panic, hang,
// or allocate more than a fixed amount.
package pcm

import (
	"errors"
	"fmt"
	"io"
	"math"
)

const (
	minRate = 1000
	maxRate = 384000
)

// Format describes decoded audio. A frame is one sample of each channel.
type Format struct {
	Rate     int // frames a second
	Channels int // 1 or 2
	Frames   int64
}

func (f Format) validate() error {
	switch {
	case f.Channels < 1 || f.Channels > 2:
		return fmt.Errorf("the sound has %d channels; export it as mono or stereo", f.Channels)
	case f.Rate < minRate || f.Rate > maxRate:
		return fmt.Errorf("the sample rate of %d Hz is not between %d and %d; export it at 44100 Hz",
			f.Rate, minRate, maxRate)
	}
	return nil
}

// A decoder reads one kind of file. It returns whole frames, then io.EOF.
type decoder interface {
	read(dst []float32) (int, error)
	seek(frame int64)
}

// A Stream decodes a file a little at a time. One goroutine may use it at once.
type Stream struct {
	Format
	decoder decoder
	// verify finds all the damage that decoding would, at far less cost. It is nil for a format that has no such way.
	verify func() error
}

// Open reads the headers of a file. The stream keeps data, which must not change.
func Open(data []byte) (*Stream, error) {
	data = withoutLeadingTags(data)
	open, err := recognise(data)
	if err != nil {
		return nil, err
	}
	stream, err := open(data)
	if err == nil && stream.Frames <= 0 {
		return nil, damaged("it holds no samples")
	}
	return stream, err
}

// Check reports why a file cannot be played, or nil. It verifies the headers
// and the checksums, and decodes next to no audio.
func Check(data []byte) error {
	stream, err := Open(data)
	if err != nil || stream.verify == nil {
		return err
	}
	return stream.verify()
}

// Read fills dst with whole frames of interleaved samples between -1 and 1, and
// returns the number of samples. It falls short only with an error, which is
// io.EOF at the end.
func (s *Stream) Read(dst []float32) (n int, err error) {
	dst = dst[:len(dst)-len(dst)%s.Channels]
	for n < len(dst) && err == nil {
		var got int
		got, err = s.decoder.read(dst[n:])
		n += got
	}
	for i, sample := range dst[:n] {
		if math.IsNaN(float64(sample)) {
			sample = 0
		}
		dst[i] = min(max(sample, -1), 1)
	}
	return n, err
}

// SeekFrame makes frame the next to be read. It clamps frame to the stream.
func (s *Stream) SeekFrame(frame int64) {
	s.decoder.seek(min(max(frame, 0), s.Frames))
}

// MaxClipSeconds is the longest file that Decode accepts.
const MaxClipSeconds = 20

// A Clip is a whole file, decoded.
type Clip struct {
	Format
	Samples []float32 // interleaved, between -1 and 1
}

// CheckClip reports why Decode would refuse a file, or else how many samples it would give.
func CheckClip(data []byte) (samples int, err error) {
	stream, err := openClip(data)
	if err != nil {
		return 0, err
	}
	if stream.verify != nil {
		return int(stream.Frames) * stream.Channels, stream.verify()
	}
	clip, err := Decode(data)
	return len(clip.Samples), err
}

func openClip(data []byte) (*Stream, error) {
	stream, err := Open(data)
	if err == nil && stream.Frames > int64(MaxClipSeconds*stream.Rate) {
		return nil, fmt.Errorf("the sound lasts %.1f s and an effect may last %d s; shorten it or define it as music",
			float64(stream.Frames)/float64(stream.Rate), MaxClipSeconds)
	}
	return stream, err
}

// Decode decodes a whole file of up to MaxClipSeconds.
func Decode(data []byte) (Clip, error) {
	stream, err := openClip(data)
	if err != nil {
		return Clip{}, err
	}
	clip := Clip{Format: stream.Format, Samples: make([]float32, int(stream.Frames)*stream.Channels)}
	n, err := stream.Read(clip.Samples)
	if err != nil && !errors.Is(err, io.EOF) {
		return Clip{}, err
	}
	clip.Samples, clip.Frames = clip.Samples[:n], int64(n/clip.Channels)
	return clip, nil
}
