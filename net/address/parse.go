package address

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"path"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/perilune-engine/perilune/net/protocol"
)

// The last step of the paths of a server's game and of its WebSocket.
const (
	playPage   = "play"
	socketPage = "ws"
)

var (
	schemeForm = regexp.MustCompile(`^([A-Za-z][A-Za-z0-9+.-]*)://`)
	nameForm   = regexp.MustCompile(`^[a-z0-9._-]+$`)
	zoneForm   = regexp.MustCompile(`^[A-Za-z0-9._-]*$`)
	roomForm   = regexp.MustCompile(`^[A-Z0-9]{0,20}$`)
)

// Parse reads a host, HOST:PORT, or any link to a server or to one of its rooms. Its error is for the player.
func Parse(text string) (Address, error) {
	text = strings.TrimFunc(text, isWrapping)
	if text == "" {
		return Address{}, errors.New("the address is empty: give a host, HOST:PORT or a link")
	}
	a, err := parse(text)
	if err != nil {
		return Address{}, fmt.Errorf("%.80q is not an address: %w", text, err)
	}
	return a, nil
}

// UnmarshalText is Parse, for flags and settings.
func (a *Address) UnmarshalText(text []byte) (err error) {
	*a, err = Parse(string(text))
	return err
}

// isWrapping is true of what is copied along with an address from a log, a mail or a chat.
func isWrapping(r rune) bool {
	return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune("\"'`<>“”(),;!", r)
}

func parse(text string) (a Address, err error) {
	if scheme := schemeForm.FindStringSubmatch(text); scheme != nil {
		a.Scheme, text = strings.ToLower(scheme[1]), text[len(scheme[0]):]
		if !a.IsPages() && !a.IsSocket() {
			return a, errors.New("a link starts with http:// or https://")
		}
	}
	text, _, _ = strings.Cut(text, "#")
	text, query, _ := strings.Cut(text, "?")
	authority, steps, _ := strings.Cut(text, "/")
	if err := a.readQuery(query); err != nil {
		return a, err
	}
	if err := a.readPath(steps); err != nil {
		return a, err
	}
	if err := a.readAuthority(authority); err != nil {
		return a, err
	}
	if a.Scheme == "" && a.Port == "" {
		a.Port = strconv.Itoa(protocol.DefaultPort)
	}
	return a.withoutUsualPort(), nil
}

func (a *Address) readQuery(query string) error {
	values, _ := url.ParseQuery(strings.ToLower(query)) // what a chat or a tracker has added need not be readable
	a.Room = strings.ToUpper(strings.Trim(values.Get("room"), " /."))
	a.Watch = values.Has("watch")
	if !roomForm.MatchString(a.Room) {
		return errors.New("a room's code has only letters and digits")
	}
	return nil
}

func (a *Address) readPath(steps string) error {
	steps, err := url.PathUnescape(steps)
	if err != nil {
		return errors.New("its path has a stray %")
	}
	whole := path.Clean("/" + steps)
	if a.Scheme == "" && whole != "/" { // browsers show a link without its scheme
		a.Scheme = "http"
	}
	switch {
	case a.IsSocket() && whole == "/":
		a.Path = "/" + socketPage
	case a.IsSocket():
		a.Path = whole
	case a.IsPages():
		// With a slash after it and no room, "play" may be the folder that a proxy has put the server in.
		isPage := !strings.HasSuffix(steps, "/") || a.Room != "" || a.Watch
		if last := strings.ToLower(path.Base(whole)); isPage && (last == playPage || last == socketPage) {
			whole = path.Dir(whole)
		}
		a.Path = strings.TrimSuffix(whole, "/") + "/"
	}
	return nil
}

func (a *Address) readAuthority(authority string) error {
	if a.Scheme != "" {
		authority = strings.Replace(authority, "%25", "%", 1) // how a link spells an IPv6 zone
	}
	host, port := splitPort(authority)
	if number, err := strconv.ParseUint(port, 10, 16); port != "" && (err != nil || number == 0) {
		return errors.New("its port must be a number from 1 to 65535")
	}
	name, zone, hasZone := strings.Cut(host, "%")
	a.Host, a.Port = strings.ToLower(name), port
	if hasZone {
		a.Host += "%" + zone
	}
	_, notIP := netip.ParseAddr(a.Host)
	switch {
	case notIP == nil && zoneForm.MatchString(zone), nameForm.MatchString(a.Host):
		return nil
	case host == "" && port != "" && a.Scheme == "": // as in --listen, for this machine
		return nil
	case host == "":
		return errors.New("it names no host")
	}
	return errors.New("its host is neither a name nor an IP address")
}

// splitPort takes an IPv6 address without brackets to have a port only if it cannot be read without one.
func splitPort(authority string) (host, port string) {
	if inside, bracketed := strings.CutPrefix(authority, "["); bracketed {
		if host, port, found := strings.Cut(inside, "]:"); found {
			return host, port
		}
		return strings.TrimSuffix(inside, "]"), ""
	}
	colon := strings.LastIndex(authority, ":")
	ip, err := netip.ParseAddr(authority)
	if colon < 0 || err == nil && !strings.Contains(ip.Zone(), ":") {
		return authority, ""
	}
	return authority[:colon], authority[colon+1:]
}
