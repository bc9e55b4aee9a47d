//go:build !js

package remote

// How a native client follows a link to a server's pages. Their port need not be the UDP port,
// and behind a proxy there may be no UDP at all, so it asks the pages.

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/transport"
)

const (
	contactWithin = 5 * time.Second
	// preferUDPFor is how long a UDP port has to answer before the WebSocket is taken instead.
	preferUDPFor   = 2 * time.Second
	maxContactSize = 4 << 10
	maxRedirects   = 5
)

func (r router) followLink(ctx context.Context, link address.Address) (transport.Conn, address.Address, error) {
	contact, site, err := askContact(ctx, link)
	if err != nil {
		return r.guessUDP(ctx, link, err)
	}
	if contact.UDPPort == 0 {
		return r.reach(ctx, site.Socket())
	}
	route := address.UDP(site.Host, int(contact.UDPPort))
	conn, err := r.tryUDP(ctx, route, contact.Key)
	if conn == nil && err == nil {
		return r.reach(ctx, site.Socket())
	}
	return conn, route, err
}

// tryUDP returns no connection and no error if the server with that key does not answer there.
// Its only error is the player's distrust of the key, and then no other route may be tried.
func (r router) tryUDP(ctx context.Context, route address.Address, key string) (_ transport.Conn, distrust error) {
	ctx, cancel := context.WithTimeout(ctx, preferUDPFor)
	defer cancel()
	trust := r.trust
	r.trust = func(server, fingerprint string) error {
		if fingerprint != key && fingerprint != transport.Certified {
			return errors.New("another server has that port")
		}
		if trust != nil {
			distrust = trust(server, fingerprint)
		}
		return distrust
	}
	conn, _ := r.dial(ctx, route) // any other failure leaves the WebSocket
	return conn, distrust
}

// guessUDP is for pages that do not answer. Their host may have opened only the UDP port of the same number.
func (r router) guessUDP(
	ctx context.Context, link address.Address, cause error,
) (transport.Conn, address.Address, error) {
	failure := fmt.Errorf("cannot reach %s: check the link, and that the server is running (%w)", link, cause)
	if link.Scheme == "https" { // a site whose certificate is wrong gets no second chance
		return nil, link, failure
	}
	route := address.Address{Host: link.Host, Port: cmp.Or(link.Port, strconv.Itoa(protocol.DefaultPort))}
	conn, err := r.dial(ctx, route)
	if errors.Is(err, transport.ErrNoAnswer) {
		err = failure
	}
	return conn, route, err
}

// askContact also returns where the pages are, after any redirect. A proxy may pass on nothing
// but the WebSocket, so any answer that is no Contact gives an empty one.
func askContact(ctx context.Context, link address.Address) (protocol.Contact, address.Address, error) {
	var contact protocol.Contact
	ctx, cancel := context.WithTimeout(ctx, contactWithin)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, link.String()+protocol.ContactPage, nil)
	if err != nil {
		return contact, link, err
	}
	request.Close = true
	response, err := (&http.Client{CheckRedirect: stayOnSite}).Do(request)
	if failure, is := errors.AsType[*url.Error](err); is {
		err = failure.Err // without the link again
	}
	if err != nil {
		return contact, link, err
	}
	defer response.Body.Close()
	unreadable := json.NewDecoder(io.LimitReader(response.Body, maxContactSize)).Decode(&contact)
	if response.StatusCode != http.StatusOK || unreadable != nil {
		return protocol.Contact{}, link, nil //nolint:nilerr // the WebSocket may still answer
	}
	site, err := address.Parse(strings.TrimSuffix(response.Request.URL.String(), protocol.ContactPage))
	return contact, site, err
}

// stayOnSite follows a redirect only within a host, and never from https to http.
func stayOnSite(next *http.Request, before []*http.Request) error {
	last := before[len(before)-1].URL
	elsewhere := !strings.EqualFold(next.URL.Hostname(), last.Hostname())
	weaker := last.Scheme == "https" && next.URL.Scheme != "https"
	if elsewhere || weaker || len(before) > maxRedirects {
		return fmt.Errorf("it redirects to %.100q", next.URL)
	}
	return nil
}
