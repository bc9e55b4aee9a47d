//go:build !js

package storage

import (
	"crypto/tls"
	"io"
	"net"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestADatabaseOnAnotherMachineIsVerifiedUnlessAModeIsSet(t *testing.T) {
	services := filepath.Join(t.TempDir(), "services")
	must(t, os.WriteFile(services, []byte("[lax]\nsslmode=prefer\n[far]\nhost=db.test\n"), 0o644))
	t.Setenv("PGSERVICEFILE", services)
	t.Setenv("PGSSLMODE", "")
	expect := func(want bool, urls string) {
		for url := range strings.FieldsSeq(urls) {
			config, err := parseURL("postgres://" + url) // which connects to nothing
			must(t, err)
			isVerified := config.TLSConfig != nil && !config.TLSConfig.InsecureSkipVerify
			for _, fallback := range config.Fallbacks {
				isVerified = isVerified && fallback.TLSConfig != nil
			}
			if isVerified != want {
				t.Errorf("%s is verified: %v", url, isVerified)
			}
		}
	}
	expect(true, "db.test ann:pw@192.0.2.1/db db.test/db? db.test/db?user=ann& db.test/db?sslmode= localhost,db.test/db")
	expect(true, "/db?service=far /db?host=db.test")
	expect(false, "localhost/db 127.0.0.1/db [::1]/db /db?host=/run/postgresql")
	expect(false, "db.test/db?sslmode=prefer db.test/db?sslmode=disable db.test/db?service=lax")
	t.Setenv("PGSSLMODE", "prefer")
	expect(false, "db.test/db")
}

func TestADatabaseThatCannotBeVerifiedSaysWhatToAdd(t *testing.T) {
	selfSigned := httptest.NewTLSServer(nil)
	defer selfSigned.Close()
	for answer, want := range map[string]string{"N": "add sslmode=disable", "S": "add sslrootcert=FILE"} {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		must(t, err)
		defer listener.Close()
		go func() { // as much of PostgreSQL as answers the request for TLS
			for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
				_, _ = io.CopyN(io.Discard, conn, 8)
				_, _ = io.WriteString(conn, answer)
				_ = tls.Server(conn, selfSigned.TLS).Handshake()
				conn.Close()
			}
		}()
		_, err = OpenPostgres("postgres://" + listener.Addr().String() + "/db?sslmode=verify-full")
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q in it", err, want)
		}
	}
}
