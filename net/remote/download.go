package remote

import (
	"errors"
	"slices"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

var errUnasked = errors.New("it sent an asset that was not asked for")

// download gathers a catalog's assets from the last match, the cache and the server.
type download struct {
	catalog     *scene.Catalog
	cache       Cache // or nil
	files       map[string]*file
	have, total int // of those that play must wait for
}

type file struct {
	hash    string
	size    int
	data    []byte
	isAudio bool
}

func (f *file) isWhole() bool { return len(f.data) == f.size }

// startDownload takes what it can from the last download and the cache.
// The server sends a revision's pictures unasked, so for those it skips the cache.
func startDownload(catalog *scene.Catalog, cache Cache, last *download, revision bool) *download {
	d := &download{catalog: catalog, cache: cache, files: map[string]*file{}}
	audio := catalog.Audio()
	var sought []string
	for _, asset := range catalog.Assets {
		if d.files[asset.Hash] != nil {
			continue
		}
		f := &file{hash: asset.Hash, size: asset.Size, isAudio: audio[asset.Hash]}
		d.files[f.hash] = f
		if had := last.file(f.hash); had != nil && had.size == f.size && (had.isWhole() || f.isAudio) {
			f.data = slices.Clip(had.data)
		} else if f.isAudio || !revision {
			sought = append(sought, f.hash)
		}
	}
	d.readCache(sought)
	for _, f := range d.files {
		if !f.isAudio {
			d.have += len(f.data)
			d.total += f.size
		}
	}
	return d
}

func (d *download) readCache(hashes []string) {
	if d.cache == nil || len(hashes) == 0 {
		return
	}
	for i, data := range d.cache.Read(hashes) {
		if f := d.files[hashes[i]]; len(data) < f.size || len(data) == f.size && scene.AssetHash(data) == f.hash {
			f.data = data
		}
	}
}

func (d *download) file(hash string) *file {
	if d == nil {
		return nil
	}
	return d.files[hash]
}

// missing returns what play must wait for.
func (d *download) missing() map[string]int {
	from := map[string]int{}
	for hash, f := range d.files {
		if !f.isWhole() && !f.isAudio {
			from[hash] = len(f.data)
		}
	}
	return from
}

func (d *download) complete() bool { return d.have == d.total }

// add passes over a part that is not next in any file. That is of audio which was fetched for an earlier catalog.
func (d *download) add(part *protocol.AssetPart) error {
	f := d.files[part.Hash]
	if f == nil || part.From != len(f.data) {
		return nil
	}
	if len(part.Data) == 0 || len(f.data)+len(part.Data) > f.size {
		return errUnasked
	}
	f.data = append(f.data, part.Data...)
	if !f.isAudio {
		d.have += len(part.Data)
	}
	if d.cache != nil {
		d.cache.Write(f.hash, f.data, part.From, f.isWhole())
	}
	if !f.isWhole() || scene.AssetHash(f.data) == f.hash {
		return nil
	}
	// Its cached start may be corrupt. It is now whole with a wrong hash, so the next download passes it over.
	f.data = nil
	return errors.New("an asset does not match its hash; joining again fetches it afresh")
}
