//go:build !unix

package bench

import (
	"math"
	"os"
)

// peakMB is not known here, and so meets no target.
func peakMB(*os.ProcessState) float64 { return math.NaN() }
