//go:build !js

package transport

import (
	"context"
	"crypto/ed25519"
	"errors"
	"testing"
	"time"
)

func TestAnIdleClientSoonNoticesThatItsServerHasRestarted(t *testing.T) {
	key := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	first, err := Listen("127.0.0.1:0", Identity{Key: key}, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	served := make(chan error)
	go func() {
		served <- first.Serve(context.Background(), func(conn Conn) {
			for message, err := conn.Receive(9); err == nil; message, err = conn.Receive(9) {
				_ = conn.Send(message)
			}
		})
	}()
	conn, err := Dialer{}.Dial(t.Context(), first.Address())
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close("")

	time.Sleep(3 * probeAfter)
	err = conn.Send([]byte("hello"))
	if echo, failure := conn.Receive(9); string(echo) != "hello" {
		t.Fatalf("after some probes: %v", errors.Join(err, failure))
	}

	first.socket.Close() // as a killed process would, with no word to anyone
	if err := <-served; err == nil {
		t.Fatal("it served without a socket")
	}
	second, err := Listen(first.Address(), Identity{Key: key}, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	go func() { served <- second.Serve(t.Context(), func(Conn) {}) }()
	t.Cleanup(func() {
		if err := <-served; err != nil {
			t.Error(err)
		}
	})
	_, err = conn.Receive(9)
	if !errors.Is(err, resetError{}) || !errors.Is(err, ErrLost) {
		t.Errorf("got %v", err)
	}
}
