package level

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"image"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/tiled"
	"github.com/perilune-engine/perilune/net/scene"
)

// The depths of layers. By default they lie behind the players' own bullets, which are just under layer 0.
const backDepth, frontDepth = -1, 50

func (l *Level) makeArt(pictures *pictures, spawned map[string]bool) (*scene.MapArt, error) {
	m := l.Map
	art := &scene.MapArt{
		Scale:          1,
		Cell:           toVec(pair(m.TileSize)),
		Columns:        m.Columns,
		Rows:           m.Rows,
		Leftward:       m.Leftward,
		Upward:         m.Upward,
		Background:     m.Background,
		ParallaxOrigin: m.ParallaxOrigin,
		Layers:         make([]scene.MapLayer, len(m.Layers)),
	}
	for i, layer := range m.Layers {
		art.Layers[i].Depth = depthOf(layer)
		if !layer.Visible {
			continue
		}
		if err := l.fillLayer(&art.Layers[i], layer, pictures, spawned); err != nil {
			return nil, fmt.Errorf("the layer %.60q: %w", layer.Name, err)
		}
	}
	for _, layer := range l.layers {
		if layer.Visible {
			art.Layers[layer.number-1].Cells = pictures.add(cellsAsset(layer.cells, m.Columns))
		}
	}
	art.Tilesets, art.Flipped, art.Animated = l.palette.tilesets, l.palette.flipped, l.palette.animations()
	return art, nil
}

func depthOf(layer *tiled.Layer) int {
	if depth, isGiven := layer.Properties.Number("layer"); isGiven {
		return int(max(-scene.MaxLayer, min(depth, scene.MaxLayer)))
	}
	if isInFront, _ := layer.Properties.Flag("front"); isInFront {
		return frontDepth
	}
	return backDepth
}

func (l *Level) fillLayer(
	record *scene.MapLayer, layer *tiled.Layer, pictures *pictures, spawned map[string]bool,
) (err error) {
	record.Offset, record.Parallax = layer.Offset, layer.Parallax
	record.Tint, record.Opacity, record.Additive = layer.Tint, layer.Opacity, layer.Additive
	record.RepeatX, record.RepeatY = layer.RepeatX, layer.RepeatY
	if layer.Image != nil {
		record.Picture, _, err = pictures.addWhole(layer.Image)
		return err
	}
	objects := slices.Clone(layer.Objects)
	if layer.TopDown {
		slices.SortStableFunc(objects, func(a, b *tiled.Object) int { return cmp.Compare(a.Position.Y, b.Position.Y) })
	}
	for _, o := range objects {
		if !o.Visible || spawned[o.Class] || o.Shape != tiled.TileBox && o.Shape != tiled.TextBox {
			continue
		}
		thing, err := l.sceneryOf(o)
		if err != nil {
			return fmt.Errorf("object %d: %w", o.ID, err)
		}
		record.Things = append(record.Things, thing)
	}
	return nil
}

func (l *Level) sceneryOf(o *tiled.Object) (scene.Scenery, error) {
	thing := scene.Scenery{Corner: o.Position, Size: o.Size, Angle: o.Angle, Opacity: scene.FactorOf(o.Opacity)}
	if o.Shape == tiled.TextBox {
		thing.Text = new(*o.Text)
		thing.Text.Text = schema.ValidText(o.Text.Text, scene.MaxSceneryText)
		return thing, nil
	}
	number, err := l.palette.number(o.Tile)
	if err != nil {
		return thing, err
	}
	corner, size := inBox(o.Tile.Set, l.palette.at(number).size, o.Size).area(o.Tile.Flips, o.Size.Y)
	thing.Corner, thing.Size, thing.Tile = o.Place(corner), size, int(number)
	return thing, nil
}

// cellsAsset returns a layer's cells as a picture, which packs well, and is sent again only if it changes.
func cellsAsset(cells scene.Cells, columns int) Asset {
	picture := image.NewGray16(image.Rect(0, 0, columns, len(cells)/columns))
	for i, value := range cells {
		binary.BigEndian.PutUint16(picture.Pix[2*i:], value)
	}
	asset := MakeAsset(picture)
	asset.Pixels = 0
	return asset
}
