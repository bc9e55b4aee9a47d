package pcm

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestCheckSaysWhatIsWrong(t *testing.T) {
	samples := chunk("data", make([]byte, 24))
	flipped := slices.Clone(sweep)
	flipped[len(flipped)-9] ^= 1
	oggPage := string(sweep[:firstOggPacket])
	for i, test := range []struct {
		file []byte
		want string
	}{
		{nil, "not a sound"},
		{[]byte("ID3\x04\x00\x00\x7f\x7f\x7f\x7f"), "not a sound"},
		{[]byte("\xff\xfb\x90"), "no whole MP3 packet"},
		{[]byte("fLaC"), "cut short"},
		{slices.Concat(id3Tag, []byte("\xff\xf1")), "AAC"},
		{[]byte(oggPage + "OpusHead"), "Opus"},
		{wavFile(samples), "format chunk"},
		{wavFile(formatChunk(wavInteger, 1, 44100, 16)), "no samples"},
		{wavFile(formatChunk(wavInteger, 6, 44100, 16), samples), "6 channels"},
		{wavFile(formatChunk(wavInteger, 1, 0, 16), samples), "sample rate"},
		{wavFile(formatChunk(2, 1, 44100, 4), samples), "16-bit PCM"},
		{sweep[:len(sweep)-1], "cut short"},
		{flipped, "checksum"},
		{patchedSweep(identificationMagic, 4, 255), "255 channels"},
		{patchedSweep(identificationMagic, 21, 255), "identification"},
		{patchedSweep(setupMagic, 4, 255, 255, 255, 255, 255), "setup"}, // a codebook of 10¹² values
		{patchedSweep(setupMagic, 4, 0, 0), "setup"},                    // a codebook without dimensions
	} {
		if err := Check(test.file); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("file %d: got %v, want %q", i, err, test.want)
		}
	}
}

func TestSeekingIsExact(t *testing.T) {
	wav := wavFile(formatChunk(wavInteger, 2, 8000, 16), chunk("data", sweep))
	for _, file := range [][]byte{sweep, wav, fixture(t, "stereo.mp3"), fixture(t, "low.mp3"), fixture(t, "stereo.flac")} {
		whole, err := Decode(file)
		if err != nil {
			t.Fatal(err)
		}
		stream, _ := Open(file)
		rapid.Check(t, func(t *rapid.T) {
			frame := rapid.Int64Range(0, whole.Frames).Draw(t, "frame")
			stream.SeekFrame(frame)
			got, rest := make([]float32, 1000), whole.Samples[int64(whole.Channels)*frame:]
			n, err := stream.Read(got)
			if !slices.Equal(got[:n], rest[:min(len(rest), len(got))]) || errors.Is(err, io.EOF) != (n < len(got)) {
				t.Fatalf("read %d samples, %v, that differ from the whole", n, err)
			}
		})
	}
}

func FuzzStream(f *testing.F) {
	f.Add(sweep, int64(30000))
	f.Add(wavFile(formatChunk(wavFloat, 2, 44100, 32), chunk("data", sweep[:64])), int64(1))
	f.Fuzz(func(t *testing.T, file []byte, frame int64) {
		playSome(t, resealed(file), frame)
	})
}

// playSome reads from a file's start and from a frame, if it opens.
func playSome(t *testing.T, file []byte, frame int64) {
	_ = Check(file) // it may refuse what opens, but must return
	stream, err := Open(file)
	if err != nil {
		return
	}
	samples := make([]float32, 1<<15)
	for range 2 {
		n, _ := stream.Read(samples)
		for _, sample := range samples[:n] {
			if !(sample >= -1 && sample <= 1) {
				t.Fatalf("sample %v", sample)
			}
		}
		stream.SeekFrame(frame)
	}
}
