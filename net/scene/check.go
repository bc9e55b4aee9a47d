package scene

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/perilune-engine/perilune/net/motion"
)

// MaxCatalogBytes is the largest that a catalog may be, as JSON.
const MaxCatalogBytes = 32 << 20

// maxAssetBytes is the most that one match may ask a viewer to hold.
const maxAssetBytes = 1 << 30

// A hash names a file, so it must be nothing else.
var validHash = regexp.MustCompile(`^[0-9a-f]{64}$`)

// Check refuses a catalog, which may be nil, that no viewer could work with. Its error names what it has found.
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
