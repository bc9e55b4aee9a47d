package server

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"net"
	"path/filepath"
	"strings"

	"golang.org/x/crypto/acme/autocert"

	"github.com/perilune-engine/perilune/server/internal/certs"
)

// openCertificates leaves them nil for a server without TLS.
func (s *Server) openCertificates() (err error) {
	settings := &s.settings
	if settings.Certificate != "" {
		s.certificates, err = certs.FromFiles(settings.Certificate, settings.CertificateKey, s.log)
		return err
	}
	if settings.Domain == "" {
		return nil
	}
	names := []string{settings.Domain}
	own, _, _ := net.SplitHostPort(strings.ToLower(string(settings.Advertise))) // an Address is well formed
	if own != "" && own != settings.Domain && net.ParseIP(own) == nil {
		names = append(names, own) // browsers are sent on to a node by that
	}
	// Each authority has its own, so that a certificate from a trial is never served for real.
	folder := fmt.Sprintf("acme/%.4x/", sha256.Sum256([]byte(settings.ACMEDirectory)))
	authority := certs.Authority{Directory: settings.ACMEDirectory, Email: settings.ACMEEmail}
	authority.Cache = autocert.DirCache(filepath.Join(s.dataDir, folder))
	if s.node != nil {
		authority.Cache = certs.Shared{DB: s.db, Prefix: folder}
	}
	s.certificates = certs.FromAuthority(names, authority, s.log)
	return nil
}

// certifiedName returns "" for a server without TLS.
func (p *ports) certifiedName() string {
	if p.certificates == nil {
		return ""
	}
	return cmp.Or(p.settings.Domain, p.certificates.Name())
}
