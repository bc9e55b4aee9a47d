package defs

import (
	"fmt"
	"math"

	"github.com/perilune-engine/perilune/net/scene"
)

// The most bytes that each part of a catalog takes as JSON.
const (
	definitionBytes = 400
	particlesBytes  = 440
	layerBytes      = 220
	keyBytes        = 220
	tileBytes       = 110
	pieceBytes      = 180
	assetBytes      = 90
	animationBytes  = 140 // beside its name
	frameBytes      = 40
	tilesetBytes    = 260
	mapLayerBytes   = 300
	sceneryBytes    = 320 // beside its text
	// escapedBytes is what a byte of text can become.
	escapedBytes = 6
)

// countCatalogBytes refuses the definition that takes the catalog past what a client accepts.
func (s *Set) countCatalogBytes(def *Def) error {
	c := s.Catalog
	switch def.Kind.Name {
	case componentKind.Name, entityKind.Name: // only the server knows them
		return nil
	case terrainKind.Name:
		s.catalogBytes += terrainBytes(c.Terrains.At(def.Ref))
	case spriteKind.Name:
		sprite := c.Sprites.At(def.Ref)
		s.catalogBytes += frameBytes * len(sprite.Ends)
		for _, a := range sprite.Animations {
			s.catalogBytes += animationBytes + escapedBytes*len(a.Name)
		}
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

func terrainBytes(tiles *scene.TileMap) int {
	size := len(tiles.Cells) * 4 / 3
	if len(tiles.Tiles) > math.MaxUint8 {
		size *= 2
	}
	for _, tile := range tiles.Tiles {
		size += tileBytes + pieceBytes*(len(tile.Shape)+len(tile.Ledges))
	}
	if tiles.Art != nil {
		size += artBytes(tiles.Art)
	}
	return size
}

func artBytes(art *scene.MapArt) int {
	size := definitionBytes + tilesetBytes*len(art.Tilesets) + frameBytes*len(art.Flipped)
	for _, frames := range art.Animated {
		size += frameBytes * (1 + len(frames))
	}
	for _, layer := range art.Layers {
		size += mapLayerBytes + sceneryBytes*len(layer.Things)
		for _, thing := range layer.Things {
			if thing.Text != nil {
				size += escapedBytes * len(thing.Text.Text)
			}
		}
	}
	return size
}
