package server_test

// Links, as friends paste them.

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/perilune-engine/perilune/net/badnet"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
)

// tcpRelay passes TCP connections on, until they are cut.
type tcpRelay struct {
	address string
	mutex   sync.Mutex
	ends    []net.Conn
}

func newTCPRelay(t *testing.T, to string) *tcpRelay {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	c := &tcpRelay{address: listener.Addr().String()}
	t.Cleanup(c.cut)
	t.Cleanup(func() { listener.Close() })
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			far, err := net.Dial("tcp", to)
			if err != nil {
				near.Close()
				continue
			}
			c.mutex.Lock()
			c.ends = append(c.ends, near, far)
			c.mutex.Unlock()
			go func() { _, _ = io.Copy(near, far) }()
			go func() { _, _ = io.Copy(far, near) }()
		}
	}()
	return c
}

func (c *tcpRelay) cut() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for _, end := range c.ends {
		end.Close()
	}
}

// behindProxy returns the link of a proxy that has the server's pages under /games/. If contact is not empty,
// it is the proxy's own answer to a client that asks for the UDP port.
func (s *fixture) behindProxy(contact string) string {
	routes := http.NewServeMux()
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: s.server.WebAddress()})
	proxy.Transport = &http.Transport{DisableKeepAlives: true}
	routes.Handle("/games/", http.StripPrefix("/games", proxy))
	if contact != "" {
		routes.HandleFunc("/games/"+protocol.ContactPage, func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprint(w, contact)
		})
	}
	site := httptest.NewServer(routes)
	s.Cleanup(site.Close)
	return site.URL + "/games/"
}

func noUDP(socket net.PacketConn) net.PacketConn { return badnet.Wrap(socket, deadLine, 1) }

func TestALinkLeadsToTheUDPPortWithTheSameKeysAsItsAddress(t *testing.T) {
	s := serve(t, withHTTP(lab(t)))
	key, id := newKey()
	pages := s.server.WebAddress()
	links := []string{
		s.address + "/", "HTTP://" + pages, pages + "/play?room=ABC", "http://" + pages + "/play/",
		s.behindProxy("") + "play",
	}
	if deaf, err := net.Listen("tcp", s.address); err == nil { // by chance, another may have the same number
		abort := func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }
		site := &http.Server{Handler: http.HandlerFunc(abort)}
		defer site.Close()
		go func() { _ = site.Serve(deaf) }()
		links = append(links, "http://"+s.address+"/") // whose pages do not answer
	}
	for i, link := range links {
		var pinned string
		p := s.browse(remote.Options{Address: link, Key: key, Trust: func(server, fingerprint string) error {
			pinned = server + " " + fingerprint
			return nil
		}})
		if p.LobbyState().Route != s.address || pinned != s.address+" "+s.server.Fingerprint() || s.logged("key="+id) != i+1 {
			t.Errorf("%s led to %s, and pinned %q", link, p.LobbyState().Route, pinned)
		}
	}
}

func TestALinkFallsBackOnTheWebSocket(t *testing.T) {
	s := serve(t, withHTTP(lab(t)))
	other := startServer(t, lab(t))
	_, otherPort, _ := net.SplitHostPort(other.address)
	blocked := remote.Options{Address: s.behindProxy("")}
	blocked.Dialer.Shim = noUDP
	for name, options := range map[string]remote.Options{
		"UDP is blocked":             blocked,
		"the proxy passes no pages":  {Address: s.behindProxy("<h1>Not here</h1>")},
		"another server has the UDP": {Address: s.behindProxy(`{"udp_port": ` + otherPort + `, "key": "ab"}`)},
	} {
		options.Trust = func(server, _ string) error { return errors.New("pinned " + server) }
		state := s.browse(options).LobbyState()
		socket := "ws" + strings.TrimPrefix(options.Address, "http") + "ws"
		if state.Route != socket || state.Invitation.String() != options.Address {
			t.Errorf("%s: the route is %s, and friends are sent to %s", name, state.Route, state.Invitation)
		}
	}
}

func TestAChangedKeyIsNotGotRoundByTheWebSocket(t *testing.T) {
	s := serve(t, withHTTP(lab(t)))
	changed := errors.New("the key has changed")
	distrust := func(_, _ string) error { return changed }
	p := s.connect(remote.Options{Address: "http://" + s.server.WebAddress(), Trust: distrust})
	s.expectClosed(p, changed.Error())
	if s.logged("msg=connected") != 0 {
		t.Error("the player logged in")
	}
}

func TestAReturnTakesTheRouteOfTheFirstConnection(t *testing.T) {
	s := serve(t, withHTTP(lab(t)))
	options := remote.Options{Address: "http://" + s.server.WebAddress()}
	options.Key, _ = newKey()
	options.Dialer.Shim = noUDP
	state := s.seat(s.connect(options)).LobbyState()
	options.Dialer.Shim = nil
	options.Route = state.Route
	options.Enter = protocol.Enter{Room: state.Room.ID, Ticket: state.Room.Ticket}
	if back := s.seat(s.connect(options)); back.Seat() != 1 {
		t.Errorf("back in seat %d", back.Seat())
	}
}

func TestAPlayerIsToldWhatToGiveFriends(t *testing.T) {
	t.Parallel()
	plain, paged := startServer(t, lab(t)), startServer(t, withHTTP(lab(t)))
	settings := withHTTP(lab(t))
	must(t, settings.Link.UnmarshalText([]byte("https://play.example.org/games")))
	for s, want := range map[*fixture]string{
		plain:                    plain.address + "/?room=",
		paged:                    "http://" + paged.server.WebAddress() + "/play?room=",
		startServer(t, settings): "https://play.example.org/games/play?room=",
	} {
		state := s.join("Ann").LobbyState()
		if got := state.Invitation.WithRoom(state.Room.ID).String(); got != want+state.Room.ID {
			t.Errorf("got %s, and not %s", got, want)
		}
	}
}
