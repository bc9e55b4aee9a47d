package protocol

import "time"

// HiddenWithin is how long a server keeps the place of a player whose connection drops while they are hidden.
const HiddenWithin = 10 * time.Minute

// Visibility says whether a player in a room has turned to another tab or app. A phone suspends such a page.
type Visibility struct {
	Hidden bool `json:"hidden,omitempty"`
}

func (*Visibility) kind() byte { return 'v' }
