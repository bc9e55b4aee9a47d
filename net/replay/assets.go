package replay

// Catalogs, and the files that they name.

import (
	"bufio"
	"encoding/json"
	"io"
	"maps"
	"slices"

	"github.com/perilune-engine/perilune/net/scene"
)

// keptCatalogs bounds the memory of a replay with many reloads.
const keptCatalogs = 8

func decodeDeflated(packed []byte, value any) error {
	text, err := inflate(packed, maxInflated)
	if err != nil {
		return err
	}
	return json.Unmarshal(text, value)
}

// catalog returns catalog i. If that is damaged it returns the first instead, or nil if the first is damaged.
func (r *Replay) catalog(i int) *scene.Catalog {
	if r.decoded[i] != nil {
		return r.decoded[i]
	}
	catalog := &scene.Catalog{}
	err := decodeDeflated(r.catalogs[i], catalog)
	if err == nil {
		err = catalog.Check()
	}
	if err != nil && i == 0 {
		return nil
	}
	if err != nil {
		at := r.length
		if first := slices.IndexFunc(r.chapters, func(c chapter) bool { return c.catalog == i }); first >= 0 {
			at = r.chapters[first].at
		}
		r.noteDamage(err, at)
		catalog = r.catalog(0)
	}
	if len(r.decoded) >= keptCatalogs {
		clear(r.decoded)
	}
	r.decoded[i] = catalog
	return catalog
}

type neededAsset struct {
	scene.Asset
	isAudio bool
}

func (r *Replay) neededAssets() map[string]neededAsset {
	needs := map[string]neededAsset{}
	for i := range r.catalogs {
		audio := r.catalog(i).Audio()
		for _, asset := range r.catalog(i).Assets {
			needs[asset.Hash] = neededAsset{asset, audio[asset.Hash]}
		}
	}
	return needs
}

// FindAssets asks each source in turn for the assets that are not embedded, and returns how many
// none of them had. Audio does not count, as a short match may have ended before all of that had come.
// A hash is 64 hex digits, and what does not match it is passed over.
func (r *Replay) FindAssets(sources ...func(hash string) []byte) (missing int) {
	for hash, asset := range r.neededAssets() {
		for i := 0; r.assets[hash] == nil && i < len(sources); i++ {
			if data := sources[i](hash); scene.AssetHash(data) == hash {
				r.assets[hash] = data
			}
		}
		if r.assets[hash] == nil && !asset.isAudio {
			missing++
		}
	}
	return missing
}

// Asset returns a file that is embedded or that FindAssets has found, or nil.
func (r *Replay) Asset(hash string) []byte { return r.assets[hash] }

// Export writes the replay's good part with its assets embedded, so that it plays anywhere.
// They come first, so that a copy which is cut short has them.
func (r *Replay) Export(file io.Writer) error {
	to := bufio.NewWriter(file) // its first error is that of Flush
	write := func(m message) { _, _ = to.Write(m.append(nil)) }
	_, _ = to.Write(appendHeader(nil))
	write(r.Summary.message())
	for _, hash := range slices.Sorted(maps.Keys(r.assets)) {
		write(message{0, assetKind, r.assets[hash]})
	}
	catalog := -1
	for _, c := range r.chapters {
		if c.catalog != catalog {
			catalog = c.catalog
			write(message{c.at, catalogKind, r.catalogs[catalog]})
		}
		keyframe := message{c.at, keyframeKind, c.keyframe}
		if c.cut {
			keyframe.kind = startKind
		}
		write(keyframe)
		for _, block := range c.blocks {
			write(block)
		}
	}
	if r.ended {
		write(message{at: r.length, kind: endKind})
	}
	return to.Flush()
}
