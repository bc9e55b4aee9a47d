package web

// Which pages may open the WebSocket.

import (
	"net/http"
	"path"
	"slices"
	"strings"
)

// origin is a site, spelt as browsers send it: in lower case, and without its scheme's usual port.
type origin struct {
	scheme string // in an entry of Origins, empty for any
	host   string // with any port; in an entry, * stands for any text
}

var usualPorts = map[string]string{"http": ":80", "https": ":443"}

// readOrigin takes a host, or any link to a site.
func readOrigin(text string) origin {
	text = strings.ToLower(strings.TrimSpace(text))
	scheme, rest, found := strings.Cut(text, "://")
	if !found {
		scheme, rest = "", text
	}
	host, _, _ := strings.Cut(rest, "/")
	for name, port := range usualPorts {
		bare, hasPort := strings.CutSuffix(host, port)
		if hasPort && (scheme == name || scheme == "") {
			return origin{name, bare}
		}
	}
	return origin{scheme, host}
}

func (entry origin) matches(page origin) bool {
	schemeFits, _ := path.Match(entry.scheme, page.scheme) // a malformed pattern matches nothing
	hostFits, _ := path.Match(entry.host, page.host)
	// The brackets of an IPv6 address are no pattern.
	return (entry.scheme == "" || schemeFits) && (hostFits || entry.host == page.host)
}

// allowsOrigin is true for the server's own pages, for those of the entries, and for programs, which send no origin.
func allowsOrigin(r *http.Request, entries []string) bool {
	header := r.Header.Get("Origin")
	if header == "" {
		return true
	}
	page := readOrigin(header)
	if page.scheme == "" || page.host == "" { // "null", from a file or a sandbox
		return slices.Contains(entries, "*")
	}
	own := readOrigin(page.scheme + "://" + r.Host)
	listed := slices.ContainsFunc(entries, func(entry string) bool { return readOrigin(entry).matches(page) })
	return page == own || listed
}
