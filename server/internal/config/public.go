package config

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"regexp"
	"strings"

	"github.com/perilune-engine/perilune/server/storage"
)

// The settings of a server on the internet: its certificate, and its fleet.

var validDomain = regexp.MustCompile(`^(?i)([a-z0-9-]+\.)+[a-z][a-z0-9-]*$`)

// CheckPublic returns the first of those keys that is wrong by itself, and why.
func (c *Config) CheckPublic() (key string, _ error) {
	host, port, _ := net.SplitHostPort(string(c.Advertise)) // an Address is well formed
	ip, _ := netip.ParseAddr(host)
	switch {
	case c.Domain != "" && !validDomain.MatchString(c.Domain):
		return "domain", fmt.Errorf(`must be a name such as "play.example.org", in ASCII, but is %q`, c.Domain)
	case c.Advertise != "" && (host == "" || ip.IsUnspecified() || port == "0"):
		return "advertise", fmt.Errorf("must be the HOST:PORT at which players reach this node, but is %q", c.Advertise)
	case c.Database != "":
		return "database", storage.CheckURL(c.Database)
	}
	return "", nil
}

// HasTLS tells whether the server itself serves HTTPS.
func (c *Config) HasTLS() bool { return c.Domain != "" || c.Certificate != "" }

// Complete fills in what follows from the rest, once file and flags are together, and checks that they agree.
func (c *Config) Complete() error {
	advertised, _, _ := net.SplitHostPort(string(c.Advertise)) // an Address is well formed
	hasOwnName := advertised != "" && net.ParseIP(advertised) == nil || c.AdvertiseLink.IsPages()
	switch {
	case c.Database != "" && c.HasTLS() && !hasOwnName:
		return errors.New("a node with HTTPS needs a name of its own, which browsers are sent on to: put one in advertise")
	case (c.Certificate == "") != (c.CertificateKey == ""):
		return errors.New("certificate and certificate_key go together: set both, or neither")
	case c.HTTPS != "" && !c.HasTLS():
		return errors.New("https needs a domain, or a certificate")
	case c.Database == "" && (c.Advertise != "" || c.AdvertiseLink.IsPages()):
		return errors.New("advertise is for a node of a fleet, and needs a database; a server that is alone has link")
	case c.Database != "" && (c.Dev || c.Local):
		return errors.New("a node of a fleet cannot be in --dev, or a --child")
	}
	c.Domain = strings.ToLower(c.Domain)
	if c.HasTLS() {
		c.HTTPS = cmp.Or(c.HTTPS, ":443")
	}
	if c.Domain != "" && c.HTTPS == ":443" {
		c.HTTP = cmp.Or(c.HTTP, ":80")
	}
	return nil
}
