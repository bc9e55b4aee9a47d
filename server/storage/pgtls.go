//go:build !js

package storage

// The database holds the fleet's keys. So one on another machine must prove who it is, unless the host has chosen a
// mode. PostgreSQL's own default would accept any certificate, or none.

import (
	"cmp"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jackc/pgservicefile"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// parseVerifying is pgx.ParseConfig with that default.
func parseVerifying(address string) (*pgx.ConnConfig, error) {
	config, err := pgx.ParseConfig(address)
	if err != nil {
		return nil, err
	}
	hosts := []string{config.Host}
	for _, fallback := range config.Fallbacks {
		hosts = append(hosts, fallback.Host)
	}
	base, query, _ := strings.Cut(address, "?")
	if !slices.ContainsFunc(hosts, isRemote) || setsMode(query) {
		return config, nil
	}
	query = strings.Trim(strings.TrimSuffix(query, "&")+"&sslmode=verify-full", "&")
	return pgx.ParseConfig(base + "?" + query)
}

func isRemote(host string) bool {
	network, _ := pgconn.NetworkAddress(host, 0)
	return network != "unix" && !strings.EqualFold(host, "localhost") && !net.ParseIP(host).IsLoopback()
}

// setsMode looks where pgx does, which does not say whether it has found one.
func setsMode(query string) bool {
	settings, _ := url.ParseQuery(query) // what it cannot read sets no mode
	if settings.Get("sslmode") != "" || settings.Get("ssl") == "true" || os.Getenv("PGSSLMODE") != "" {
		return true
	}
	home, _ := os.UserHomeDir() // without one, there is no such file
	path := cmp.Or(settings.Get("servicefile"), os.Getenv("PGSERVICEFILE"), filepath.Join(home, ".pg_service.conf"))
	file, err := pgservicefile.ReadServicefile(path)
	if err != nil {
		return false
	}
	service, err := file.GetService(cmp.Or(settings.Get("service"), os.Getenv("PGSERVICE")))
	return err == nil && service.Settings["sslmode"] != ""
}

// withTLSRemedy adds what to do about a database that has not proved who it is.
func withTLSRemedy(err error) error {
	if _, isUnverified := errors.AsType[*tls.CertificateVerificationError](err); isUnverified {
		return fmt.Errorf("%w; add sslrootcert=FILE to the URL, with a copy of the database's certificate or its "+
			"authority's, and sslmode=verify-ca if that certificate is for another name", err)
	}
	if strings.Contains(err.Error(), "server refused TLS") { // pgx has no value for it
		return fmt.Errorf("%w; turn on ssl in PostgreSQL, or if you trust the network, add sslmode=disable to the URL", err)
	}
	return err
}
