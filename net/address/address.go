// Package address reads the address of a server as people paste it, and makes the links that they share.
package address

import (
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
)

// Address is a server, and perhaps one of its rooms. Parse reads back what String writes.
type Address struct {
	// Scheme is http or https for a server's pages, ws or wss for its WebSocket, and empty for its UDP port.
	Scheme string
	// Host is in lower case but for an IPv6 zone, and has no brackets. Otherwise it is spelt as it was given,
	// since pinned keys are stored under that spelling.
	Host string
	Port string // empty for the scheme's own, and never for UDP
	// Path is the folder of the pages, with a slash at each end, or the whole path of a WebSocket.
	Path  string
	Room  string
	Watch bool
}

// UDP returns the address of a server's UDP port.
func UDP(host string, port int) Address { return Address{Host: host, Port: strconv.Itoa(port)} }

// Pages returns the address of the pages that a server serves over plain HTTP.
func Pages(host string, port int) Address {
	return Address{Scheme: "http", Host: host, Port: strconv.Itoa(port), Path: "/"}.withoutUsualPort()
}

// SecurePages is Pages for HTTPS.
func SecurePages(host string, port int) Address {
	return Address{Scheme: "https", Host: host, Port: strconv.Itoa(port), Path: "/"}.withoutUsualPort()
}

// IsPages tells whether the address is an http:// or https:// link.
func (a Address) IsPages() bool { return a.Scheme == "http" || a.Scheme == "https" }

// IsSocket tells whether the address is a ws:// or wss:// link.
func (a Address) IsSocket() bool { return a.Scheme == "ws" || a.Scheme == "wss" }

// IsLoopback tells whether the address leads to the machine that uses it, and so is of no use to a friend.
func (a Address) IsLoopback() bool {
	if ip, err := netip.ParseAddr(a.Host); err == nil {
		return ip.IsLoopback() || ip.IsUnspecified()
	}
	return a.Host == "" || a.Host == "localhost" || strings.HasSuffix(a.Host, ".localhost")
}

// HostPort returns the host, with the port if there is one.
func (a Address) HostPort() string { return strings.TrimSuffix(net.JoinHostPort(a.Host, a.Port), ":") }

// Server returns the address without a room.
func (a Address) Server() Address { return a.WithRoom("") }

// WithRoom returns the address at which a friend joins a room, as a player.
func (a Address) WithRoom(code string) Address {
	a.Room, a.Watch = code, false
	return a
}

// Socket returns the WebSocket of a link to a server's pages. Any other address is returned as it is.
func (a Address) Socket() Address {
	if a.IsPages() {
		a.Scheme = strings.Replace(a.Scheme, "http", "ws", 1)
		a.Path += socketPage
	}
	return a
}

// Site returns the pages beside a WebSocket. Any other address is returned as it is.
func (a Address) Site() Address {
	if a.IsSocket() {
		a.Scheme = strings.Replace(a.Scheme, "ws", "http", 1)
		a.Path = a.Path[:strings.LastIndex(a.Path, "/")+1]
	}
	return a.withoutUsualPort()
}

// withoutUsualPort spells a link as a browser does. A player's key over a WebSocket depends on that spelling.
func (a Address) withoutUsualPort() Address {
	if a.Scheme == "http" && a.Port == "80" || a.Scheme == "https" && a.Port == "443" {
		a.Port = ""
	}
	return a
}

// String returns the address in its usual form: HOST:PORT, a link, or either with a room.
func (a Address) String() string {
	query := a.query()
	if a.Scheme == "" {
		return strings.TrimSuffix(a.HostPort()+"/?"+query, "/?")
	}
	link := url.URL{Scheme: a.Scheme, Host: a.HostPort(), Path: a.Path, RawQuery: query}
	if a.IsPages() && query != "" {
		link.Path += playPage
	}
	text := link.String()
	if last := len(text) - 1; isWrapping(rune(text[last])) { // Parse would take it for the prose around the link
		return fmt.Sprintf("%s%%%02X", text[:last], text[last])
	}
	return text
}

func (a Address) query() string {
	var parts []string
	if a.Room != "" {
		parts = append(parts, "room="+url.QueryEscape(a.Room))
	}
	if a.Watch {
		parts = append(parts, "watch")
	}
	return strings.Join(parts, "&")
}
