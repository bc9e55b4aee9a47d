package render

import (
	"slices"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/net/scene"
)

func TestASoundPlaysOnceAndIsPanned(t *testing.T) {
	r := newRig(t, testCatalog())
	r.Events.Set(1, scene.Event{Kind: scene.SoundEvent, Tick: 5, Ref: 1, Amount: 0.5, Pitch: 2, Position: vec(1920, 0)})
	r.show(4)
	if len(r.heard.voices) != 0 {
		t.Error("it played early")
	}
	r.show(5)
	r.show(6)
	if want := []audio.Voice{{Volume: 0.25, Pitch: 2, Pan: widestPan, Limit: 3}}; !slices.Equal(r.heard.voices, want) {
		t.Errorf("played %+v, want %+v", r.heard.voices, want)
	}
}

func TestAnEffectsParticlesFlyAndEnd(t *testing.T) {
	r := newRig(t, testCatalog())
	r.Events.Set(1, scene.Event{Kind: scene.EffectEvent, Ref: 1, Position: vec(100, 100), Angle: 90, Amount: 2})
	r.show(0)
	if quads := r.show(30); len(quads) != 3 || centreOf(quads[0]) != vec(100, 200) || len(r.heard.voices) != 1 {
		t.Errorf("drew %v, and played %v", quads, r.heard.voices)
	}
	if quads := r.show(60); len(quads) != 0 {
		t.Errorf("%d particles outlived their life", len(quads))
	}
}

func TestOnlyAFreshVolleyHasAMuzzle(t *testing.T) {
	r := newRig(t, testCatalog())
	r.fire(1, vec(100, 100), 2, otherTeam, 0)
	r.fire(2, vec(100, 100), 2, otherTeam, 95)
	r.show(100)
	r.show(101)
	if len(r.heard.voices) != 1 {
		t.Errorf("%d muzzles played, want 1", len(r.heard.voices))
	}
}

func TestFlashShakeAndTextComeAndGo(t *testing.T) {
	r := newRig(t, testCatalog())
	r.put(1, vec(100, 100), scene.Look{Sprite: loopSprite})
	r.Events.Set(1, scene.Event{Kind: scene.FlashEvent, Entity: 1, Color: scene.White, Seconds: 0.5})
	r.Events.Set(2, scene.Event{Kind: scene.ShakeEvent, Amount: 20, Seconds: 0.5})
	r.Events.Set(3, scene.Event{Kind: scene.TextEvent, Text: "7", Color: scene.White, Position: vec(500, 500)})
	quads := r.show(0)
	if len(quads) != 4 || centreOf(quads[0]) == vec(100, 100) {
		t.Fatalf("got %v, want a shaken sprite, its flash, and a digit with its shadow", quads)
	}
	if flash := quads[1]; flash.Corners != quads[0].Corners || flash.Tint.Flat != 1 || flash.Tint.A != flashOpacity {
		t.Errorf("the flash is %+v", flash)
	}
	start := centreOf(quads[3])
	quads = r.show(40)
	if len(quads) != 3 || centreOf(quads[0]) != vec(100, 100) || centreOf(quads[2]).Y >= start.Y {
		t.Errorf("got %v, want a still sprite, and a digit that has risen", quads)
	}
	quads = r.show(60)
	if len(quads) != 1 {
		t.Errorf("got %v, want the sprite alone", quads)
	}
}

func TestTextsThatFloatUpFromOnePlaceStayApart(t *testing.T) {
	r := newRig(t, testCatalog())
	for id := range scene.ID(2) {
		event := scene.Event{Kind: scene.TextEvent, Text: "7", Color: scene.White, Position: vec(500, 500)}
		event.Tick = 5 * int(id)
		r.Events.Set(id+1, event)
	}
	r.show(0)
	for tick := 5.0; tick < 55; tick += 7 {
		if quads := r.show(tick); centreOf(quads[3]).Y-centreOf(quads[1]).Y < 24 {
			t.Errorf("at tick %v, they are at %v and %v", tick, centreOf(quads[1]), centreOf(quads[3]))
		}
	}
}

func TestMusicFollowsTheStage(t *testing.T) {
	r := newRig(t, testCatalog())
	for i, stage := range []scene.Stage{
		{Music: 1, MusicFade: 1}, {Music: 1, MusicFade: 1}, {Music: 1, MusicSince: 600, MusicFade: 2}, {},
	} {
		r.SetStage(stage)
		r.show(float64(600 + i))
	}
	want := []audio.Music{
		{Volume: 0.7, Loop: true, Offset: 10 * time.Second, Fade: time.Second},
		{Volume: 0.7, Loop: true, Fade: 2 * time.Second},
	}
	if !slices.Equal(r.heard.music, want) || r.heard.stops != 1 {
		t.Errorf("played %+v and stopped %d times, want %+v and once", r.heard.music, r.heard.stops, want)
	}
}
