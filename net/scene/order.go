package scene

import "github.com/perilune-engine/perilune/net/motion"

// Order is something that a player can ask for, with arguments.
type Order struct {
	ID     string `json:"id"`
	Title  string `json:"title"`
	Action int    `json:"action,omitempty"` // that gives it, counted from 1
	Units  bool   `json:"units,omitempty"`  // it is for the selection
	Aimed  bool   `json:"aimed,omitempty"`  // it takes a point, and the entity there
}

// MaxUnits is the most in one Request.
const MaxUnits = 512

// Request is an Order as a player gives it.
type Request struct {
	Order  string     `json:"order"`
	Units  []ID       `json:"units,omitempty"`
	Point  motion.Vec `json:"point,omitzero"`
	Target ID         `json:"target,omitempty"`
	Value  string     `json:"value,omitempty"`
	Queued bool       `json:"queued,omitempty"` // it should follow their earlier orders, and not replace them
}
