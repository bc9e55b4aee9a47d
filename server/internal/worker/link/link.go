// Package link is what a server and one of its workers say to each other, over a pair of pipes.
//
// Each frame is a uvarint length, and then: uint its body's place in bodyTypes, uint the job that it is for, and
// the body. The few bodies that cross in every tick are written by hand, in frequent.go. The rest are gob, which
// both ends read alike as they are the same program. Nothing here is stored.
package link

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"math"
	"reflect"
	"sync"
	"time"

	"github.com/perilune-engine/perilune/net/wire"
)

const (
	// maxFrameBytes is above the largest file, journal or catalog.
	maxFrameBytes = 128 << 20
	// keptBufferBytes is the largest buffer that is used again.
	keptBufferBytes = 1 << 20
)

// Frame is one message. Its body is a pointer to one of bodyTypes.
type Frame struct {
	Job  int // 0 for the worker itself
	Body any
}

// Writer collects frames, and writes them together. Any goroutine may use it, and only Run waits.
type Writer struct {
	zero    time.Time
	flushes chan struct{}

	mutex   sync.Mutex
	waiting []byte
	scratch []byte
	gob     *gob.Encoder
	gobOut  bytes.Buffer
}

// NewWriter takes the moment that times are counted from, on both ends.
func NewWriter(zero time.Time) *Writer {
	w := &Writer{zero: zero, flushes: make(chan struct{}, 1)}
	w.gob = gob.NewEncoder(&w.gobOut)
	return w
}

// Add encodes a frame at once, so its body may be changed afterwards. Flush must follow.
func (w *Writer) Add(job int, body any) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	kind, known := kindOf[reflect.TypeOf(body)]
	if !known {
		panic(fmt.Sprintf("a %T cannot be sent between a server and a worker", body))
	}
	c := wire.Writer(w.scratch[:0])
	wire.Uint(&c, &kind, len(bodyTypes))
	wire.Uint(&c, &job, math.MaxInt)
	if isFrequent := codeFrequent(&c, body, w.zero); !isFrequent {
		if err := w.gob.Encode(body); err != nil {
			panic(err) // a test encodes each type
		}
	}
	w.scratch = c.Bytes()
	w.waiting = binary.AppendUvarint(w.waiting, uint64(len(w.scratch)+w.gobOut.Len()))
	w.waiting = append(append(w.waiting, w.scratch...), w.gobOut.Bytes()...)
	w.gobOut.Reset()
	if w.gobOut.Cap() > keptBufferBytes {
		w.gobOut = bytes.Buffer{}
	}
}

// Send is Add and Flush.
func (w *Writer) Send(job int, body any) {
	w.Add(job, body)
	w.Flush()
}

// Flush has Run write all that has been added.
func (w *Writer) Flush() {
	select {
	case w.flushes <- struct{}{}:
	default:
	}
}

// Waiting returns the bytes that have yet to be written.
func (w *Writer) Waiting() int {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return len(w.waiting)
}

// Run writes at each Flush, until that fails or done is closed.
func (w *Writer) Run(out io.Writer, done <-chan struct{}) {
	var batch []byte
	for {
		select {
		case <-w.flushes:
		case <-done:
			return
		}
		if cap(batch) > keptBufferBytes {
			batch = nil
		}
		w.mutex.Lock()
		batch, w.waiting = w.waiting, batch[:0]
		w.mutex.Unlock()
		if len(batch) == 0 {
			continue
		}
		if _, err := out.Write(batch); err != nil {
			return
		}
	}
}

// ErrGarbled is in the error of reading what no Writer wrote.
var ErrGarbled = errors.New("a frame is garbled")

// Reader reads frames.
type Reader struct {
	// Zero is as for NewWriter.
	Zero time.Time

	in    *bufio.Reader
	gob   *gob.Decoder
	gobIn bytes.Reader
}

// NewReader returns one for a pipe.
func NewReader(in io.Reader) *Reader {
	r := &Reader{in: bufio.NewReaderSize(in, 64<<10)}
	r.gob = gob.NewDecoder(&r.gobIn)
	return r
}

// Next returns a frame that shares no memory with any other.
func (r *Reader) Next() (frame Frame, _ error) {
	length, err := binary.ReadUvarint(r.in)
	if err != nil {
		return frame, err
	}
	if length > maxFrameBytes {
		return frame, fmt.Errorf("%w: it claims %d bytes", ErrGarbled, length)
	}
	data := make([]byte, length)
	if _, err := io.ReadFull(r.in, data); err != nil {
		return frame, err
	}
	var kind int
	c := wire.Reader(data)
	wire.Uint(&c, &kind, len(bodyTypes)-1)
	wire.Uint(&c, &frame.Job, math.MaxInt)
	frame.Body = reflect.New(reflect.TypeOf(bodyTypes[kind]).Elem()).Interface()
	if isFrequent := codeFrequent(&c, frame.Body, r.Zero); isFrequent || c.Err() != nil {
		err = c.Finish()
	} else {
		r.gobIn.Reset(c.Bytes())
		err = r.gob.Decode(frame.Body)
		r.gobIn.Reset(nil)
	}
	if err != nil {
		return frame, fmt.Errorf("%w: %w", ErrGarbled, err)
	}
	return frame, nil
}
