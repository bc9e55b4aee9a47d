package remote

import (
	"errors"
	"log/slog"
	"os"
	"path/filepath"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

var errUnasked = errors.New("it sent an asset that was not asked for")

// download gathers a catalog's assets from the last match, the cache and the server.
type download struct {
	catalog     *scene.Catalog
	cacheDir    string
	files       map[string]*file
	have, total int
}

type file struct {
	size int
	data []byte
}

// startDownload takes what it can from the last download and the cache.
// The server sends a revision's assets unasked, so for a revision it skips the cache.
func startDownload(catalog *scene.Catalog, cacheDir string, last *download, revision bool) *download {
	d := &download{catalog: catalog, cacheDir: cacheDir, files: map[string]*file{}}
	for _, asset := range catalog.Assets {
		if d.files[asset.Hash] != nil {
			continue
		}
		f := &file{size: asset.Size}
		if had := last.whole(asset.Hash); len(had) == f.size {
			f.data = had
		} else if cacheDir != "" && !revision {
			f.data = readCached(filepath.Join(cacheDir, asset.Hash), asset)
		}
		d.files[asset.Hash] = f
		d.have += len(f.data)
		d.total += f.size
	}
	return d
}

// whole returns an asset that has arrived, and so has been checked, or else nil.
func (d *download) whole(hash string) []byte {
	if d == nil || d.files[hash] == nil || len(d.files[hash].data) < d.files[hash].size {
		return nil
	}
	return d.files[hash].data
}

func (d *download) missing() map[string]int {
	from := map[string]int{}
	for hash, f := range d.files {
		if len(f.data) < f.size {
			from[hash] = len(f.data)
		}
	}
	return from
}

func (d *download) complete() bool { return d.have == d.total }

func (d *download) add(part *protocol.AssetPart) error {
	f := d.files[part.Hash]
	if f == nil || len(part.Data) == 0 || len(f.data)+len(part.Data) > f.size {
		return errUnasked
	}
	d.cache(part, len(f.data))
	f.data = append(f.data, part.Data...)
	d.have += len(part.Data)
	if len(f.data) < f.size || scene.AssetHash(f.data) == part.Hash {
		return nil
	}
	// Its cached start may be corrupt. The file is now whole with a wrong hash, so readCached will delete it.
	return errors.New("an asset does not match its hash; joining again fetches it afresh")
}

// readCached returns all of an asset, or the start of one whose download was cut short, or nothing.
func readCached(path string, asset scene.Asset) []byte {
	data, _ := os.ReadFile(path) // what is missing is fetched
	if len(data) < asset.Size || len(data) == asset.Size && scene.AssetHash(data) == asset.Hash {
		return data
	}
	_ = os.Remove(path) // if it stays, it is only written over
	return nil
}

// cache writes each part as it comes, so that a download can be taken up again.
func (d *download) cache(part *protocol.AssetPart, offset int) {
	if d.cacheDir == "" {
		return
	}
	if err := writeAt(filepath.Join(d.cacheDir, part.Hash), part.Data, offset); err != nil {
		slog.Warn("cannot cache assets; they will be fetched again next time", "error", err)
		d.cacheDir = ""
	}
}

func writeAt(path string, data []byte, offset int) error {
	if offset == 0 {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	_, err = file.WriteAt(data, int64(offset))
	return errors.Join(err, file.Close())
}
