package touch

import (
	"testing"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

func TestThreeButtonsLieInAPhonesMargin(t *testing.T) {
	actions := append(make([]scene.Action, motion.Down+1), scene.Action{ID: "m:a"}, scene.Action{ID: "m:b"})
	catalog := &scene.Catalog{Actions: append(actions, scene.Action{ID: "m:c"})}
	var b buttons
	b.layOut(&Game{View: &scene.View{Scene: scene.New(), Catalog: catalog}, Seat: 1}, motion.Vec{X: 208}, false)
	for _, button := range b.shown[:3] {
		if button.area.Min.X < canvas.Width-48 {
			t.Errorf("%s covers the game from %v", button.action, button.area.Min)
		}
	}
}
