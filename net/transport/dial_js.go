package transport

import "context"

// Dial connects to a ws:// or wss:// URL. The browser decides whom to trust.
func (d Dialer) Dial(ctx context.Context, address string) (Conn, error) {
	if d.InPage != nil {
		return d.InPage(), nil
	}
	return dialWeb(ctx, address)
}
