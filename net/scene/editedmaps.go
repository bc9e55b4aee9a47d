package scene

import "slices"

// editedMaps keeps a copy of each map that a scene has edits for, with those made.
type editedMaps struct {
	byID         map[ID]*TileMap
	tilesVersion int
	looksVersion int
	strayEdits   bool // some edit has arrived before its terrain, so a change to the looks calls for another try
}

func (m *editedMaps) of(id ID, s *Scene, catalog *Catalog) *TileMap {
	if m.tilesVersion != s.Tiles.version || m.strayEdits && m.looksVersion != s.Looks.version {
		m.rebuild(s, catalog)
	}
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
	*m = editedMaps{byID: map[ID]*TileMap{}, tilesVersion: s.Tiles.version, looksVersion: s.Looks.version}
	copied := 0
	for _, edit := range s.Tiles.All() {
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
		if edit.Cell < len(edited.Cells) {
			copy(edited.Cells[edit.Cell:], edit.Tiles)
		}
	}
}
