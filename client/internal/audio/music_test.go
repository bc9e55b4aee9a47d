package audio

import (
	"os"
	"testing"
	"time"
)

func playMusic(t *testing.T, m *Mixer, file []byte, music Music) {
	t.Helper()
	if err := m.PlayMusic(file, music); err != nil {
		t.Fatal(err)
	}
}

func TestALoopIsSeamlessAtAnyRate(t *testing.T) {
	for _, rate := range []int{22050, SampleRate, 48000} {
		m := NewMixer()
		playMusic(t, m, wav(rate, 0.1, sine(200)), Music{Volume: 1, Loop: true})
		frames := listen(m, 1)
		expect(t, "the frequency", hertz(frames), 200)
		expectNoClick(t, frames, 0.02)
	}
}

func TestMusicThatCannotLoopEnds(t *testing.T) {
	for loop, file := range map[bool][]byte{false: level(0.5), true: wav(SampleRate, 0.001, sine(1))} {
		m := NewMixer()
		playMusic(t, m, file, Music{Volume: 1, Loop: loop})
		listen(m, 1.1)
		if len(m.music.tracks) != 0 {
			t.Errorf("with Loop %v it still plays", loop)
		}
	}
}

func TestAnOffsetWrapsRoundALoopOnly(t *testing.T) {
	rising := wav(SampleRate, 1, func(seconds float64) float64 { return seconds })
	for loop, want := range map[bool]float32{true: 0.52, false: 0} {
		m := NewMixer()
		playMusic(t, m, rising, Music{Volume: 1, Loop: loop, Offset: 3500 * time.Millisecond})
		expect(t, "the position", settled(m)[0], want)
	}
}

func TestCrossFadeAndStop(t *testing.T) {
	m := NewMixer()
	playMusic(t, m, level(0.5), Music{Volume: 1, Loop: true})
	settled(m)
	playMusic(t, m, level(-0.5), Music{Volume: 0.5, Loop: true, Fade: time.Second})
	frames := listen(m, 1.1)
	expect(t, "the start", frames[0][0], 0.5)
	expect(t, "the middle", frames[SampleRate/2][0], (0.5-0.25)*0.707)
	expect(t, "the end", frames[len(frames)-1][0], -0.25)
	m.StopMusic(100 * time.Millisecond)
	expectNoClick(t, append(frames, listen(m, 0.2)...), 0.01)
	expect(t, "the stopped music", settled(m)[0], 0)
}

func TestABadFileLeavesTheMusicPlaying(t *testing.T) {
	m := NewMixer()
	playMusic(t, m, level(0.5), Music{Volume: 1})
	if m.PlayMusic([]byte("ID3"), Music{Volume: 1}) == nil {
		t.Error("an MP3 plays")
	}
	expect(t, "the old music", settled(m)[0], 0.5)
}

func TestMP3AndFLACLoadAsEffectsAndLoopAsMusic(t *testing.T) {
	for _, name := range []string{"stereo.mp3", "stereo.flac"} {
		// Its left side rises from 300 Hz to 967 in a third of a second.
		file, err := os.ReadFile("../../../internal/pcm/testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		m := NewMixer()
		load(t, m, file)
		playMusic(t, m, file, Music{Volume: 1, Loop: true, Offset: time.Second / 6})
		if got := hertz(listen(m, 1)); got < 625 || got > 642 {
			t.Errorf("three turns of %s average %v Hz, want 633", name, got)
		}
	}
}
