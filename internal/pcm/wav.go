package pcm

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"
)

// A WAV file is "RIFF", a size and "WAVE", then chunks: a name, a size, and a
// body padded to an even length. The "fmt " chunk holds, little-endian:
//
//	0 encoding u16   2 channels u16   4 rate u32   14 bits u16
//	24 the real encoding u16, when the first is wavExtensible
const (
	wavInteger    = 1
	wavFloat      = 3
	wavMP3        = 0x55
	wavExtensible = 0xfffe
)

var le = binary.LittleEndian

type wavEncoding struct{ tag, bytes int }

var wavSampleReaders = map[wavEncoding]func([]byte) float32{
	{wavInteger, 1}: func(b []byte) float32 { return (float32(b[0]) - 128) / (1 << 7) },
	{wavInteger, 2}: func(b []byte) float32 { return float32(int16(le.Uint16(b))) / (1 << 15) },
	{wavInteger, 3}: func(b []byte) float32 { return float32(int32(int8(b[2]))<<16|int32(le.Uint16(b))) / (1 << 23) },
	{wavInteger, 4}: func(b []byte) float32 { return float32(int32(le.Uint32(b))) / (1 << 31) },
	{wavFloat, 4}:   func(b []byte) float32 { return math.Float32frombits(le.Uint32(b)) },
	{wavFloat, 8}:   func(b []byte) float32 { return float32(math.Float64frombits(le.Uint64(b))) },
}

type wavDecoder struct {
	body       []byte // whole frames only
	offset     int
	sampleSize int
	frameSize  int
	readSample func([]byte) float32
}

func openWAV(data []byte) (*Stream, error) {
	header, _ := wavChunk(data, "fmt ")
	body, whole := wavChunk(data, "data")
	if !whole {
		return nil, damaged("it is cut short")
	}
	if len(header) < 16 {
		return nil, damaged("its format chunk is missing")
	}
	format := Format{Channels: int(le.Uint16(header[2:])), Rate: int(le.Uint32(header[4:]))}
	if err := format.validate(); err != nil {
		return nil, err
	}
	encoding := wavEncoding{tag: int(le.Uint16(header)), bytes: (int(le.Uint16(header[14:])) + 7) / 8}
	if encoding.tag == wavExtensible && len(header) >= 26 {
		encoding.tag = int(le.Uint16(header[24:]))
	}
	if encoding.tag == wavMP3 {
		return openMP3(body)
	}
	readSample, known := wavSampleReaders[encoding]
	if !known {
		return nil, fmt.Errorf("WAV encoding %#x with %d-byte samples is not supported; export it as 16-bit PCM",
			encoding.tag, encoding.bytes)
	}
	frameSize := encoding.bytes * format.Channels
	format.Frames = int64(len(body) / frameSize)
	return &Stream{Format: format, decoder: &wavDecoder{
		body:       body[:len(body)-len(body)%frameSize],
		sampleSize: encoding.bytes,
		frameSize:  frameSize,
		readSample: readSample,
	}}, nil
}

// wavChunk returns the body of the first chunk of that name. A size near 2 GB or
// more stands for the rest of the file: programs that write to a pipe cannot know it.
func wavChunk(file []byte, name string) (_ []byte, whole bool) {
	const unknownSize = 0x7FFF0000
	for rest := file[12:]; len(rest) >= 8; {
		body := rest[8:]
		size := int(min(int64(le.Uint32(rest[4:])), int64(len(body))))
		if hasAt(rest, 0, name) {
			return body[:size], le.Uint32(rest[4:]) == uint32(size) || le.Uint32(rest[4:]) >= unknownSize
		}
		rest = body[min(size+size%2, len(body)):]
	}
	return nil, true
}

func (d *wavDecoder) read(dst []float32) (int, error) {
	n := min(len(dst), (len(d.body)-d.offset)/d.sampleSize)
	if n == 0 {
		return 0, io.EOF
	}
	for i := range n {
		dst[i] = d.readSample(d.body[d.offset:])
		d.offset += d.sampleSize
	}
	return n, nil
}

func (d *wavDecoder) seek(frame int64) {
	d.offset = int(frame) * d.frameSize
}
