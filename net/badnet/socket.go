package badnet

import (
	"math/rand/v2"
	"net"
	"os"
	"slices"
	"sync"
	"time"
)

// Socket is a net.PacketConn under some Conditions.
type Socket struct {
	net.PacketConn
	arrived     chan packet
	interrupted chan struct{}
	closed      chan struct{}
	close       func()

	mutex      sync.Mutex
	conditions Conditions
	random     *rand.Rand
	drained    time.Time // when all that waits to come in will have
}

type packet struct {
	data []byte
	from net.Addr
}

// Wrap takes over a socket.
func Wrap(inner net.PacketConn, conditions Conditions, seed uint64) *Socket {
	s := &Socket{
		PacketConn: inner, arrived: make(chan packet, 1024), interrupted: make(chan struct{}, 1), closed: make(chan struct{}),
		conditions: conditions, random: rand.New(rand.NewPCG(seed, 0)),
	}
	s.close = sync.OnceFunc(func() { close(s.closed) })
	go s.listen()
	return s
}

// Set changes the conditions.
func (s *Socket) Set(conditions Conditions) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.conditions = conditions
}

// carry calls deliver for each copy of a packet that gets through, when it does.
func (s *Socket) carry(queuedBytes int, deliver func()) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	var queued time.Duration
	if rate := s.conditions.Rate; rate > 0 && queuedBytes > 0 {
		sending := time.Duration(queuedBytes) * time.Second / time.Duration(rate)
		queued = max(0, time.Until(s.drained)) + sending
		s.drained = time.Now().Add(queued)
	}
	for _, delay := range s.conditions.delays(s.random) {
		time.AfterFunc(queued+delay, deliver)
	}
}

func (s *Socket) listen() {
	defer s.close()
	for buffer := make([]byte, 2048); ; {
		size, from, err := s.PacketConn.ReadFrom(buffer)
		if err != nil {
			return
		}
		p := packet{slices.Clone(buffer[:size]), from}
		s.carry(size, func() {
			select {
			case s.arrived <- p:
			default:
			}
		})
	}
}

// ReadFrom implements net.PacketConn.
func (s *Socket) ReadFrom(buffer []byte) (int, net.Addr, error) {
	select {
	case p := <-s.arrived:
		return copy(buffer, p.data), p.from, nil
	case <-s.interrupted:
		return 0, nil, os.ErrDeadlineExceeded
	case <-s.closed:
		return 0, nil, net.ErrClosed
	}
}

// WriteTo implements net.PacketConn.
func (s *Socket) WriteTo(data []byte, to net.Addr) (int, error) {
	data = slices.Clone(data)
	s.carry(0, func() { _, _ = s.PacketConn.WriteTo(data, to) }) // one that fails is lost
	return len(data), nil
}

// SetReadDeadline does only what QUIC needs of it: any deadline ends the present read.
func (s *Socket) SetReadDeadline(deadline time.Time) error {
	if !deadline.IsZero() {
		select {
		case s.interrupted <- struct{}{}:
		default:
		}
	}
	return nil
}

// Close lets the packets that are on their way out leave first, since the last closes the connection.
func (s *Socket) Close() error {
	s.mutex.Lock()
	longest := s.conditions.RoundTrip/2 + s.conditions.Jitter
	s.mutex.Unlock()
	s.close()
	time.Sleep(longest + time.Millisecond)
	return s.PacketConn.Close()
}

// Shim returns a function that wraps sockets, or nil if the line is perfect.
func (c Conditions) Shim(seed uint64) func(net.PacketConn) net.PacketConn {
	if c == (Conditions{}) {
		return nil
	}
	return func(socket net.PacketConn) net.PacketConn { return Wrap(socket, c, seed) }
}
