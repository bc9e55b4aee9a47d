package connlimit

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"
	"time"
)

const limit = 8

// site answers /small, streams /endless, and echoes on /socket. Its first visitor has a network of their own.
type site struct {
	t       *testing.T
	address string
}

func newSite(t *testing.T) *site {
	routes := http.NewServeMux()
	routes.HandleFunc("/small", func(http.ResponseWriter, *http.Request) {})
	routes.HandleFunc("/endless", func(w http.ResponseWriter, _ *http.Request) {
		page := make([]byte, 32<<10)
		for range 1 << 15 {
			if _, err := w.Write(page); err != nil {
				return
			}
		}
	})
	routes.HandleFunc("/socket", func(w http.ResponseWriter, _ *http.Request) {
		if c, _, err := http.NewResponseController(w).Hijack(); err == nil {
			defer c.Close()
			_, _ = io.WriteString(c, "HTTP/1.1 101 Switching Protocols\r\n\r\n")
			_, _ = io.Copy(c, c)
		}
	})
	server := httptest.NewUnstartedServer(routes)
	s := &site{t: t, address: server.Listener.Addr().String()}
	first := true
	listener := Limit(server.Listener, limit, func(string) string {
		defer func() { first = false }()
		return fmt.Sprint("is first: ", first)
	})
	server.Listener, server.Config.ConnState = listener, listener.Track
	server.Start()
	t.Cleanup(server.Close)
	return s
}

// open returns once the answer has begun, and reads no more of it.
func (s *site) open(path string) net.Conn {
	s.t.Helper()
	c, err := net.Dial("tcp", s.address)
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { c.Close() })
	_ = c.SetDeadline(time.Now().Add(time.Minute))
	_, _ = fmt.Fprintf(c, "GET %s HTTP/1.1\r\nHost: test\r\n\r\n", path)
	if _, err := bufio.NewReader(c).ReadString('\n'); err != nil {
		s.t.Fatalf("%s got no answer: %v", path, err)
	}
	return c
}

func TestStalledDownloadsGiveWayAndDisplaceNobodyElse(t *testing.T) {
	s := newSite(t)
	neighbour, socket, oldest := s.open("/endless"), s.open("/socket"), s.open("/small")
	for range 4 * limit {
		s.open("/endless")
	}
	s.open("/small")

	const pastAnyBuffer = 64 << 20
	if _, err := io.CopyN(io.Discard, neighbour, pastAnyBuffer); err != nil {
		t.Errorf("another network's download ended: %v", err)
	}
	_, _ = io.WriteString(socket, "x")
	if _, err := socket.Read(make([]byte, 1)); err != nil {
		t.Errorf("a WebSocket ended: %v", err)
	}
	_, err := oldest.Read(make([]byte, 1))
	if err == nil || errors.Is(err, os.ErrDeadlineExceeded) {
		t.Errorf("the crowd's oldest connection is still open: %v", err)
	}
}
