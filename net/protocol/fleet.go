package protocol

// The messages of servers that are nodes of one fleet.

// RoomMoving is the reason for closing a connection whose room has no node just now. It may have one in a moment.
const RoomMoving = "that room cannot be reached just now; try again in a moment"

// MaxNodes is the most that a Fleet lists.
const MaxNodes = 8

// Node is where one is reached.
type Node struct {
	Address string `json:"address"`        // HOST:PORT, over UDP
	Link    string `json:"link,omitempty"` // to its pages, if it has any
}

// Fleet names some nodes, the sender first, at any of which a player can find their room again.
// It follows the Proof, and comes again when it changes.
type Fleet struct {
	Key   string `json:"key"` // the fingerprint that they all have
	Nodes []Node `json:"nodes"`
}

// Redirect answers an Enter that should be sent to the one node that it names.
type Redirect Fleet

// Probe opens a connection in place of Hello, from a node that has lost the database. The answer is another.
type Probe struct {
	ContactMS int64 `json:"contact_ms,omitempty"` // for how long the sender has had the database
}

func (*Fleet) kind() byte    { return 'n' }
func (*Redirect) kind() byte { return 'r' }
func (*Probe) kind() byte    { return 'p' }
