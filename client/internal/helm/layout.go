package helm

import (
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	padding     = 5 * ui.Pixel
	titleHeight = 16 * ui.Pixel
	textHeight  = 12 * ui.Pixel
	rowHeight   = 18 * ui.Pixel // of one that has a picture, or gives an order
	iconSize    = 16 * ui.Pixel
	maxLines    = 256
	noteWidth   = 220 * ui.Pixel
)

// line is a row in its place.
type line struct {
	scene.Row
	text        []string
	top, height float64
}

func (p *panel) area() motion.Rect { return canvas.Box(p.Position.X, p.Position.Y, p.Size.X, p.Size.Y) }

func (p *panel) inside() motion.Rect {
	inside := p.area().Grow(motion.Vec{X: -padding, Y: -padding})
	if p.Title != "" {
		inside.Min.Y += titleHeight
	}
	return inside
}

func (p *panel) closer() motion.Rect {
	return canvas.Box(p.area().Max.X-titleHeight-padding, p.Position.Y, titleHeight+padding, titleHeight+padding)
}

func (p *panel) room() float64 { return p.inside().Max.Y - p.inside().Min.Y }

// slack is how far it can scroll.
func (p *panel) slack() float64 {
	if len(p.lines) == 0 {
		return 0
	}
	last := &p.lines[len(p.lines)-1]
	return max(0, last.top+last.height-p.room())
}

func (p *panel) offset() float64 {
	if p.Tail {
		return max(0, p.slack()-p.scroll)
	}
	return min(p.scroll, p.slack())
}

func (p *panel) scrollTo(offset float64) {
	p.scroll = max(0, min(offset, p.slack()))
	if p.Tail {
		p.scroll = p.slack() - p.scroll
	}
}

func (p *panel) areaOf(l *line) motion.Rect {
	inside := p.inside()
	return canvas.Box(inside.Min.X, inside.Min.Y+l.top-p.offset(), inside.Max.X-inside.Min.X-2*ui.Pixel, l.height)
}

func (p *panel) lineAt(pointer motion.Vec) int {
	return slices.IndexFunc(p.lines, func(l line) bool { return p.inside().Holds(pointer) && p.areaOf(&l).Holds(pointer) })
}

func (l *line) indent() float64 {
	if l.Sprite != 0 {
		return iconSize + 4*ui.Pixel
	}
	return 2 * ui.Pixel
}

func (h *Helm) layOut(p *panel) {
	rows, style := &h.View.Scene.Rows, h.theme.Body
	// Text names buttons, which change with the device in the player's hands.
	version := 3*(rows.Version()+rows.Len()) + int(h.In.Device())
	if p.version == version {
		return
	}
	p.version, p.lines = version, p.lines[:0]
	for _, row := range rows.All() {
		if row.Panel == p.id && len(p.lines) < maxLines {
			p.lines = append(p.lines, line{Row: *row})
		}
	}
	slices.SortFunc(p.lines, func(a, b line) int { return a.Place - b.Place })
	top := 0.0
	for i := range p.lines {
		l := &p.lines[i]
		l.Detail = h.In.ExpandActions(l.Detail, h.Actions)
		l.text = style.Wrap(h.In.ExpandActions(l.Text, h.Actions), max(60, p.Size.X-2*padding-l.indent()-style.Width(l.Detail)-6*ui.Pixel))
		l.top, l.height = top, float64(len(l.text)*textHeight)
		if l.Order != 0 || l.Sprite != 0 || l.Gauge > 0 {
			l.height += rowHeight - textHeight
		}
		top += l.height
	}
	if p.focus >= len(p.lines) || p.lines[p.focus].Order == 0 {
		p.focus = max(0, slices.IndexFunc(p.lines, func(l line) bool { return l.Order != 0 }))
	}
}

// lineInHand returns the one that the keys or the pointer would choose, or nil.
func (h *Helm) lineInHand(p *panel) *line {
	pointer, _ := h.In.Pointer()
	if p == h.modal() && h.In.Device() != input.Mouse && p.focus < len(p.lines) {
		return &p.lines[p.focus]
	}
	if at := p.lineAt(pointer); at >= 0 && p == h.pointedAt() {
		return &p.lines[at]
	}
	return nil
}

func (h *Helm) drawPanel(c *canvas.Canvas, p *panel) {
	c.BeginPass()
	ui.Panel(c, p.area(), ui.Glass, 1)
	inside, style := p.inside(), h.theme.Body
	if p.Title != "" {
		c.Text(style.Truncate(h.In.ExpandActions(p.Title, h.Actions), inside.Max.X-inside.Min.X), inside.Min.X+2*ui.Pixel, p.Position.Y+padding, style.Colored(ui.Sky))
		c.Fill(canvas.Box(inside.Min.X, inside.Min.Y-3*ui.Pixel, inside.Max.X-inside.Min.X, ui.Pixel), canvas.TintOf(ui.Slate))
		if p.Action != 0 {
			c.Text("×", inside.Max.X-2*ui.Pixel, p.Position.Y+padding, style.Colored(ui.Dim).Aligned(scene.AlignRight))
		}
	}
	if p.Map {
		h.Renderer.DrawMap(c, inside)
		return
	}
	inHand := h.lineInHand(p)
	for i := range p.lines {
		h.drawLine(c, p, &p.lines[i], &p.lines[i] == inHand)
	}
	if whole := p.room() + p.slack(); p.slack() > 0 {
		c.Fill(canvas.Box(inside.Max.X, inside.Min.Y+p.room()*p.offset()/whole, 2*ui.Pixel, p.room()*p.room()/whole), canvas.TintOf(ui.Steel))
	}
}

// drawLine leaves out the parts that are not wholly inside the panel.
func (h *Helm) drawLine(c *canvas.Canvas, p *panel, l *line, inHand bool) {
	area, inside, style, opacity := p.areaOf(l), p.inside(), h.theme.Body, 1.0
	fits := func(top, height float64) bool {
		return top >= inside.Min.Y-ui.Pixel && top+height <= inside.Max.Y+ui.Pixel
	}
	if l.Disabled {
		opacity = 0.4
	}
	style.Tint = canvas.TintOf(l.Color).Faded(opacity)
	if plate := area.Grow(motion.Vec{Y: -ui.Pixel / 2}); fits(area.Min.Y, l.height) {
		if l.Order != 0 {
			c.Fill(plate, canvas.TintOf(map[bool]scene.Color{false: ui.Slate, true: ui.Navy}[inHand]).Faded(max(opacity, 0.6)))
		}
		plate.Max.X = plate.Min.X + (plate.Max.X-plate.Min.X)*max(0, min(l.Gauge, 1))
		c.Fill(plate, canvas.TintOf(ui.Sky).Faded(0.35))
		h.Renderer.DrawIcon(c, l.Sprite, l.Frame, canvas.Box(area.Min.X+ui.Pixel, area.Min.Y+ui.Pixel, iconSize, iconSize), canvas.White().Faded(opacity))
	}
	y := area.Min.Y + (l.height-float64(len(l.text)*textHeight))/2
	if fits(y, textHeight) {
		c.Text(l.Detail, area.Max.X-2*ui.Pixel, y, style.Aligned(scene.AlignRight))
	}
	for i, text := range l.text {
		if top := y + float64(i*textHeight); fits(top, textHeight) {
			c.Text(text, area.Min.X+l.indent(), top, style)
		}
	}
}

// drawNote goes beside the panel, on the side that has room, or else over it.
func (h *Helm) drawNote(c *canvas.Canvas) {
	for _, p := range h.shown {
		l := h.lineInHand(p)
		if l == nil || l.Note == "" {
			continue
		}
		text := h.theme.Body.Wrap(h.In.ExpandActions(l.Note, h.Actions), noteWidth-2*padding)
		height, x := float64(len(text)*textHeight+2*padding), p.area().Max.X+ui.Pixel
		if x+noteWidth > canvas.Width {
			x = p.Position.X - noteWidth - ui.Pixel
		}
		y := min(p.areaOf(l).Min.Y, canvas.Height-height)
		if x < 0 {
			x, y = (canvas.Width-noteWidth)/2, min(p.area().Max.Y, canvas.Height-height)
		}
		ui.Panel(c, canvas.Box(x, y, noteWidth, height), ui.Glass, 1)
		c.Text(strings.Join(text, "\n"), x+padding, y+padding, h.theme.Body)
	}
}
