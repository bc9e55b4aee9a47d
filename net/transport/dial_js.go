package transport

import "context"

// Dial connects to a ws:// or wss:// URL. The browser decides whom to trust.
func (Dialer) Dial(ctx context.Context, address string) (Conn, error) { return dialWeb(ctx, address) }
