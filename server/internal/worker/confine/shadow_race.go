//go:build linux && race

package confine

// shadowFactor is how much memory is mapped for each byte that Go uses. The race detector maps its own.
const shadowFactor = 8
