// Package e2e tests the real programs together: a server, QUIC on loopback, and
// windows under Xvfb that xdotool types into.
package e2e
