package render

import (
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// maxArranged is how many of a player's own widgets are kept clear of the others'.
	maxArranged = 128
	// groupGap is how near two widgets must be to stay together.
	groupGap = 8 * ui.Pixel
)

// sharedHUD is where the players' own widgets go at a shared screen. A game puts each player's in the same
// place, as it expects a screen each. So a group that would cover another player's moves aside, and one that says
// just the same is left out. Unless a group is for all, it says whose it is.
type sharedHUD struct {
	groups  []*widgetGroup
	shifts  map[*scene.Widget]motion.Vec
	repeats map[*scene.Widget]bool
}

// widgetGroup is widgets that lie together.
type widgetGroup struct {
	seats   []int // that are shown this
	widgets []*scene.Widget
	shown   []scene.Widget // as they look, whoever's they are
	area    motion.Rect    // where the game has put it
	shift   motion.Vec
}

func (h *sharedHUD) arrange(f *frame, widgets []layered[scene.Widget], expandActions Expander) {
	h.shifts, h.repeats = map[*scene.Widget]motion.Vec{}, map[*scene.Widget]bool{}
	var taken []motion.Rect
	for _, number := range f.seats.Numbers() {
		earlier, others := h.groups, taken
		for _, group := range groupWidgets(f, widgets, f.seats[number], expandActions) {
			if same := slices.IndexFunc(earlier, group.looksLike); same >= 0 {
				earlier[same].seats = append(earlier[same].seats, group.seats...)
				for _, w := range group.widgets {
					h.repeats[w] = true
				}
				continue
			}
			room := group.area
			room.Max.Y += f.theme.Body.LineHeight() + 2*ui.Pixel
			if slices.ContainsFunc(earlier, group.covers) {
				group.shift = canvas.Aside(room, others)
			}
			for _, w := range group.widgets {
				h.shifts[w] = group.shift
			}
			h.groups = append(h.groups, group)
			taken = append(taken, canvas.Moved(room, group.shift))
		}
	}
}

func (g *widgetGroup) looksLike(other *widgetGroup) bool { return slices.Equal(g.shown, other.shown) }

func (g *widgetGroup) covers(other *widgetGroup) bool { return canvas.Overlap(g.area, other.area) }

func groupWidgets(f *frame, widgets []layered[scene.Widget], seat int, expandActions Expander) (groups []*widgetGroup) {
	count := 0
	for _, entry := range widgets {
		w := entry.record
		if w.Seat != seat || count == maxArranged {
			continue
		}
		count++
		shown := *w
		shown.Seat, shown.Since, shown.Text = 0, 0, expandActions(w.Text, seat)
		joined := &widgetGroup{seats: []int{seat}, area: widgetArea(f, w, shown.Text)}
		reach := joined.area.Grow(motion.Vec{X: groupGap, Y: groupGap})
		groups = slices.DeleteFunc(groups, func(near *widgetGroup) bool {
			touches := canvas.Overlap(reach, near.area)
			if touches {
				joined.widgets = append(joined.widgets, near.widgets...)
				joined.shown = append(joined.shown, near.shown...)
				joined.area = joined.area.Include(near.area.Min).Include(near.area.Max)
			}
			return touches
		})
		joined.widgets = append(joined.widgets, w)
		joined.shown = append(joined.shown, shown)
		groups = append(groups, joined)
	}
	return groups
}

func (h *sharedHUD) drawNames(c *canvas.Canvas, f *frame) {
	style := f.theme.Body.Colored(ui.Sky)
	style.Rimmed = true
	for _, group := range h.groups {
		if len(group.seats) == len(f.seats.Numbers()) {
			continue
		}
		var names []string
		for _, number := range group.seats {
			if seat := f.view.Scene.Seats.Get(scene.ID(number)); seat != nil {
				names = append(names, seat.Name)
			}
		}
		area := canvas.Moved(group.area, group.shift)
		c.Text(strings.Join(names, ", "), area.Min.X, area.Max.Y, style)
	}
}
