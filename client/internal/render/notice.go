package render

import (
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/scene"
)

// drawNotices stacks the engine's own messages at the top left, the earliest first.
func (r *Renderer) drawNotices(c *canvas.Canvas) {
	const (
		mostShown          = 5
		gap, padding       = 4 * ui.Pixel, 6 * ui.Pixel
		widest, smallPixel = canvas.Width - 120*ui.Pixel, 2
	)
	var ids []scene.ID
	for id := range r.view.Scene.Notices.All() {
		ids = append(ids, id)
		if len(ids) == mostShown {
			break
		}
	}
	slices.Sort(ids)
	style, top := r.theme.Body, float64(gap)
	style.Scale = smallPixel
	for _, id := range ids {
		notice, color := r.view.Scene.Notices.Get(id), ui.Sky
		if notice.Alarm {
			color = ui.Alarm
		}
		lines, width := style.Wrap(notice.Text, widest), 0.0
		for _, line := range lines {
			width = max(width, style.Width(line))
		}
		height := float64(len(lines))*style.LineHeight() + 2*padding
		ui.Panel(c, canvas.Box(gap, top, width+2*padding, height), ui.Glass, 1)
		for i, line := range lines {
			c.Text(line, gap+padding, top+padding+float64(i)*style.LineHeight(), style.Colored(color))
		}
		top += height + gap
	}
}
