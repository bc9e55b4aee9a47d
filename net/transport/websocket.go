//go:build !js

package transport

import (
	"context"

	"github.com/coder/websocket"
)

// librarySocket is a webSocket outside a browser.
type librarySocket struct{ conn *websocket.Conn }

// OverWebSocket returns the connection that a socket carries. A frame of over limit bytes ends it.
func OverWebSocket(socket *websocket.Conn, peer string, limit int) Conn {
	socket.SetReadLimit(int64(limit) + 1)
	return newWebConn(librarySocket{socket}, peer)
}

func openWebSocket(ctx context.Context, url string) (webSocket, error) {
	socket, _, err := websocket.Dial(ctx, url, nil) //nolint:bodyclose // the library closes it
	if err != nil {
		return nil, err
	}
	socket.SetReadLimit(maxServerFrame + 1)
	return librarySocket{socket}, nil
}

func (s librarySocket) read(ctx context.Context) ([]byte, error) {
	_, frame, err := s.conn.Read(ctx)
	return frame, err
}

func (s librarySocket) write(ctx context.Context, frame []byte) error {
	return s.conn.Write(ctx, websocket.MessageBinary, frame)
}

func (s librarySocket) close() { _ = s.conn.CloseNow() } // it may have closed itself
