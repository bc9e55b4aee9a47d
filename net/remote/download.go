package remote

import (
	"crypto/sha256"
	"encoding/hex"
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

// startDownload finds what it can without the server. That pushes a revision's assets, so for one it does not look in the cache.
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
		d.have, d.total = d.have+len(f.data), d.total+f.size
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

func hashOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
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
	f.data, d.have = append(f.data, part.Data...), d.have+len(part.Data)
	if len(f.data) < f.size || hashOf(f.data) == part.Hash {
		return nil
	}
	// What was cached of it may be to blame. Being whole and wrong now, it will not be used again.
	return errors.New("an asset does not match its hash; joining again fetches it afresh")
}

// readCached returns all of an asset, or the start of one whose download was cut short, or nothing.
func readCached(path string, asset scene.Asset) []byte {
	data, _ := os.ReadFile(path) // what is missing is fetched
	if len(data) < asset.Size || len(data) == asset.Size && hashOf(data) == asset.Hash {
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
	var err error
	if offset == 0 {
		err = os.MkdirAll(d.cacheDir, 0o755)
	}
	var file *os.File
	if err == nil {
		file, err = os.OpenFile(filepath.Join(d.cacheDir, part.Hash), os.O_WRONLY|os.O_CREATE, 0o644)
	}
	if err == nil {
		_, err = file.WriteAt(part.Data, int64(offset))
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		slog.Warn("cannot cache assets; they will be fetched again next time", "error", err)
		d.cacheDir = ""
	}
}
