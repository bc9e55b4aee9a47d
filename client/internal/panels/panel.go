package panels

import (
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	padding    = 5 * ui.Pixel
	titleSpace = 4 * ui.Pixel  // beside its line of text
	rowSpace   = 6 * ui.Pixel  // likewise, of one that has a picture or gives an order
	rowHeight  = 18 * ui.Pixel // the least, of such a one
	iconSize   = 16 * ui.Pixel
	maxLines   = 256

	// stale is the version of a panel that must be laid out again.
	stale = -1
)

// panel is a record of the scene, with its layout and the state that only the client has.
type panel struct {
	scene.Panel
	id      scene.ID
	style   canvas.Style
	toggled bool // open, for a panel that has an action
	lines   []line
	version int     // of the rows that lines were made from
	scroll  float64 // pixels from its start, or with Tail from its end
	focus   int     // the line that the keys act on
}

// line is a row that has been laid out.
type line struct {
	scene.Row
	text        []string // wrapped
	top, height float64
}

func (l *line) indent() float64 {
	if l.Sprite != 0 {
		return iconSize + 4*ui.Pixel
	}
	return 2 * ui.Pixel
}

func (p *panel) visible(selectedClass int) bool {
	open := p.Action == 0 || p.toggled
	return open && (p.Selection == 0 || p.Selection == selectedClass)
}

// depth puts modal panels in front of all others.
func (p *panel) depth() int64 {
	if p.Modal {
		return int64(p.id) + 1<<32
	}
	return int64(p.id)
}

func (p *panel) titleHeight() float64 { return p.style.LineHeight() + titleSpace }

func (p *panel) layOut(rows *scene.Table[scene.Row], expandActions func(string) string) {
	const minTextWidth = 60
	style := p.style
	p.lines = p.lines[:0]
	for _, row := range rows.All() {
		if row.Panel == p.id && len(p.lines) < maxLines {
			p.lines = append(p.lines, line{Row: *row})
		}
	}
	slices.SortFunc(p.lines, func(a, b line) int { return a.Place - b.Place })
	top := 0.0
	for i := range p.lines {
		l := &p.lines[i]
		l.Detail = expandActions(l.Detail)
		textWidth := p.Size.X - 2*padding - l.indent() - style.Width(l.Detail) - 6*ui.Pixel
		l.text = style.Wrap(expandActions(l.Text), max(minTextWidth, textWidth))
		l.top = top
		l.height = float64(len(l.text)) * style.LineHeight()
		if l.Order != 0 || l.Sprite != 0 || l.Gauge > 0 {
			l.height = max(l.height+rowSpace, rowHeight)
		}
		top += l.height
	}
	if focused := p.focusedLine(); focused == nil || focused.Order == 0 {
		p.focus = max(0, slices.IndexFunc(p.lines, func(l line) bool { return l.Order != 0 }))
	}
}

func (p *panel) area() motion.Rect { return canvas.Box(p.Position.X, p.Position.Y, p.Size.X, p.Size.Y) }

// content returns the area within the padding and below the title.
func (p *panel) content() motion.Rect {
	content := p.area().Grow(motion.Vec{X: -padding, Y: -padding})
	if p.Title != "" {
		content.Min.Y += p.titleHeight()
	}
	return content
}

func (p *panel) contentHeight() float64 { return canvas.HeightOf(p.content()) }

func (p *panel) closeButton() motion.Rect {
	side := p.titleHeight() + padding
	return canvas.Box(p.area().Max.X-side, p.Position.Y, side, side)
}

func (p *panel) lineArea(l *line) motion.Rect {
	content := p.content()
	return canvas.Box(content.Min.X, content.Min.Y+l.top-p.offset(), canvas.WidthOf(content)-2*ui.Pixel, l.height)
}

// lineAt returns the index of the line under a point, or -1.
func (p *panel) lineAt(pointer motion.Vec) int {
	if !p.content().Contains(pointer) {
		return -1
	}
	return slices.IndexFunc(p.lines, func(l line) bool { return p.lineArea(&l).Contains(pointer) })
}

func (p *panel) focusedLine() *line {
	if p.focus >= len(p.lines) {
		return nil
	}
	return &p.lines[p.focus]
}

// moveFocus goes to the next line in a direction that gives an order, or scrolls if there is none.
func (p *panel) moveFocus(direction int) {
	for next := p.focus + direction; next >= 0 && next < len(p.lines); next += direction {
		if l := &p.lines[next]; l.Order != 0 {
			p.focus = next
			p.scrollTo(max(l.top+l.height-p.contentHeight(), min(p.offset(), l.top)))
			return
		}
	}
	p.scrollTo(p.offset() + float64(direction*rowHeight))
}

func (p *panel) maxOffset() float64 {
	if len(p.lines) == 0 {
		return 0
	}
	last := &p.lines[len(p.lines)-1]
	return max(0, last.top+last.height-p.contentHeight())
}

// offset returns how many pixels are scrolled out at the top.
func (p *panel) offset() float64 {
	if p.Tail {
		return max(0, p.maxOffset()-p.scroll)
	}
	return min(p.scroll, p.maxOffset())
}

func (p *panel) scrollTo(offset float64) {
	p.scroll = max(0, min(offset, p.maxOffset()))
	if p.Tail {
		p.scroll = p.maxOffset() - p.scroll
	}
}
