package defs

import (
	"fmt"

	"github.com/perilune-engine/perilune/net/scene"
)

// The most bytes that each part of a catalog takes as JSON.
const (
	definitionBytes = 400
	particlesBytes  = 440
	layerBytes      = 220
	keyBytes        = 220
	tileBytes       = 110
)

// countCatalogBytes refuses the definition that takes the catalog past what a client accepts.
func (s *Set) countCatalogBytes(def *Def) error {
	c := s.Catalog
	switch def.Kind.Name {
	case componentKind.Name, entityKind.Name: // only the server knows them
		return nil
	case terrainKind.Name:
		tiles := c.Terrains.At(def.Ref)
		s.catalogBytes += len(tiles.Cells)*4/3 + tileBytes*len(tiles.Tiles)
	case effectKind.Name:
		s.catalogBytes += particlesBytes * len(c.Effects.At(def.Ref).Particles)
	case backgroundKind.Name:
		s.catalogBytes += layerBytes * len(c.Backgrounds.At(def.Ref).Layers)
	case pathKind.Name:
		s.catalogBytes += keyBytes * len(c.Tracks[def.Ref-1].Keys)
	}
	s.catalogBytes += definitionBytes
	if s.catalogBytes > scene.MaxCatalogBytes {
		return fmt.Errorf("the match's maps, effects, backgrounds and paths come to over %d MB, "+
			"which is all that a player can be sent", scene.MaxCatalogBytes>>20)
	}
	return nil
}
