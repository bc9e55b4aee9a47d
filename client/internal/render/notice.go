package render

import (
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/scene"
)

// drawNotices stacks the engine's own messages at the top left, the earliest first.
func drawNotices(c *canvas.Canvas, notices *scene.Table[scene.Notice], style canvas.Style) {
	const (
		maxShown = 5
		maxWidth = canvas.Width - 120*ui.Pixel
		gap      = 4 * ui.Pixel
		padding  = 6 * ui.Pixel
	)
	var ids []scene.ID
	for id := range notices.All() {
		ids = append(ids, id)
		if len(ids) == maxShown {
			break
		}
	}
	slices.Sort(ids)
	top := float64(gap)
	for _, id := range ids {
		notice := notices.Get(id)
		color := ui.Sky
		if notice.Alarm {
			color = ui.Alarm
		}
		lines := style.Wrap(notice.Text, maxWidth)
		height := float64(len(lines))*style.LineHeight() + 2*padding
		ui.Panel(c, canvas.Box(gap, top, style.MaxWidth(lines)+2*padding, height), ui.Glass, 1)
		for i, line := range lines {
			c.Text(line, gap+padding, top+padding+float64(i)*style.LineHeight(), style.Colored(color))
		}
		top += height + gap
	}
}
