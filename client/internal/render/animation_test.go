package render

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/internal/pngfile"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

func TestThePredictedHeroChangesItsAnimationBeforeTheServerHasHeard(t *testing.T) {
	folder := t.TempDir()
	sheet := pngfile.Encode(image.NewGray(image.Rect(0, 0, 54, 14)))
	must(t, os.WriteFile(filepath.Join(folder, "hero.png"), sheet, 0o644))
	r, match := playMod(t, folder, `define.action("m:jump", {})
		define.sprite("m:hero", { file = "hero.png", frames = 5, margin = 3, spacing = 2, animations = {
			a = { from = 1 }, b = { from = 2 }, c = { from = 3 }, d = { from = 4 }, e = { from = 5, loop = false } } })
		define.terrain("m:floor", { cell = 900, tiles = { x = {} }, map = { "x" } })
		define.entity("m:floor", { terrain = "m:floor" })
		define.entity("m:hero", { sprite = "m:hero", hitbox = { box = { 8, 8 } },
			body = { gravity = 2400, animations = { stand = "a", run = "b", rise = "c", fall = "d" } } })
		on("player_joined", function(player)
			player:control(spawn("m:hero", vec(100, 496)), { speed = 100, jump = { action = "m:jump", height = 48 } })
		end)
		define.game("m:game", { run = function() spawn("m:floor", vec(0, 500)) end })`)
	seat, err := match.Join("Ann", "")
	must(t, err)
	for range 10 {
		match.Step()
	}
	controls := func(tick int) (held motion.Controls) {
		if tick >= 12 {
			held.Held = 1 << motion.Right
		}
		if tick >= 16 {
			held.Held |= 1 << (motion.Down + 1)
		}
		return held
	}
	r.View().SetPlayers(scene.LocalPlayer{Seat: 1, Controls: controls})
	frames := func(ticks ...float64) (shown []int) {
		for _, tick := range ticks {
			quad := r.show(tick)[0]
			if width := quad.Corners[1].X - quad.Corners[0].X; width != 8 {
				t.Fatalf("a frame is %v wide", width)
			}
			shown = append(shown, 1+(int(quad.Min.X)-3)/10)
		}
		return shown
	}
	if got := frames(11, 13, 17, 34, 50); !slices.Equal(got, []int{1, 2, 3, 4, 2}) {
		t.Errorf("it stands, runs, jumps, falls and lands in the frames %v", got)
	}
	must(t, match.Eval(seat, "m", `world.players()[1].entity:play("e")`))
	match.Step()
	if got := frames(13, 18); !slices.Equal(got, []int{5, 3}) {
		t.Errorf("it plays an animation to its end, and then jumps, in the frames %v", got)
	}
}

func TestAModsFontIsUsedAndWhatItLacksFallsBack(t *testing.T) {
	folder := t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, "a.ttf"), goregular.TTF, 0o644))
	r, _ := playMod(t, folder, `define.font("m:big", { file = "a.ttf", size = 50 })
		define.game("m:game", { run = function() hud.text("a", { text = "H★", font = "m:big", scale = 2 }) end })`)
	quads := r.show(1)
	pageOf := func(batch int) *canvas.Page { return r.canvas.Batches[batch].Page }
	letter, star := quads[2].Corners, quads[3].Corners // after their shadows
	if height := letter[2].Y - letter[0].Y; len(quads) != 4 || height < 70 || height > 76 || pageOf(0) == pageOf(1) {
		t.Fatalf("there are %d quads, and the letter is %v high", len(quads), height)
	}
	if star[0].X < letter[1].X || star[0].Y > letter[0].Y || star[2].Y < letter[2].Y {
		t.Errorf("the star, at %v, is not beside the letter, at %v", star, letter)
	}
}
