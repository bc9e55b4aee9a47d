package replay

import (
	"bufio"
	"errors"
	"io"
	"slices"

	"github.com/perilune-engine/perilune/net/scene"
)

// AssetScanner finds which assets files need. Most of a player's files hold the same catalog,
// which it decodes only once. The zero AssetScanner is ready.
type AssetScanner struct {
	catalogs map[string][]string // the hashes in each, by the hash of its own bytes
}

// Needs returns the hashes of the assets that a file does not embed, in a slice that may be
// shared. It reads no further than it must.
func (s *AssetScanner) Needs(file io.Reader) (hashes []string, _ error) {
	from := bufio.NewReader(io.LimitReader(file, maxFile))
	summary, err := Peek(from)
	if err != nil && !errors.Is(err, errNoSummary) {
		return nil, err
	}
	embedded := map[string]bool{}
	for found := 0; !summary.Closed || found < summary.Catalogs; {
		m, err := readMessage(from)
		if ranOut(err) {
			break
		}
		switch {
		case err != nil && !errors.Is(err, errChecksum):
			return nil, err
		case m.kind == assetKind:
			embedded[scene.AssetHash(m.body)] = true
		case m.kind == catalogKind && found == 0:
			hashes = s.hashesIn(m.body)
			found++
		case m.kind == catalogKind:
			hashes = slices.Concat(hashes, s.hashesIn(m.body))
			slices.Sort(hashes)
			hashes = slices.Compact(hashes)
			found++
		}
	}
	if len(embedded) > 0 {
		hashes = slices.DeleteFunc(slices.Clone(hashes), func(hash string) bool { return embedded[hash] })
	}
	return hashes, nil
}

func (s *AssetScanner) hashesIn(packed []byte) []string {
	const mostKept = 256
	key := scene.AssetHash(packed)
	hashes, known := s.catalogs[key]
	if known {
		return hashes
	}
	var catalog struct{ Assets []scene.Asset }
	_ = decodeDeflated(packed, &catalog) // one that cannot be read needs nothing
	for _, asset := range catalog.Assets {
		hashes = append(hashes, asset.Hash)
	}
	if s.catalogs == nil || len(s.catalogs) == mostKept {
		s.catalogs = map[string][]string{}
	}
	s.catalogs[key] = hashes
	return hashes
}
