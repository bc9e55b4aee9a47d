package guest

import (
	"errors"
	"maps"
	"slices"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/room"
)

// partSize keeps a download's progress smooth, and the stream free for other messages between parts.
const partSize = 32 << 10

// sendAssets sends each from the byte that is given.
func (g *guest) sendAssets(from map[string]int) error {
	for _, hash := range slices.Sorted(maps.Keys(from)) {
		asset := g.media.Assets[hash]
		if from[hash] < 0 || from[hash] >= len(asset) {
			return errors.New("the client asked for an asset that was not offered")
		}
		for part := range slices.Chunk(asset[from[hash]:], partSize) {
			if !g.visitor.IsLocal() {
				if err := g.Downloads.WaitN(g.ctx, len(part)); err != nil {
					return err
				}
			}
			if err := g.send(&protocol.AssetPart{Hash: hash, Data: part}); err != nil {
				return err
			}
		}
	}
	return nil
}

// sendRevisions keeps the player's catalog up to date until done is closed. A slow one skips those in between.
func (g *guest) sendRevisions(match *room.Match, done <-chan struct{}) error {
	for {
		select {
		case <-done:
			return nil
		case <-g.media.Replaced:
		}
		had := g.media.Assets
		g.media = match.Media()
		fresh := map[string]int{}
		for _, asset := range g.media.Catalog.Assets {
			if had[asset.Hash] == nil {
				fresh[asset.Hash] = 0
			}
		}
		if err := g.send(&protocol.Revision{Catalog: g.media.Catalog}); err != nil {
			return err
		}
		if err := g.sendAssets(fresh); err != nil {
			return err
		}
	}
}
