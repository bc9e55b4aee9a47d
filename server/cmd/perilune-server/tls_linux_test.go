package main

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/internal/nettest"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/transport"
)

const domain = "play.perilune.test"

// writeCertificate signs its own, for domain. The file has the key too.
func writeCertificate(t *testing.T, path string, lasts time.Duration) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(t, err)
	template := &x509.Certificate{
		DNSNames: []string{domain}, NotBefore: time.Now().Add(lasts - 90*24*time.Hour), NotAfter: time.Now().Add(lasts),
	}
	signed, signErr := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	encoded, err := x509.MarshalECPrivateKey(key)
	must(t, errors.Join(signErr, err))
	text := slices.Concat(pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: encoded}),
		pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: signed}))
	must(t, os.WriteFile(path, text, 0o600))
}

// fetch trusts any certificate, and returns it. It follows no redirect.
func fetch(link string) (response *http.Response, body []byte, _ error) {
	anyone := &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true}, DisableKeepAlives: true}
	request, _ := http.NewRequest(http.MethodGet, link, nil) // the links are well formed
	response, err := anyone.RoundTrip(request)
	if err != nil {
		return nil, nil, err
	}
	defer response.Body.Close()
	body, err = io.ReadAll(response.Body)
	return response, body, err
}

func awaitCertificate(t *testing.T, isWanted func(*x509.Certificate) bool) {
	t.Helper()
	nettest.Until(t, "the certificate is served", func() bool {
		conn, err := tls.Dial("tcp", domain+":443", &tls.Config{InsecureSkipVerify: true})
		if err != nil {
			return false
		}
		defer conn.Close()
		return isWanted(conn.ConnectionState().PeerCertificates[0])
	})
}

// shownAt returns what a native client is asked to trust.
func shownAt(t *testing.T, address string) (shown string) {
	session := remote.Connect(t.Context(), remote.Options{Address: address, Trust: func(_, fingerprint string) error {
		shown = fingerprint
		return nil
	}})
	defer session.Close()
	awaitPhase(session, remote.Playing)
	must(t, session.Err())
	if link := session.LobbyState().Invitation.String(); link != "https://"+domain+"/" {
		t.Errorf("friends are invited to %s", link)
	}
	return shown
}

func startPebble(t *testing.T, folder string) {
	own, config := filepath.Join(folder, "pebble.pem"), filepath.Join(folder, "pebble.json")
	writeCertificate(t, own, time.Hour)
	text := fmt.Sprintf(`{"pebble": {"listenAddress": ":14000", "managementListenAddress": ":15000",
		"certificate": %q, "privateKey": %[1]q, "httpPort": 80, "tlsPort": 443}}`, own)
	must(t, os.WriteFile(config, []byte(text), 0o644))
	pebble := exec.CommandContext(t.Context(), "pebble", "-config", config)
	pebble.Env = append(os.Environ(), "PEBBLE_VA_NOSLEEP=1", "PEBBLE_AUTHZREUSE=0")
	must(t, pebble.Start())
	var root []byte
	nettest.Until(t, "pebble answers", func() bool {
		var err error
		_, root, err = fetch("https://" + domain + ":15000/roots/0") //nolint:bodyclose // fetch closes it
		return err == nil
	})
	must(t, os.WriteFile(filepath.Join(folder, "root.pem"), root, 0o644))
	must(t, os.Setenv("SSL_CERT_FILE", filepath.Join(folder, "root.pem"))) // this process is the test's alone
}

func TestADomainGetsACertificateThatEveryClientAcceptsAndRenewsIt(t *testing.T) {
	if !nettest.Enter(t) {
		return
	}
	nettest.Name(t, nettest.Own, domain)
	folder := command(t).Dir
	startPebble(t, folder)
	config := "game = 'tiny:game'\nacme_directory = 'https://" + domain + ":14000/dir'"
	must(t, os.WriteFile(filepath.Join(folder, "config.toml"), []byte(config), 0o644))
	start := func(flags ...string) *process {
		cmd := command(t, append(flags, "--domain", strings.ToUpper(domain))...)
		cmd.Dir, cmd.Env = folder, append(cmd.Env, "SSL_CERT_FILE="+filepath.Join(folder, "pebble.pem"))
		return startProcess(t, cmd)
	}
	isIssued := func(c *x509.Certificate) bool { return strings.Contains(c.Issuer.CommonName, "Pebble") }

	server := start()
	awaitCertificate(t, isIssued)
	for _, address := range []string{domain, "https://" + domain, "http://" + domain} {
		if shown := shownAt(t, address); shown != transport.Certified {
			t.Errorf("at %s, the client is asked to trust %q", address, shown)
		}
	}
	if shown := shownAt(t, nettest.Own); server.logged("key="+shown) == 0 {
		t.Errorf("by its address, the server shows %q", shown)
	}
	shownAt(t, "wss://"+domain+"/ws")
	response, _, err := fetch("http://" + nettest.Own + "/play?room=ABC") //nolint:bodyclose // fetch closes it
	must(t, err)
	if to := response.Header.Get("Location"); to != "https://"+domain+"/play?room=ABC" {
		t.Errorf("HTTP leads to %q", to)
	}

	server.kill()
	kept, _ := filepath.Glob(filepath.Join(folder, "data", "acme", "*", domain))
	if len(kept) != 1 {
		t.Fatalf("it has kept %v", kept)
	}
	writeCertificate(t, kept[0], 24*time.Hour)
	server = start()
	awaitCertificate(t, isIssued)

	// With HTTPS on another port, only the challenge over HTTP can be met.
	server.kill()
	must(t, os.Remove(kept[0]))
	server = start("--https", ":8443", "--http", ":80")
	nettest.Until(t, "it has a certificate", func() bool { return server.logged("using a certificate") > 0 })
}

func TestAHostsCertificateIsReadAgainWhenItChanges(t *testing.T) {
	if !nettest.Enter(t) {
		return
	}
	nettest.Name(t, nettest.Own, domain)
	cmd := command(t, "--certificate", "own.pem", "--certificate-key", "own.pem", "--listen", ":7460")
	path := filepath.Join(cmd.Dir, "own.pem")
	writeCertificate(t, path, time.Hour)
	server := startProcess(t, cmd)
	pinned := shownAt(t, domain) // no authority vouches for it
	must(t, os.WriteFile(path, []byte("half written"), 0o600))
	nettest.Until(t, "it says so", func() bool { return server.logged("cannot read the certificate again") > 0 })
	awaitCertificate(t, func(*x509.Certificate) bool { return true })
	writeCertificate(t, path, 48*time.Hour)
	awaitCertificate(t, func(c *x509.Certificate) bool { return time.Until(c.NotAfter) > 24*time.Hour })
	if shown := shownAt(t, domain); shown != pinned || server.logged("key="+pinned) == 0 {
		t.Errorf("a client that pinned %q is shown %q", pinned, shown)
	}
}
