package platform

import (
	"context"
	"syscall/js"
	"time"
)

// hiddenPeriod is what is asked for. A browser may wake a hidden tab as seldom as once a second.
const hiddenPeriod = 100 * time.Millisecond

// isUnloading says that the page is being closed or reloaded, which a browser also reports as hiding it.
var isUnloading bool

// IsHidden tells whether the player has turned to another tab or app, and may come back.
func IsHidden() bool { return document.Get("hidden").Bool() && !isUnloading }

// whileHidden calls tick now and then while the tab is hidden, and so gets no frames, until ctx is done.
func whileHidden(ctx context.Context, tick func()) {
	// A phone may run no timer after these events, but Go runs every goroutine that they wake before they return.
	changed := make(chan struct{}, 1)
	wake := func(js.Value) {
		select {
		case changed <- struct{}{}:
		default:
		}
	}
	listen(document, "visibilitychange", wake)
	listen(js.Global(), "pagehide", func(event js.Value) {
		isUnloading = !event.Get("persisted").Bool()
		wake(event)
	})
	ticker := time.NewTicker(hiddenPeriod)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		case <-changed:
		}
		if document.Get("hidden").Bool() {
			tick()
		}
	}
}
