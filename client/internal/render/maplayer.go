package render

import (
	"cmp"
	"math"
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// maxShownLayers is all those of as many maps as a match can have.
const maxShownLayers = 64 * (scene.MaxMapLayers + 1)

// shownLayer is a layer of the art of an entity's terrain.
type shownLayer struct {
	layer int // in the order of drawing
	id    scene.ID
	index int // in its art, or backgroundIndex
}

// backgroundIndex stands for a map's background colour.
const backgroundIndex = -1

// mapLayersOf returns those of some entities from back to front, in the memory of dst.
func mapLayersOf(dst []shownLayer, f *frame, entities []layered[scene.Look]) []shownLayer {
	dst = dst[:0]
	for _, entity := range entities {
		art := f.library.maps.At(entity.record.Terrain)
		if art == nil || art.MapArt == nil || len(dst) >= maxShownLayers {
			continue
		}
		if art.Background != 0 {
			dst = append(dst, shownLayer{entity.layer + art.backmostDepth(), entity.id, backgroundIndex})
		}
		for i := range art.layers {
			dst = append(dst, shownLayer{entity.layer + art.layers[i].depth(), entity.id, i})
		}
	}
	slices.SortStableFunc(dst, func(a, b shownLayer) int { return cmp.Compare(a.layer, b.layer) })
	return dst
}

// layerPainter draws one layer of a map. Its points are in the map's pixels, from the layer's own corner.
type layerPainter struct {
	*canvas.Canvas
	*mapLayer
	frame   *frame
	art     *mapArt
	shown   shownLayer
	corner  motion.Vec // in the field
	visible motion.Rect
	tint    canvas.Tint
	time    int // in milliseconds
}

func drawMapLayer(c *canvas.Canvas, f *frame, shown shownLayer) {
	look := f.view.Scene.Looks.Get(shown.id)
	pose, found := f.pose(shown.id)
	art := f.library.maps.At(look.Terrain)
	if !found || math.IsNaN(pose.Position.Len()) || art.Scale <= 0 {
		return
	}
	look = lookOnPath(f, shown.id, look)
	tint := canvas.TintOf(look.Tint).Faded(blinkingOpacity(f, look) * look.Opacity.Value())
	if shown.index == backgroundIndex {
		size := motion.Vec{X: art.Cell.X * float64(art.Columns), Y: art.Cell.Y * float64(art.Rows)}.Scale(art.Scale)
		c.Fill(motion.Rect{Min: pose.Position, Max: pose.Position.Add(size)}, tint.Times(canvas.TintOf(art.Background)))
		return
	}
	p := layerPainter{Canvas: c, mapLayer: &art.layers[shown.index], frame: f, art: art, shown: shown}
	p.time = int(f.secondsSince(0) * 1000)
	p.tint = tint.Times(canvas.TintOf(p.Tint)).Faded(p.Opacity)
	p.place(pose.Position)
	if p.cells != nil {
		p.drawCells()
	}
	p.drawPicture()
	p.drawThings()
}

// place finds where the layer is, given its entity's position, and what of it is on the screen.
func (p *layerPainter) place(position motion.Vec) {
	scale := p.art.Scale
	middle := p.frame.camera.ToField(canvas.Centre(p.frame.camera.Area()))
	fromOrigin := middle.Sub(position).Sub(p.art.ParallaxOrigin.Scale(scale))
	lag := motion.Vec{X: fromOrigin.X * (1 - p.Parallax.X), Y: fromOrigin.Y * (1 - p.Parallax.Y)}
	p.corner = position.Add(p.Offset.Scale(scale)).Add(lag)
	p.visible = motion.Rect{
		Min: p.Camera.FromScreen(motion.Vec{}).Sub(p.corner).Scale(1 / scale),
		Max: p.Camera.FromScreen(canvas.Screen().Max).Sub(p.corner).Scale(1 / scale),
	}
}

func (p *layerPainter) inField(point motion.Vec) motion.Vec {
	return p.corner.Add(point.Scale(p.art.Scale))
}

func (p *layerPainter) drawQuad(picture canvas.Picture, corners [4]motion.Vec, tint canvas.Tint) {
	for i, corner := range corners {
		corners[i] = p.inField(corner)
	}
	if p.Additive {
		tint = tint.Additive()
	} else if p.shown.layer < scene.AboveFog && p.Picture == 0 {
		tint = lightAt(p.frame, corners[0].Add(corners[3]).Scale(0.5), tint)
	}
	p.DrawCorners(picture, corners, tint)
}

// cellsSeen returns the first cell along an axis whose tile may be on the screen, and how many follow.
func cellsSeen(from, to, size float64, cells int) (first, count int) {
	first = int(canvas.Clamp(math.Floor(from/size), 0, float64(cells)))
	return first, int(canvas.Clamp(math.Floor(to/size)+1, 0, float64(cells))) - first
}

func (p *layerPainter) drawCells() {
	art, edits := p.art, p.frame.view.LayerEdits()
	from, to := p.visible.Min.Sub(art.overhang.Max), p.visible.Max.Sub(art.overhang.Min)
	left, columns := cellsSeen(from.X, to.X, art.Cell.X, art.Columns)
	top, rows := cellsSeen(from.Y, to.Y, art.Cell.Y, art.Rows)
	nth := func(i, first, count int, isReversed bool) int {
		if isReversed {
			return first + count - 1 - i
		}
		return first + i
	}
	for i := 0; i < rows && !p.Full(); i++ {
		row := nth(i, top, rows, art.Upward)
		for j := range columns {
			column := nth(j, left, columns, art.Leftward)
			cell := row*art.Columns + column
			number := edits.Tile(p.shown.id, p.shown.index+1, cell, p.number(cell))
			if tile := art.tiles.At(scene.Ref(number)); tile != nil {
				p.drawTile(tile, motion.Vec{X: float64(column) * art.Cell.X, Y: float64(row) * art.Cell.Y})
			}
		}
	}
}

func (p *layerPainter) drawTile(tile *mapTile, cell motion.Vec) {
	low, high := cell.Add(tile.area.Min), cell.Add(tile.area.Max)
	var corners [4]motion.Vec
	for i, corner := range unitCorners {
		share := tile.flips.Apply(corner, unitCorners[3])
		corners[i] = motion.Vec{X: low.X + (high.X-low.X)*share.X, Y: low.Y + (high.Y-low.Y)*share.Y}
	}
	p.drawQuad(p.art.pictureAt(tile, p.time), corners, p.tint)
}

func (p *layerPainter) drawPicture() {
	size := p.picture.Size()
	if size.X == 0 {
		return
	}
	left, columns := repeat(-p.visible.Min.X, size.X, canvas.WidthOf(p.visible), p.RepeatX)
	top, rows := repeat(-p.visible.Min.Y, size.Y, canvas.HeightOf(p.visible), p.RepeatY)
	// Copies start at whole multiples of the size, so that rounding leaves no seam.
	first := motion.Vec{X: math.Round((left + p.visible.Min.X) / size.X), Y: math.Round((top + p.visible.Min.Y) / size.Y)}
	for row := 0.0; row < rows && !p.Full(); row++ {
		for column := 0.0; column < columns; column++ {
			var corners [4]motion.Vec
			for i, corner := range unitCorners {
				corners[i] = motion.Vec{X: (first.X + column + corner.X) * size.X, Y: (first.Y + row + corner.Y) * size.Y}
			}
			p.drawQuad(p.picture, corners, p.tint)
		}
	}
}

func (p *layerPainter) drawThings() {
	seen := p.visible
	for i := 0; i < len(p.bounds) && !p.Full(); i++ {
		if b := &p.bounds[i]; b.Max.X < seen.Min.X || b.Min.X > seen.Max.X || b.Max.Y < seen.Min.Y || b.Min.Y > seen.Max.Y {
			continue
		}
		thing := &p.Things[i]
		tint := p.tint.Faded(thing.Opacity.Value())
		if tile := p.art.tiles.At(scene.Ref(thing.Tile)); tile != nil {
			p.drawQuad(p.art.pictureAt(tile, p.time), cornersOf(thing, tile.flips), tint)
		} else if thing.Text != nil {
			p.drawText(thing, tint)
		}
	}
}

func (p *layerPainter) drawText(thing *scene.Scenery, tint canvas.Tint) {
	const fontSize = 11 // that of a typeface whose letters are as large as the client's
	text, box := thing.Text, thing.Size.Scale(p.art.Scale)
	style := canvas.Style{
		Font:     p.frame.theme.Body.Font,
		Scale:    text.Size * p.art.Scale / fontSize,
		Tint:     tint.Times(canvas.TintOf(text.Color)),
		Align:    text.Align,
		NoShadow: true,
	}
	width := math.Inf(1)
	if text.Wrap {
		width = box.X
	}
	lines := style.Wrap(text.Text[:min(len(text.Text), scene.MaxSceneryText)], width)
	spare := box.Y - float64(len(lines))*style.LineHeight()
	at := p.inField(thing.Corner).Add(motion.Vec{X: box.X * float64(text.Align) / 2, Y: spare * float64(text.AlignY) / 2})
	for i, line := range lines {
		p.Text(line, at.X, at.Y+float64(i)*style.LineHeight(), style)
	}
}
