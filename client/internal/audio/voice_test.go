package audio

import "testing"

func TestPitchAndRateAreResampled(t *testing.T) {
	m := NewMixer()
	m.Play(load(t, m, wav(22050, 2, sine(400))), Voice{Volume: 1, Pitch: 1.5})
	frames := listen(m, 1)
	expect(t, "the frequency", hertz(frames), 600)
	expectNoClick(t, frames, 0.04)
}

func TestVarySpreadsThePitch(t *testing.T) {
	m := NewMixer()
	sound, low, high := load(t, m, level(0.1)), 1.0, 1.0
	for range 1000 {
		m.Play(sound, Voice{Volume: 1, Vary: 0.2})
		low, high = min(low, m.effects.playing[0].step), max(high, m.effects.playing[0].step)
		m.effects.stopExcept(nil)
	}
	expect(t, "the lowest pitch", float32(low), 0.8)
	expect(t, "the highest pitch", float32(high), 1.2)
}

func TestPanKeepsThePower(t *testing.T) {
	for pan, wantRight := range map[float64]float32{-1: 0, 0: 0.354, 0.5: 0.462, 1: 0.5} {
		m := NewMixer()
		m.Play(load(t, m, level(0.5)), Voice{Volume: 1, Pan: pan})
		got := settled(m)
		expect(t, "the right side", got[1], wantRight)
		expect(t, "the power", got[0]*got[0]+got[1]*got[1], 0.25)
	}
}

func TestSoundsStartedTogetherMerge(t *testing.T) {
	m := NewMixer()
	sound := load(t, m, level(0.2))
	for range 3 {
		m.Play(sound, Voice{Volume: 1, Pan: -1})
	}
	expect(t, "three together", settled(m)[0], 0.2)
	m.Play(sound, Voice{Volume: 1, Pan: -1})
	expect(t, "with a later one", settled(m)[0], 0.4)
}

func TestTheOldestOfAKindIsStolenWithoutAClick(t *testing.T) {
	m := NewMixer()
	sound := load(t, m, level(0.5))
	m.Play(load(t, m, level(0.1)), Voice{Volume: 1, Pan: -1})
	m.Play(sound, Voice{Volume: 1, Pan: -1, Limit: 2})
	settled(m)
	m.Play(sound, Voice{Volume: 0.5, Pan: 1, Limit: 2})
	before := settled(m)
	m.Play(sound, Voice{Volume: 1, Pan: 1, Limit: 2})
	expectNoClick(t, append([]frame{before}, listen(m, 0.02)...), 0.01)
	got := settled(m)
	expect(t, "the other kind", got[0], 0.1)
	expect(t, "the newest two", got[1], 0.75)
}
