//go:build !js

package transport

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"errors"
	"net"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// listen serves until the test ends.
func listen(t *testing.T, server Shim, handle func(Conn)) *Listener {
	identity := Identity{Key: ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))}
	listener, err := Listen("127.0.0.1:0", identity, nil, server)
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
	return listener
}

// connect returns the client's end of a connection whose other end goes to handle.
func connect(t *testing.T, client, server Shim, handle func(Conn)) Conn {
	conn, err := Dialer{Shim: client}.Dial(context.Background(), listen(t, server, handle).Address())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close("") })
	return conn
}

func TestMessagesArriveWholeUpToTheLimit(t *testing.T) {
	const limit = 100_000
	conn := connect(t, nil, nil, func(conn Conn) {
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

// A write that is past its deadline stands for one with no route, as while Wi-Fi reconnects.
func TestAConnectionOutlastsWritesThatFail(t *testing.T) {
	for _, failing := range []string{"client", "server"} {
		t.Run(failing, func(t *testing.T) {
			var socket net.PacketConn
			shims := map[string]Shim{failing: func(bare net.PacketConn) net.PacketConn { socket = bare; return bare }}
			conn := connect(t, shims["client"], shims["server"], func(conn Conn) {
				for message, err := conn.Receive(9); err == nil; message, err = conn.Receive(9) {
					_ = conn.Send(message)
				}
			})
			for _, outage := range []time.Duration{0, 200 * time.Millisecond} {
				if outage > 0 {
					_ = socket.SetWriteDeadline(time.Unix(1, 0))
				}
				err := conn.Send([]byte("hello"))
				time.Sleep(outage)
				_ = socket.SetWriteDeadline(time.Time{})
				if echo, failure := conn.Receive(9); err != nil || string(echo) != "hello" {
					t.Fatalf("after an outage of %v: %v", outage, errors.Join(err, failure))
				}
			}
		})
	}
}

func TestDialDoesNotWaitForASlowNameServerOnceCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	late := time.Now().Add(2 * time.Second)
	defer func(before *net.Resolver) { net.DefaultResolver = before }(net.DefaultResolver)
	net.DefaultResolver = &net.Resolver{PreferGo: true, Dial: func(ctx context.Context, _, _ string) (net.Conn, error) {
		cancel()
		select {
		case <-ctx.Done():
		case <-time.After(time.Until(late)):
		}
		return nil, errors.New("no name server")
	}}
	if _, err := (Dialer{}).Dial(ctx, "perilune.invalid:7460"); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
