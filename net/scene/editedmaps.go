package scene

import "slices"

// editedMaps keeps a copy of each map that a scene has edits for, with those made.
type editedMaps struct {
	byID         map[ID]*TileMap
	layers       LayerEdits
	tilesVersion int
	looksVersion int
	strayEdits   bool // some edit has arrived before its terrain, so a change to the looks calls for another try
}

// LayerEdits is the edits to the layers of maps' Art.
type LayerEdits map[Strip]TileEdit

// Tile returns the number of the tile in a cell, given what the map has there. Layers count from 1.
func (l LayerEdits) Tile(terrain ID, layer, cell, plain int) int {
	if len(l) == 0 {
		return plain
	}
	edit := l[StripAt(terrain, layer, cell)]
	var value [1]uint16
	if at := cell - edit.Cell; at >= 0 && at < len(edit.Tiles) {
		Cells(value[:]).setPlanes(edit.Tiles[at:], edit.High[min(at, len(edit.High)):])
	}
	if value[0] == 0 {
		return plain
	}
	return int(value[0]) - 1
}

func (m *editedMaps) update(s *Scene, catalog *Catalog) {
	if m.tilesVersion != s.Tiles.version || m.strayEdits && m.looksVersion != s.Looks.version {
		m.rebuild(s, catalog)
	}
}

func (m *editedMaps) of(id ID, s *Scene, catalog *Catalog) *TileMap {
	m.update(s, catalog)
	if edited := m.byID[id]; edited != nil {
		return edited
	}
	return plainMap(id, s, catalog)
}

func plainMap(id ID, s *Scene, catalog *Catalog) *TileMap {
	if look := s.Looks.Get(id); look != nil {
		return catalog.Terrains.At(look.Terrain)
	}
	return nil
}

func (m *editedMaps) rebuild(s *Scene, catalog *Catalog) {
	*m = editedMaps{tilesVersion: s.Tiles.version, looksVersion: s.Looks.version}
	m.byID, m.layers = map[ID]*TileMap{}, LayerEdits{}
	copied := 0
	for _, edit := range s.Tiles.All() {
		if edit.Layer > 0 {
			m.layers[edit.Strip()] = *edit
			continue
		}
		edited := m.byID[edit.Terrain]
		if edited == nil {
			plain := plainMap(edit.Terrain, s, catalog)
			if plain == nil {
				m.strayEdits = true
				continue
			}
			copied += len(plain.Cells)
			if copied > MaxEditedCells {
				return
			}
			edited = new(*plain)
			edited.Cells = slices.Clone(plain.Cells)
			m.byID[edit.Terrain] = edited
		}
		edit.Apply(edited.Cells, 0)
	}
}
