//go:build !js

package platform

// afterInterruption has nothing to do on a desktop, where nothing stops the sound.
func afterInterruption(func()) {}
