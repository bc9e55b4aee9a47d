package certs

import (
	"context"
	"crypto/tls"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync/atomic"
)

// FromFiles reads a chain and its key, as PEM. While they are being replaced, the last good pair stays in use.
func FromFiles(chainFile, keyFile string, log *slog.Logger) (*Source, error) {
	first, err := tls.LoadX509KeyPair(chainFile, keyFile)
	if err != nil {
		return nil, fmt.Errorf("cannot use the certificate %s with the key %s: %w", chainFile, keyFile, err)
	}
	s := &Source{log: log, current: make([]atomic.Pointer[tls.Certificate], 1)}
	s.set(0, &first)
	if i := slices.IndexFunc(first.Leaf.DNSNames, func(n string) bool { return !strings.Contains(n, "*") }); i >= 0 {
		s.name = first.Leaf.DNSNames[i]
	}
	s.renew = func(ctx context.Context, _ int) {
		for failures := 0; pause(ctx, checkInterval); {
			next, err := tls.LoadX509KeyPair(chainFile, keyFile)
			if err == nil {
				failures = 0
				s.set(0, &next)
				continue
			}
			failures++
			if failures == 2 { // the first may have come between the two files
				log.Error("cannot read the certificate again, so the last stays in use", "error", err)
			}
		}
	}
	return s, nil
}
