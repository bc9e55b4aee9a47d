//go:build !js

package transport

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/quic-go/quic-go"
)

// streamWriter writes a connection's stream, and between messages uses it to put acknowledgements in the packets of
// datagrams.
//
// quic-go adds an acknowledgement early only to a packet for which a stream has data. Otherwise it sends one alone
// after 25 ms, and at a datagram every 33 ms each way, that doubles the packets. A write that is limited to no bytes
// counts as data, and puts nothing on the wire.
type streamWriter struct {
	stream  *quic.Stream
	writing sync.Mutex
	owesAck atomic.Bool // a datagram has come since the last was sent
	wanted  chan struct{}
}

func newStreamWriter(stream *quic.Stream) *streamWriter {
	w := &streamWriter{stream: stream, wanted: make(chan struct{}, 1)}
	go w.run()
	return w
}

// write may not run beside itself.
func (w *streamWriter) write(data []byte) error {
	_ = w.stream.SetWriteDeadline(time.Unix(1, 0)) // ends any empty write; it never fails
	w.writing.Lock()
	defer w.writing.Unlock()
	_ = w.stream.SetWriteDeadline(time.Time{})
	_, err := w.stream.Write(data)
	return err
}

func (w *streamWriter) datagramReceived() { w.owesAck.Store(true) }

// datagramQueued comes just after the datagram, or else the acknowledgement could leave without it.
func (w *streamWriter) datagramQueued() {
	if !w.owesAck.Swap(false) {
		return
	}
	select {
	case w.wanted <- struct{}{}:
	default:
	}
}

// run has a goroutine of its own, since even an empty write waits for the congestion window.
func (w *streamWriter) run() {
	for {
		select {
		case <-w.wanted:
			w.writeNothing()
		case <-w.stream.Context().Done():
			return
		}
	}
}

var neverSent = []byte{0}

func (w *streamWriter) writeNothing() {
	if locked := w.writing.TryLock(); !locked { // a message is on its way, and serves as well
		return
	}
	defer w.writing.Unlock()
	_, _ = w.stream.WriteWithLimit(neverSent, func(int) int { return 0 }) // it always ends in an error
}
