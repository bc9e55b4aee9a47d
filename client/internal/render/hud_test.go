package render

import (
	"math"
	"slices"
	"testing"

	"github.com/perilune-engine/perilune/client/internal/camera"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/scene"
)

func TestABarIsAlignedAndFilled(t *testing.T) {
	r := newRig(t, testCatalog())
	r.Widgets.Set(1, scene.Widget{
		Kind:     scene.BarWidget,
		Position: vec(506, 0),
		Size:     vec(406, 30),
		Align:    scene.AlignRight,
		Value:    0.25,
		Color:    0xFF0000FF,
	})
	quads := r.show(0)
	at := slices.IndexFunc(quads, func(q canvas.Quad) bool { return q.Tint == canvas.TintOf(0xFF0000FF) })
	if at < 0 || quads[at].Corners[0].X != 103 || quads[at].Corners[1].X != 203 {
		t.Errorf("got %v", quads)
	}
}

func TestWidgetsAreLayeredAndFadeAndBlink(t *testing.T) {
	r := newRig(t, testCatalog())
	r.Widgets.Set(1, scene.Widget{
		Kind:   scene.SpriteWidget,
		Layer:  1,
		Sprite: loopSprite,
		Frame:  2,
		Count:  3,
		Scale:  1,
		Color:  scene.White,
		Fade:   0.5,
		Blink:  true,
	})
	r.Widgets.Set(2, scene.Widget{Kind: scene.BoxWidget, Size: vec(300, 300), Color: scene.White})
	quads := r.show(15)
	shown, last := len(quads), quads[len(quads)-1]
	if cellOf(last) != [2]int{1, 0} || last.Corners[0].X != 66 || last.Tint.A != 0.5 {
		t.Errorf("the nearest quad is %+v, want the third sprite half faded in", last)
	}
	if hidden := shown - len(r.show(30)); hidden != 3 {
		t.Errorf("blinking hid %d quads, want 3", hidden)
	}
}

func TestTextHasItsActionsExpandedInItsFont(t *testing.T) {
	r := newRig(t, testCatalog())
	r.Widgets.Set(1, scene.Widget{Text: "{base:fire}", Large: true, Scale: 2, Color: scene.White})
	r.Draw(&r.canvas, Comfort{}, func(string, int) string { return "A" })
	if quads := r.canvas.Quads; len(quads) != 2 || quads[1].Corners[3].Y != 40 {
		t.Errorf("got %v, want one large letter and its shadow", quads)
	}
}

func TestEachPlayersOwnWidgetsAreKeptApartAtASharedScreen(t *testing.T) {
	r := newRig(t, testCatalog())
	barsAt := func() (tops []float64) {
		for _, quad := range r.show(1) {
			if quad.Tint == canvas.TintOf(0x123456FF) {
				tops = append(tops, float64(quad.Corners[0].Y))
			}
		}
		return tops
	}
	for seat := 1; seat <= 3; seat++ {
		bar := scene.Widget{Kind: scene.BarWidget, Seat: seat, Position: vec(20, 20), Size: vec(300, 30), Color: 0x123456FF}
		bar.Value = 1 / float64(seat)
		r.Widgets.Set(scene.ID(seat), bar)
	}
	if tops := barsAt(); len(tops) != 1 {
		t.Errorf("one player sees bars at %v", tops)
	}
	r.SetSeats(camera.Seats{1, 0, 3})
	if tops := barsAt(); len(tops) != 2 || math.Abs(tops[0]-tops[1]) < 30 {
		t.Errorf("two players see bars at %v", tops)
	}
	same := *r.Widgets.Get(1)
	same.Seat = 3
	r.Widgets.Set(3, same)
	if tops := barsAt(); len(tops) != 1 {
		t.Errorf("the same bar is shown at %v", tops)
	}

	r.Scene.Seats.Set(1, scene.Seat{Name: "Ada"})
	forBoth := len(r.show(1))
	r.Widgets.Remove(3)
	if forOne := len(r.show(1)); forOne <= forBoth {
		t.Errorf("a bar for one player is not named: %d quads, against %d when it is for both", forOne, forBoth)
	}
}
