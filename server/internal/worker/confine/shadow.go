//go:build linux && !race

package confine

// shadowFactor is how much memory is mapped for each byte that Go uses.
const shadowFactor = 1
