//go:build !js

package confine

// AwaitEvents does nothing here, where other threads hear of them.
func AwaitEvents() {}
