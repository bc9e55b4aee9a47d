package scene

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"regexp"

	"github.com/perilune-engine/perilune/net/motion"
)

// MaxCatalogBytes is the largest that a catalog may be, as JSON.
const MaxCatalogBytes = 32 << 20

// maxAssetBytes is the most that one match may ask a viewer to hold.
const maxAssetBytes = 1 << 30

// A hash is used as a file name in the cache, so it may hold only hex digits.
var validHash = regexp.MustCompile(`^[0-9a-f]{64}$`)

// AssetHash returns the Hash of the asset with these contents.
func AssetHash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// Check refuses a catalog that no viewer could work with, or a nil one. Its error is a noun phrase for the fault.
func (c *Catalog) Check() error {
	if c == nil || c.Field.X < 1 || c.Field.Y < 1 || len(c.Actions) > motion.MaxActions {
		return errors.New("a malformed game")
	}
	total := 0
	for _, asset := range c.Assets {
		if !validHash.MatchString(asset.Hash) || asset.Size < 1 {
			return errors.New("a malformed asset")
		}
		total += min(asset.Size, maxAssetBytes+1)
		if total > maxAssetBytes {
			return fmt.Errorf("a game that needs more than %d MB of assets", maxAssetBytes>>20)
		}
	}
	return nil
}
