package platform

import (
	"context"
	"time"
)

// hiddenPeriod is what is asked for. A browser may wake a hidden tab as seldom as once a second.
const hiddenPeriod = 100 * time.Millisecond

// whileHidden calls tick now and then while the tab is hidden, and so gets no frames, until ctx is done.
func whileHidden(ctx context.Context, tick func()) {
	ticker := time.NewTicker(hiddenPeriod)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			if document.Get("hidden").Bool() {
				tick()
			}
		}
	}
}
