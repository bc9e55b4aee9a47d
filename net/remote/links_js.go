package remote

import (
	"context"

	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/net/transport"
)

// followLink takes the WebSocket, as a browser has no UDP.
func (r router) followLink(ctx context.Context, link address.Address) (transport.Conn, address.Address, error) {
	return r.reach(ctx, link.Socket())
}
