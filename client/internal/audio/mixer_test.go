package audio

import (
	"bytes"
	"encoding/binary"
	"math"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"
)

// wav returns a mono file of float samples, with wave taking seconds.
func wav(rate int, seconds float64, wave func(float64) float64) []byte {
	samples := make([]float32, int(seconds*float64(rate)))
	for i := range samples {
		samples[i] = float32(wave(float64(i) / float64(rate)))
	}
	var file []byte
	for _, field := range []any{
		[]byte("RIFF....WAVEfmt "), uint32(16), []uint16{3, 1}, []uint32{uint32(rate), 0}, []uint16{4, 32},
		[]byte("data"), uint32(4 * len(samples)), samples,
	} {
		file, _ = binary.Append(file, binary.LittleEndian, field)
	}
	return file
}

func level(value float64) []byte { return wav(SampleRate, 1, func(float64) float64 { return value }) }

func sine(hertz float64) func(float64) float64 {
	return func(t float64) float64 { return 0.5 * math.Sin(2*math.Pi*hertz*t) }
}

func load(t testing.TB, m *Mixer, file []byte) Sound {
	t.Helper()
	sound, err := m.Load(file)
	if err != nil {
		t.Fatal(err)
	}
	return sound
}

func listen(m *Mixer, seconds float64) []frame {
	frames := make([]frame, int(seconds*SampleRate))
	_ = binary.Read(m, binary.LittleEndian, frames)
	return frames
}

// settled lets every short fade finish, and returns the frame that follows.
func settled(m *Mixer) frame {
	frames := listen(m, 0.02)
	return frames[len(frames)-1]
}

func expect(t *testing.T, what string, got, want float32) {
	t.Helper()
	if !(math.Abs(float64(got-want)) <= 0.01*max(1, float64(want))) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func expectNoClick(t *testing.T, frames []frame, largestStep float64) {
	t.Helper()
	for i := 1; i < len(frames); i++ {
		if step := math.Abs(float64(frames[i][0] - frames[i-1][0])); step > largestStep {
			t.Fatalf("a step of %v at frame %d", step, i)
		}
	}
}

func hertz(frames []frame) float32 {
	cycles := 0
	for i := 1; i < len(frames); i++ {
		if frames[i-1][0] < 0 && frames[i][0] >= 0 {
			cycles++
		}
	}
	return float32(cycles) * SampleRate / float32(len(frames))
}

func TestVolumesScaleTheirOwnBus(t *testing.T) {
	m := NewMixer()
	playMusic(t, m, level(0.4), Music{Volume: 1})
	m.Play(load(t, m, level(0.2)), Voice{Volume: 1, Pan: -1})
	m.SetVolumes(Volumes{Master: 0.5, Music: 0.5, Effects: 1})
	got := settled(m)
	expect(t, "music and effect", got[0], 0.2)
	expect(t, "music alone", got[1], 0.1)
}

func TestReadsOfAnySizeGiveTheSameStream(t *testing.T) {
	read := func(size int) (stream []byte) {
		m, p := NewMixer(), make([]byte, size)
		playMusic(t, m, wav(8000, 1, sine(440)), Music{Volume: 1})
		for len(stream) < 7000 {
			n, _ := m.Read(p)
			stream = append(stream, p[:n]...)
		}
		return stream
	}
	if !bytes.Equal(read(7), read(7000)) {
		t.Error("the streams differ")
	}
}

func TestNoRequestMakesTheMixClip(t *testing.T) {
	files := [][]byte{level(1), wav(8000, 0.1, sine(900)), wav(48000, 0.1, sine(60))}
	number := rapid.OneOf(rapid.Float64Range(-1, 5), rapid.SampledFrom([]float64{math.NaN(), math.Inf(1)}))
	m := NewMixer()
	rapid.Check(t, func(rt *rapid.T) {
		for range 20 {
			m.Play(load(t, m, rapid.SampledFrom(files).Draw(rt, "file")), Voice{
				Volume: number.Draw(rt, "volume"), Pitch: number.Draw(rt, "pitch"),
				Vary: number.Draw(rt, "vary"), Pan: number.Draw(rt, "pan"), Limit: rapid.Int().Draw(rt, "limit"),
			})
		}
		for _, f := range listen(m, 0.02) {
			if peak := max(f[0], -f[0], f[1], -f[1]); !(peak <= ceiling+0.001) {
				rt.Fatalf("a peak of %v", peak)
			}
		}
	})
}

func TestTheLimiterLetsGo(t *testing.T) {
	m := NewMixer()
	playMusic(t, m, level(0.5), Music{Volume: 1, Loop: true})
	m.Play(load(t, m, wav(SampleRate, 0.05, sine(100))), Voice{Volume: maxVolume})
	listen(m, 1)
	expect(t, "the music after a blast", settled(m)[0], 0.5)
}

func TestNothingPilesUpWithoutADevice(t *testing.T) {
	m, file := NewMixer(), level(0.1)
	sound := load(t, m, file)
	for i := range 1000 {
		m.Play(sound, Voice{Volume: 1, Pitch: 1 + float64(i)/1000, Limit: math.MaxInt})
		playMusic(t, m, file, Music{Volume: 1, Fade: time.Second})
	}
	if len(m.effects.playing) != maxVoices || len(m.music.tracks) != 1 {
		t.Errorf("%d effects and %d tracks", len(m.effects.playing), len(m.music.tracks))
	}
}

func TestPlayingAndReadingDoNotAllocate(t *testing.T) {
	m, p := NewMixer(), make([]byte, 4096)
	sound := load(t, m, level(0.1))
	if n := testing.AllocsPerRun(100, func() {
		m.Play(sound, Voice{Volume: 1, Vary: 0.1})
		_, _ = m.Read(p)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

// This has no assertion: it is for the race detector.
func TestTheDeviceReadsWhileTheGamePlays(t *testing.T) {
	m, file := NewMixer(), wav(8000, 0.2, sine(440))
	var device sync.WaitGroup
	device.Go(func() { listen(m, 1) })
	for range 100 {
		m.Play(load(t, m, file), Voice{Volume: 1})
		playMusic(t, m, file, Music{Volume: 1})
		m.SetVolumes(Volumes{1, 1, 1})
		m.ForgetExcept()
	}
	device.Wait()
}

func BenchmarkASecondOfEveryVoice(b *testing.B) {
	m, p := NewMixer(), make([]byte, SampleRate*frameBytes)
	sound := load(b, m, wav(SampleRate, 2, sine(440)))
	for b.Loop() {
		for i := range maxVoices {
			m.Play(sound, Voice{Volume: 1, Pitch: 1 + float64(i)/100, Limit: maxVoices})
		}
		_, _ = m.Read(p)
	}
}
