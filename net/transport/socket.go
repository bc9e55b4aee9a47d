//go:build !js

package transport

import (
	"errors"
	"net"
	"sync/atomic"
	"syscall"
)

// lossySocket treats a packet that cannot be sent as one that was lost. quic-go ends a connection
// at its first failed write, and every write fails while there is no route, as when Wi-Fi reconnects.
type lossySocket struct {
	*net.UDPConn
	dialling atomic.Bool // while it is set, a failed write is reported, so that a dial fails at once
	probe    *resetProbe // nil on a server
}

func (s *lossySocket) WriteTo(packet []byte, to net.Addr) (int, error) {
	s.probe.copyHeader(packet)
	n, err := s.UDPConn.WriteTo(packet, to)
	if s.isLoss(err) {
		return len(packet), nil
	}
	return n, err
}

func (s *lossySocket) WriteMsgUDP(packet, control []byte, to *net.UDPAddr) (int, int, error) {
	s.probe.copyHeader(packet)
	n, controlN, err := s.UDPConn.WriteMsgUDP(packet, control, to)
	if s.isLoss(err) {
		return len(packet), len(control), nil
	}
	return n, controlN, err
}

// isLoss leaves to quic-go the errors that it answers with smaller packets, or with single ones.
func (s *lossySocket) isLoss(err error) bool {
	if err == nil || s.dialling.Load() || errors.Is(err, net.ErrClosed) {
		return false
	}
	const tooLargeOnWindows = 10040 // WSAEMSGSIZE
	code, _ := errors.AsType[syscall.Errno](err)
	return code != syscall.EMSGSIZE && code != tooLargeOnWindows && code != syscall.EIO
}
