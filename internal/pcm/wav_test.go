package pcm

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func chunk(name string, fields ...any) []byte {
	var body []byte
	for _, field := range fields {
		body, _ = binary.Append(body, le, field)
	}
	return slices.Concat(le.AppendUint32([]byte(name), uint32(len(body))), body, make([]byte, len(body)%2))
}

func formatChunk(tag, channels uint16, rate uint32, bits uint16, extension ...any) []byte {
	return chunk("fmt ", append([]any{tag, channels, rate, [6]byte{}, bits}, extension...)...)
}

func wavFile(chunks ...[]byte) []byte {
	return chunk("RIFF", []byte("WAVE"), slices.Concat(chunks...))
}

func TestEveryWAVEncodingDecodes(t *testing.T) {
	floats := chunk("data", []float32{-1, 0.5})
	pipe := chunk("data", []int16{-1 << 15, 1 << 14})
	le.PutUint32(pipe[4:], math.MaxUint32)
	for name, file := range map[string][]byte{
		"8-bit":        wavFile(formatChunk(wavInteger, 1, 8000, 8), chunk("data", []byte{0, 192})),
		"16-bit":       wavFile(formatChunk(wavInteger, 2, 44100, 16), chunk("data", []int16{-1 << 15, 1 << 14, 7})),
		"24-bit":       wavFile(formatChunk(wavInteger, 1, 96000, 24), chunk("data", []byte{0, 0, 128, 0, 0, 64})),
		"32-bit":       wavFile(formatChunk(wavInteger, 1, 48000, 32), chunk("data", []int32{-1 << 31, 1 << 30})),
		"float":        wavFile(formatChunk(wavFloat, 1, 48000, 32), floats),
		"double":       wavFile(formatChunk(wavFloat, 1, 48000, 64), chunk("data", []float64{-1, 0.5})),
		"extensible":   wavFile(formatChunk(wavExtensible, 2, 48000, 32, [8]byte{}, [8]uint16{wavFloat}), floats),
		"extra chunks": wavFile(chunk("JUNK", []byte("odd")), formatChunk(wavFloat, 1, 8000, 32), floats, chunk("LIST")),
		"unknown size": wavFile(formatChunk(wavInteger, 1, 44100, 16), pipe),
	} {
		clip, err := Decode(file)
		if diff := cmp.Diff([]float32{-1, 0.5}, clip.Samples); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestWildFloatsAreTamed(t *testing.T) {
	clip, err := Decode(wavFile(formatChunk(wavFloat, 1, 8000, 64), chunk("data", []float64{math.NaN(), math.Inf(1), -9})))
	if err != nil || !slices.Equal(clip.Samples, []float32{0, 1, -1}) {
		t.Errorf("got %v, %v", clip.Samples, err)
	}
}

func TestALongFileStreamsButIsNoClip(t *testing.T) {
	file := wavFile(formatChunk(wavInteger, 1, minRate, 8), chunk("data", make([]byte, MaxClipSeconds*minRate+1)))
	if _, err := Decode(file); err == nil || !strings.Contains(err.Error(), "as music") {
		t.Errorf("Decode: %v", err)
	}
	if err := Check(file); err != nil {
		t.Errorf("Check: %v", err)
	}
}

func TestAWAVThatIsCutShortIsDamaged(t *testing.T) {
	file := wavFile(formatChunk(wavInteger, 1, 44100, 16), chunk("data", make([]int16, 100)))
	if _, err := Decode(file[:len(file)-20]); err == nil {
		t.Error("it was decoded")
	}
}
