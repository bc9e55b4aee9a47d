package render

// For a viewer that comes in at any moment of a match, and may stop there.

// Overlook takes all that happened before a tick to have been played.
func (r *Renderer) Overlook(tick float64) {
	for id, event := range r.view.Scene.Events.All() {
		if float64(event.Tick) < tick {
			r.events[id] = struct{}{}
		}
	}
	for id, volley := range r.view.Scene.Volleys.All() {
		if float64(volley.Start) < tick {
			r.volleys[id] = struct{}{}
		}
	}
}

// CueMusic starts the music afresh, at the place that it has come to by the tick that is shown.
func (r *Renderer) CueMusic() {
	r.music = nil
	r.followMusic()
}
