package platform

import "syscall/js"

// afterInterruption calls resume whenever the sound may have to be started again. iOS stops it when the player
// turns to another tab or takes a call, and oto starts it only once.
func afterInterruption(resume func()) {
	onGesture(resume)
	listen(document, "visibilitychange", func(js.Value) {
		if !document.Get("hidden").Bool() {
			resume()
		}
	})
}
