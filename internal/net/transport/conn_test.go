package transport

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"errors"
	"strings"
	"testing"

	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// connect returns the client's end of a connection whose other end goes to handle.
func connect(t *testing.T, handle func(Conn)) Conn {
	listener, err := Listen("127.0.0.1:0", ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)), nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	served := make(chan error)
	go func() { served <- listener.Serve(t.Context(), handle) }()
	t.Cleanup(func() {
		if err := <-served; err != nil {
			t.Error(err)
		}
	})
	conn, err := Dialer{}.Dial(context.Background(), listener.Address())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close("") })
	return conn
}

func TestMessagesArriveWholeUpToTheLimit(t *testing.T) {
	const limit = 100_000
	conn := connect(t, func(conn Conn) {
		for {
			message, err := conn.Receive(limit)
			if err == nil {
				err = conn.Send(message)
			}
			if err != nil {
				conn.Close(err.Error())
				return
			}
		}
	})
	echo := func(message []byte) ([]byte, error) {
		if err := conn.Send(message); err != nil {
			return nil, err
		}
		return conn.Receive(limit)
	}
	for _, size := range []int{1, 0, limit} {
		sent := bytes.Repeat([]byte{7}, size)
		if got, err := echo(sent); err != nil || !bytes.Equal(got, sent) {
			t.Fatalf("%d bytes came back as %d, %v", size, len(got), err)
		}
	}
	_, err := echo(make([]byte, limit+1))
	if closed, is := errors.AsType[*ClosedError](err); !is || !strings.Contains(closed.Reason, "over the limit") {
		t.Errorf("one byte too many gave %v", err)
	}
}
