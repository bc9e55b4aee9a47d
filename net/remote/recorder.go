package remote

import (
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// Recorder is given what a server has sent of a match, once the session has accepted it. Update
// calls it, so it must not wait. It may keep what it is given, which nobody changes afterwards.
type Recorder interface {
	// Start and Revise are given the catalog's assets that have come, by hash, and AddAsset each that comes later.
	Start(catalog *scene.Catalog, assets map[string][]byte, start *protocol.Start)
	Revise(catalog *scene.Catalog, assets map[string][]byte)
	AddAsset(hash string, data []byte)
	Packet(packet []byte)
	Score(score int64)
}

func (d *download) byHash() map[string][]byte {
	assets := make(map[string][]byte, len(d.files))
	for hash, f := range d.files {
		if f.isWhole() {
			assets[hash] = f.data
		}
	}
	return assets
}
