package remote

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// maxDownload is the most that one match may ask a player to hold.
const maxDownload = 1 << 30

// A hash names a file in the cache, so it must be nothing else.
var validHash = regexp.MustCompile(`^[0-9a-f]{64}$`)

var errUnasked = errors.New("it sent an asset that was not asked for")

// checkCatalog refuses what the session itself could not work with.
func checkCatalog(catalog *scene.Catalog) error {
	if catalog == nil || catalog.Field.X < 1 || catalog.Field.Y < 1 || len(catalog.Actions) > motion.MaxActions {
		return errors.New("it offered a malformed game")
	}
	total := 0
	for _, asset := range catalog.Assets {
		if !validHash.MatchString(asset.Hash) || asset.Size < 1 {
			return errors.New("it offered a malformed asset")
		}
		if total += min(asset.Size, maxDownload+1); total > maxDownload {
			return fmt.Errorf("its game needs more than %d MB of assets", maxDownload>>20)
		}
	}
	return nil
}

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
		if had := last.whole(asset.Hash); had != nil {
			f.data = had
		} else if cacheDir != "" && !revision {
			if cached, _ := os.ReadFile(filepath.Join(cacheDir, asset.Hash)); hashOf(cached) == asset.Hash {
				f.data = cached // what is missing or damaged is fetched
			}
		}
		if len(f.data) != f.size {
			f.data = nil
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

func (d *download) missing() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(d.files)), func(hash string) bool { return d.files[hash].data != nil })
}

func (d *download) complete() bool { return d.have == d.total }

func (d *download) add(part *protocol.AssetPart) error {
	f := d.files[part.Hash]
	if f == nil || len(part.Data) == 0 || len(f.data)+len(part.Data) > f.size {
		return errUnasked
	}
	f.data = append(f.data, part.Data...)
	d.have += len(part.Data)
	if len(f.data) < f.size {
		return nil
	}
	if hashOf(f.data) != part.Hash {
		return errors.New("it sent an asset that does not match its hash")
	}
	if d.cacheDir != "" {
		// A file that is cut short fails its hash when it is read, so it needs no care here.
		err := errors.Join(os.MkdirAll(d.cacheDir, 0o755), os.WriteFile(filepath.Join(d.cacheDir, part.Hash), f.data, 0o644))
		if err != nil {
			slog.Warn("cannot cache assets; they will be fetched again next time", "error", err)
			d.cacheDir = ""
		}
	}
	return nil
}
