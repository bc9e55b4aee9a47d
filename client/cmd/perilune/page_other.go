//go:build !js

package main

import "github.com/perilune-engine/perilune/client/internal/app"

// readPage does nothing outside a browser.
func readPage(*app.Options) {}
