//go:build !linux && !js

package platform

import (
	"errors"
	"syscall"

	"github.com/atotto/clipboard"
)

// Clipboard is the system's.
type Clipboard struct{}

// Copy replaces what it holds.
func (Clipboard) Copy(text string) error { return clipboard.WriteAll(text) }

// Paste returns its text, if it holds any.
func (Clipboard) Paste() (string, error) {
	text, err := clipboard.ReadAll()
	if errors.Is(err, syscall.Errno(0)) { // on Windows, it holds something other than text
		return "", nil
	}
	return text, err
}
