package replay

import (
	"math"
	"testing"
)

func TestSeekingGivesTheSameSceneAsPlaying(t *testing.T) {
	for seed := range uint64(12) {
		m := newMatch(seed)
		for range 700 {
			switch m.IntN(400) {
			case 0:
				m.restart(m.IntN(2 * m.scene.Tick())) // as often backwards as forwards
			case 1:
				m.reload()
			case 2: // a pause, in which something changes
				m.change()
				m.send(0, false)
				m.Flush()
			default:
				m.send(m.IntN(4), m.IntN(8) == 0)
			}
		}
		r := read(t, m.file(t))
		playing, seeking := NewPlayer(r), NewPlayer(r)
		for at := 0.0; at < float64(r.Ticks()); at += float64(m.IntN(240)) / 4 {
			playing.Play(at)
			seeking.Seek(at)
			last := int(at)
			for m.seen[last] == nil {
				last--
			}
			if played, sought, seen := shown(playing), shown(seeking), m.seen[last](); played != seen || sought != seen {
				t.Fatalf("seed %d, at %v:\nseen   %splayed %ssought %s", seed, at, seen, played, sought)
			}
			played, _ := playing.View().Pose(ship, playing.Tick())
			sought, _ := seeking.View().Pose(ship, seeking.Tick())
			if sought != played || seeking.Tick() != playing.Tick() || seeking.Seat() != 2 {
				t.Fatalf("seed %d, at %v: played to %v at tick %v, sought %v at %v",
					seed, at, played, playing.Tick(), sought, seeking.Tick())
			}
		}
		r.Check()
		if r.Damage() != "" {
			t.Errorf("seed %d: it %s", seed, r.Damage())
		}
	}
}

func TestAShipMovesSmoothlyThroughLossAndKeyframes(t *testing.T) {
	m := newMatch(1)
	for i := range 400 {
		m.send(2, i%7 < 2)
	}
	m.send(2, false)
	r := read(t, m.file(t))
	p := NewPlayer(r)
	view := p.View()
	for at := 0.0; at < float64(r.Ticks()); at += 0.3 {
		p.Play(at)
		if pose, _ := p.View().Pose(ship, p.Tick()); math.Abs(pose.Position.X-100-at) > 1e-6 || p.View() != view {
			t.Fatalf("at %v it is at %v", at, pose.Position.X)
		}
	}
}

func TestAPauseTakesNoTimeAndNoSpace(t *testing.T) {
	plain, paused := newMatch(1).play(3), newMatch(1).play(3)
	for range 1000 {
		paused.send(0, false)
	}
	if a, b := plain.file(t), paused.file(t); len(a) != len(b) || read(t, b).Ticks() != 180 {
		t.Errorf("%d bytes became %d, of %d ticks", len(a), len(b), read(t, b).Ticks())
	}
}
