// Package replay is the .rtr file: a Recorder writes what a server sent of a match, Read
// takes it in again, and a Player shows its scene at any moment. A file is never trusted.
package replay

// A file is little-endian. docs/replays.md has all that a reader needs.
//
//	13 bytes  RTYPE_REPLAY\0
//	uint32    version
//	then, to its end, entries of
//	uint64    milliseconds from the start
//	uint16    size; 65535 says that the message goes on in the next entry
//	          that many bytes
//
// A message is a byte for its kind, a body, and the CRC-32 of its time, kind and body.

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"slices"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
)

// Version is that of the files which are written and read.
const Version = 2

const (
	magic      = "RTYPE_REPLAY\x00"
	headerSize = len(magic) + 4
	entryHead  = 8 + 2
	fullEntry  = math.MaxUint16

	maxFile = 2 << 30
	// maxInflated is the most in a catalog or a keyframe: no more could have come from a server.
	maxInflated = protocol.MaxServerMessage
	// maxTicks keeps every time far from overflow. It is 1,000 hours.
	maxTicks = 1000 * 3600 * motion.TickRate
)

// The kinds of message.
const (
	summaryKind  = 'I' // JSON, padded so that it can be written over
	catalogKind  = 'C' // deflated JSON
	startKind    = 'S' // deflated: uint seat, and a keyframe of the server's
	keyframeKind = 'K' // the same, but of the scene as the packets so far have left it
	packetsKind  = 'D' // deflated: for each, uint ticks since the message's time, uint size, and a scene packet
	assetKind    = 'A' // a file of a catalog's
	endKind      = 'E'
)

// ErrNewer is within the error for a file that a later Perilune has made.
var ErrNewer = errors.New("it is from a newer Perilune")

var (
	errNoReplay = errors.New("it is not a replay")
	errChecksum = errors.New("a message fails its checksum")
	errTooLarge = errors.New("a message is too large")
)

type message struct {
	at   int // in ticks from the start
	kind byte
	body []byte
}

// millisecondsOf rounds up, so that ticksOf gives the same tick back.
func millisecondsOf(ticks int) int64 {
	return (int64(ticks)*1000 + motion.TickRate - 1) / motion.TickRate
}

func ticksOf(milliseconds uint64) int { return int(milliseconds * motion.TickRate / 1000) }

// Clock writes a time in a replay as m:ss, or h:mm:ss.
func Clock(d time.Duration) string {
	seconds := int(d / time.Second)
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

func appendHeader(dst []byte) []byte {
	return binary.LittleEndian.AppendUint32(append(dst, magic...), Version)
}

func readHeader(from io.Reader) error {
	var header [headerSize]byte
	_, err := io.ReadFull(from, header[:])
	if err != nil && !ranOut(err) {
		return err
	}
	switch version := binary.LittleEndian.Uint32(header[len(magic):]); {
	case err != nil || string(header[:len(magic)]) != magic || version == 0:
		return errNoReplay
	case version == 1:
		return errors.New("it is a version 1 replay, which holds another game's packets; Perilune plays version 2")
	case version > Version:
		return fmt.Errorf("%w (its format is version %d, and this one plays %d): update Perilune", ErrNewer, version, Version)
	}
	return nil
}

func ranOut(err error) bool { return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) }

func checksum(stamp, content []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE(stamp), crc32.IEEETable, content)
}

func (m message) append(dst []byte) []byte {
	stamp := binary.LittleEndian.AppendUint64(nil, uint64(millisecondsOf(m.at)))
	rest := make([]byte, 0, 1+len(m.body)+crc32.Size)
	rest = append(rest, m.kind)
	rest = append(rest, m.body...)
	rest = binary.LittleEndian.AppendUint32(rest, checksum(stamp, rest))
	for size := fullEntry; size == fullEntry; rest = rest[size:] {
		size = min(len(rest), fullEntry)
		dst = append(dst, stamp...)
		dst = binary.LittleEndian.AppendUint16(dst, uint16(size))
		dst = append(dst, rest[:size]...)
	}
	return dst
}

// readMessage may be called again after errChecksum. Only between two messages is its error io.EOF.
func readMessage(from io.Reader) (message, error) {
	var head [entryHead]byte
	var content []byte
	for size := fullEntry; size == fullEntry; {
		_, err := io.ReadFull(from, head[:])
		if errors.Is(err, io.EOF) && content == nil {
			return message{}, io.EOF
		}
		size = int(binary.LittleEndian.Uint16(head[8:]))
		if err == nil {
			content = slices.Grow(content, size)[:len(content)+size]
			_, err = io.ReadFull(from, content[len(content)-size:])
		}
		if ranOut(err) {
			err = io.ErrUnexpectedEOF
		}
		if err != nil {
			return message{}, err
		}
	}
	end := len(content) - crc32.Size
	milliseconds := binary.LittleEndian.Uint64(head[:])
	if end < 1 || milliseconds > uint64(millisecondsOf(maxTicks)) {
		return message{}, errChecksum
	}
	if checksum(head[:8], content[:end]) != binary.LittleEndian.Uint32(content[end:]) {
		return message{}, errChecksum
	}
	return message{ticksOf(milliseconds), content[0], content[1:end]}, nil
}

// deflater keeps its tables, which take a megabyte, from one message to the next.
type deflater struct {
	writer *flate.Writer
	packed bytes.Buffer
}

// deflate returns bytes that are valid until its next call.
func (d *deflater) deflate(data []byte) []byte {
	// The level is valid, and a bytes.Buffer takes everything, so nothing here fails.
	d.packed.Reset()
	if d.writer == nil {
		d.writer, _ = flate.NewWriter(&d.packed, flate.DefaultCompression)
	}
	d.writer.Reset(&d.packed)
	_, _ = d.writer.Write(data)
	_ = d.writer.Close()
	return d.packed.Bytes()
}

func inflate(packed []byte, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), int64(limit)+1))
	if len(data) > limit {
		return nil, errTooLarge
	}
	return data, err
}
