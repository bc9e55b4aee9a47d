package connection

import (
	"errors"
	"maps"
	"slices"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/room"
)

// partSize keeps a download's progress smooth, and the stream free for other messages between parts.
const partSize = 32 << 10

// sendAssets takes the hash of each, and the byte to start from.
func (c *connection) sendAssets(from map[string]int) error {
	for _, hash := range slices.Sorted(maps.Keys(from)) {
		asset := c.media.Assets[hash]
		if from[hash] < 0 || from[hash] >= len(asset) {
			return errors.New("the client asked for an asset that was not offered")
		}
		for part := range slices.Chunk(asset[from[hash]:], partSize) {
			if !c.client.IsLocal() {
				if err := c.handler.Downloads.WaitN(c.ctx, len(part)); err != nil {
					return err
				}
			}
			if err := c.stream.send(&protocol.AssetPart{Hash: hash, Data: part}); err != nil {
				return err
			}
		}
	}
	return nil
}

// sendRevisions keeps the player's catalog up to date until done is closed. A slow player skips some.
func (c *connection) sendRevisions(match *room.Match, done <-chan struct{}) error {
	for {
		select {
		case <-done:
			return nil
		case <-c.media.Replaced:
		}
		had := c.media.Assets
		c.media = match.Media()
		fresh := map[string]int{}
		for _, asset := range c.media.Catalog.Assets {
			if had[asset.Hash] == nil {
				fresh[asset.Hash] = 0
			}
		}
		if err := c.stream.send(&protocol.Revision{Catalog: c.media.Catalog}); err != nil {
			return err
		}
		if err := c.sendAssets(fresh); err != nil {
			return err
		}
	}
}
