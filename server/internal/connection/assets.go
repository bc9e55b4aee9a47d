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

// show makes some media those that the client is told of next.
func (c *connection) show(media *room.Media) {
	c.media.Store(media)
	for _, asset := range media.Catalog.Assets {
		c.fetchable.Add(2 * int64(asset.Size)) // parts that cross a new catalog are asked for again
	}
}

// sendAssets takes the hash of each, and the byte to start from.
func (c *connection) sendAssets(from map[string]int) error {
	for _, hash := range slices.Sorted(maps.Keys(from)) {
		asset := c.media.Load().Assets[hash]
		rest := protocol.Range{Hash: hash, From: from[hash], Bytes: len(asset) - from[hash]}
		if err := c.sendRange(asset, rest); err != nil {
			return err
		}
	}
	return nil
}

func (c *connection) sendRange(asset []byte, asked protocol.Range) error {
	if asked.From < 0 || asked.Bytes <= 0 || asked.Bytes > len(asset)-asked.From {
		return errors.New("the client asked for an asset that was not offered")
	}
	from := asked.From
	for part := range slices.Chunk(asset[from:from+asked.Bytes], partSize) {
		if !c.client.IsLocal() {
			if err := c.handler.Downloads.WaitN(c.ctx, len(part)); err != nil {
				return err
			}
		}
		if err := c.stream.send(&protocol.AssetPart{Hash: asked.Hash, From: from, Data: part}); err != nil {
			return err
		}
		from += len(part)
	}
	return nil
}

// sendFetched answers each Fetch, for as long as the client is connected.
func (c *connection) sendFetched() error {
	for {
		select {
		case fetch := <-c.fetches:
			if err := c.sendRanges(fetch.Ranges); err != nil {
				return err
			}
		case <-c.ctx.Done():
			return nil
		}
	}
}

// sendRanges passes over an asset that is gone, since the request may have crossed a new catalog.
func (c *connection) sendRanges(ranges []protocol.Range) error {
	for _, asked := range ranges {
		if c.fetchable.Add(-int64(max(asked.Bytes, 1))) < 0 {
			return errFlood
		}
		if asset := c.media.Load().Assets[asked.Hash]; asset != nil {
			if err := c.sendRange(asset, asked); err != nil {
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
		case <-c.media.Load().Replaced:
		}
		had, media := c.media.Load().Assets, match.Media()
		c.show(media)
		fresh, audio := map[string]int{}, media.Catalog.Audio()
		for _, asset := range media.Catalog.Assets {
			if had[asset.Hash] == nil && !audio[asset.Hash] {
				fresh[asset.Hash] = 0
			}
		}
		if err := c.stream.send(&protocol.Revision{Catalog: media.Catalog}); err != nil {
			return err
		}
		if err := c.sendAssets(fresh); err != nil {
			return err
		}
	}
}
