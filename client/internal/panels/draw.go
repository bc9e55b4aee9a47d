package panels

import (
	"strings"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const tooltipWidth = 220 * ui.Pixel

// Draw draws the panels that are open, and the tooltip of the active line.
func (s *Set) Draw(c *canvas.Canvas) {
	for _, p := range s.shown {
		s.drawPanel(c, p)
	}
	for _, p := range s.shown {
		if l := s.activeLine(p); l != nil && l.Note != "" {
			s.drawTooltip(c, p, l)
		}
	}
}

// activeLine returns the one that the keys or the pointer would choose, or nil.
func (s *Set) activeLine(p *panel) *line {
	if p == s.modal() && !s.frame.Input.UsesPointer() {
		return p.focusedLine()
	}
	pointer, _ := s.frame.Input.Pointer()
	if at := p.lineAt(pointer); at >= 0 && p == s.hovered() {
		return &p.lines[at]
	}
	return nil
}

func (s *Set) drawPanel(c *canvas.Canvas, p *panel) {
	c.BeginPass()
	ui.Panel(c, p.area(), ui.Glass, 1)
	if p.Title != "" {
		s.drawTitle(c, p)
	}
	if p.Map {
		s.renderer.DrawMinimap(c, p.content())
		return
	}
	active := s.activeLine(p)
	for i := range p.lines {
		s.drawLine(c, p, &p.lines[i], &p.lines[i] == active)
	}
	if p.maxOffset() > 0 {
		drawScrollbar(c, p)
	}
}

func (s *Set) drawTitle(c *canvas.Canvas, p *panel) {
	style := p.style
	content := p.content()
	width := canvas.WidthOf(content)
	y := p.Position.Y + padding
	c.Text(style.Truncate(s.expandActions(p.Title), width), content.Min.X+2*ui.Pixel, y, style.Colored(ui.Sky))
	c.Fill(canvas.Box(content.Min.X, content.Min.Y-3*ui.Pixel, width, ui.Pixel), canvas.TintOf(ui.Slate))
	if p.Action != 0 {
		c.Text("×", content.Max.X-2*ui.Pixel, y, style.Colored(ui.Dim).Aligned(scene.AlignRight))
	}
}

func drawScrollbar(c *canvas.Canvas, p *panel) {
	content := p.content()
	visible := p.contentHeight()
	whole := visible + p.maxOffset()
	thumb := canvas.Box(content.Max.X, content.Min.Y+visible*p.offset()/whole, 2*ui.Pixel, visible*visible/whole)
	c.Fill(thumb, canvas.TintOf(ui.Steel))
}

// drawLine leaves out the parts that are not wholly inside the panel.
func (s *Set) drawLine(c *canvas.Canvas, p *panel, l *line, active bool) {
	area := p.lineArea(l)
	content := p.content()
	fits := func(top, height float64) bool {
		return top >= content.Min.Y-ui.Pixel && top+height <= content.Max.Y+ui.Pixel
	}
	opacity := 1.0
	if l.Disabled {
		opacity = 0.4
	}
	if fits(area.Min.Y, l.height) {
		drawLineBackground(c, l, area, active, opacity)
		icon := canvas.Box(area.Min.X+ui.Pixel, area.Min.Y+ui.Pixel, iconSize, iconSize)
		s.renderer.Library().DrawIcon(c, l.Sprite, l.Frame, icon, canvas.White().Faded(opacity))
	}

	style := p.style
	style.Tint = canvas.TintOf(l.Color).Faded(opacity)
	textHeight := style.LineHeight()
	y := area.Min.Y + (l.height-float64(len(l.text))*textHeight)/2
	if fits(y, textHeight) {
		c.Text(l.Detail, area.Max.X-2*ui.Pixel, y, style.Aligned(scene.AlignRight))
	}
	for i, text := range l.text {
		if top := y + float64(i)*textHeight; fits(top, textHeight) {
			c.Text(text, area.Min.X+l.indent(), top, style)
		}
	}
}

// drawLineBackground draws a line's button and its gauge.
func drawLineBackground(c *canvas.Canvas, l *line, area motion.Rect, active bool, opacity float64) {
	area = area.Grow(motion.Vec{Y: -ui.Pixel / 2})
	if l.Order != 0 {
		color := ui.Slate
		if active {
			color = ui.Navy
		}
		c.Fill(area, canvas.TintOf(color).Faded(max(opacity, 0.6)))
	}
	area.Max.X = area.Min.X + canvas.WidthOf(area)*max(0, min(l.Gauge, 1))
	c.Fill(area, canvas.TintOf(ui.Sky).Faded(0.35))
}

// drawTooltip puts a line's note beside the panel, on the side that has room, or else below it.
func (s *Set) drawTooltip(c *canvas.Canvas, p *panel, l *line) {
	style := p.style
	text := style.Wrap(s.expandActions(l.Note), tooltipWidth-2*padding)
	height := float64(len(text))*style.LineHeight() + 2*padding
	x := p.area().Max.X + ui.Pixel
	y := p.lineArea(l).Min.Y
	if x+tooltipWidth > canvas.Width {
		x = p.Position.X - tooltipWidth - ui.Pixel
	}
	if x < 0 {
		x = (canvas.Width - tooltipWidth) / 2
		y = p.area().Max.Y
	}
	y = min(y, canvas.Height-height)
	ui.Panel(c, canvas.Box(x, y, tooltipWidth, height), ui.Glass, 1)
	c.Text(strings.Join(text, "\n"), x+padding, y+padding, style)
}
