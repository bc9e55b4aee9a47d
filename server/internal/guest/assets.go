package guest

import (
	"errors"
	"slices"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/room"
)

// partSize keeps a download's progress smooth, and the stream free for other messages between parts.
const partSize = 32 << 10

func (g *guest) sendWanted() error {
	want, err := expect[*protocol.Want](g)
	if err != nil {
		return err
	}
	slices.Sort(want.Hashes)
	return g.sendAssets(slices.Compact(want.Hashes))
}

func (g *guest) sendAssets(hashes []string) error {
	for _, hash := range hashes {
		asset := g.media.Assets[hash]
		if asset == nil {
			return errors.New("the client asked for an asset that was not offered")
		}
		for part := range slices.Chunk(asset, partSize) {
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
		var fresh []string
		for _, asset := range g.media.Catalog.Assets {
			if had[asset.Hash] == nil {
				fresh = append(fresh, asset.Hash)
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
