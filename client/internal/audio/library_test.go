package audio

import "testing"

func TestASoundIsLoadedOnce(t *testing.T) {
	m := NewMixer()
	if first, second := load(t, m, level(0.1)), load(t, m, level(0.1)); first != second {
		t.Errorf("handles %d and %d", first, second)
	}
	if sound, err := m.Load([]byte("text")); sound != 0 || err == nil {
		t.Errorf("text loaded as %d, %v", sound, err)
	}
}

func TestOnlyKnownSoundsPlay(t *testing.T) {
	m := NewMixer()
	kept, forgotten := load(t, m, level(0.1)), load(t, m, level(0.3))
	m.Play(forgotten, Voice{Volume: 1})
	settled(m)
	m.ForgetExcept(kept)
	load(t, m, level(0.5)) // must not inherit the handle
	for _, sound := range []Sound{0, kept, forgotten, 999} {
		m.Play(sound, Voice{Volume: 1, Pan: -1})
	}
	expect(t, "the kept sound alone", settled(m)[0], 0.1)
}

func TestTheLibraryIsBounded(t *testing.T) {
	m := NewMixer()
	m.library.bytes = maxLibraryBytes - 4*SampleRate
	load(t, m, level(0.1))
	if _, err := m.Load(level(0.2)); err == nil {
		t.Error("loaded beyond the limit")
	}
	m.ForgetExcept()
	load(t, m, level(0.2))
}
