//go:build !linux

package preflight

// CheckDisplay has nothing to check, as only Linux can be without a display.
func CheckDisplay() error { return nil }
