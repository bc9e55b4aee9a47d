//go:build !js

package main

import "github.com/perilune-engine/perilune/client/internal/screen"

// readPage does nothing outside a browser.
func readPage(*screen.Options) {}
