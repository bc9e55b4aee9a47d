package panels

import (
	"slices"
	"testing"

	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/orders"
	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/client/internal/selection"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// setOf returns a set that has taken in one panel and its rows.
func setOf(t *testing.T, record scene.Panel, rows ...scene.Row) *Set {
	mixer := audio.NewMixer()
	theme, err := ui.LoadTheme(&canvas.Atlas{}, mixer)
	if err != nil {
		t.Fatal(err)
	}
	view := &scene.View{Scene: scene.New(), Catalog: &scene.Catalog{}}
	view.Scene.Panels.Set(1, record)
	for i, row := range rows {
		row.Panel = 1
		row.Place = i
		view.Scene.Rows.Set(scene.ID(i+1), row)
	}
	frame := ui.NewFrame(theme)
	s := NewSet(frame, orders.New(frame, selection.New(frame), func(scene.Request) {}))
	renderer := render.New(render.NewLibrary(view.Catalog, nil, mixer), theme, view, 1)
	s.Sync(renderer, Viewer{Actions: []scene.Action{{ID: "bag", Keys: []string{"I"}}}})
	return s
}

func TestAModalPanelScrollsToKeepTheFocusInSight(t *testing.T) {
	rows := slices.Repeat([]scene.Row{{Text: "Thing", Order: 1}}, 9)
	s := setOf(t, scene.Panel{Modal: true, Title: "Bag", Size: motion.Vec{X: 400, Y: 200}}, rows...)
	for range 4 {
		s.frame.Input.Update(input.Snapshot{}, 0.01)
		s.frame.Input.Update(input.Snapshot{Down: []input.Button{{Name: "Down"}}}, 0.01)
		s.UpdateKeys()
	}
	if p := s.byID[1]; p.focus != 4 || p.offset() == 0 {
		t.Errorf("line %d has the focus, and it has scrolled by %v", p.focus, p.offset())
	}
}

func TestARowsDetailShowsBindings(t *testing.T) {
	s := setOf(t, scene.Panel{Size: motion.Vec{X: 400, Y: 200}}, scene.Row{Text: "Bag", Detail: "Press {bag}"})
	if got := s.byID[1].lines[0].Detail; got != "Press I" {
		t.Errorf("it reads %q", got)
	}
}
