package pcm

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"

	"github.com/hajimehoshi/go-mp3"
)

const (
	// mp3PreRoll is the packets that are decoded and dropped after a seek, to fill the codec's filters.
	mp3PreRoll = 2
	// codecFrameSize is that of the codec's output, which is always two channels of 16 bits.
	codecFrameSize = 4
)

// mp3Decoder feeds the codec packet by packet. The library's own reader allocates what a tag claims,
// takes cover art for audio, keeps the encoder's silence, and forgets the reservoir when it seeks.
type mp3Decoder struct {
	format      Format
	start, rest []byte
	perPacket   int64     // frames
	lead        int64     // frames of the encoder's silence
	repacker    *repacker // nil if the codec can read the packets as they are

	codec     *mp3.Decoder // nil after a seek or damage
	input     bytes.Buffer
	output    []byte
	reservoir []byte
	decoded   int64 // the frame that the next packet starts at; negative within the lead
	wanted    int64 // frames before this one are dropped
	block     []float32
}

func openMP3(data []byte) (*Stream, error) {
	data = withoutTrailingTags(data)
	first, rest, ok := findMP3Packet(data)
	if !ok {
		return nil, damaged("it has no whole MP3 packet")
	}
	if first.header.rate() == 8000 {
		return nil, errors.New("MP3 at 8000 Hz is not supported; export it at 44100 Hz")
	}
	d := &mp3Decoder{start: data, perPacket: int64(first.header.frames())}
	d.format = Format{Rate: first.header.rate(), Channels: 1}
	before, after, isInfo := first.encoderGaps()
	if isInfo {
		d.start = rest
	}
	for packet, rest, ok := findMP3Packet(d.start); ok; packet, rest, ok = findMP3Packet(rest) {
		if packet.header.rate() != d.format.Rate {
			return nil, damaged("its sample rate changes part of the way through")
		}
		d.format.Frames += d.perPacket
		d.format.Channels = max(d.format.Channels, packet.header.channels())
		if d.repacker == nil && codecMisreads(packet.header) {
			d.repacker = &repacker{}
		}
	}
	d.lead = int64(before)
	d.format.Frames -= int64(before + after)
	d.output = make([]byte, d.perPacket*codecFrameSize)
	d.seek(0)
	verify := func() error { return nil } // a damaged packet plays as silence
	return &Stream{Format: d.format, decoder: &blockReader{blocks: d}, verify: verify}, nil
}

func (d *mp3Decoder) seek(frame int64) {
	d.rest, d.decoded, d.wanted = d.start, -d.lead, frame
	d.codec, d.reservoir = nil, d.reservoir[:0]
	for d.decoded+(mp3PreRoll+1)*d.perPacket <= frame {
		packet, rest, _ := findMP3Packet(d.rest) // openMP3 has counted them
		d.pass(packet, rest)
	}
}

// pass moves on to what follows a packet.
func (d *mp3Decoder) pass(packet mp3Packet, rest []byte) {
	d.reservoir = append(d.reservoir, packet.body...)
	d.reservoir = append(d.reservoir[:0], lastBytes(d.reservoir, maxReservoir)...)
	d.rest = rest
	d.decoded += d.perPacket
}

func lastBytes(data []byte, count int) []byte { return data[max(len(data)-count, 0):] }

func (d *mp3Decoder) nextBlock() ([]float32, error) {
	packet, rest, ok := findMP3Packet(d.rest)
	if !ok || d.decoded >= d.format.Frames {
		return nil, io.EOF
	}
	// Nothing proves an MP3 whole, and one that was cut starts with such packets. Players skip them.
	if err := d.decode(packet, rest); err != nil {
		d.codec = nil
		clear(d.output)
	}
	d.block = d.block[:0]
	for frame := max(d.wanted-d.decoded, 0); frame < min(d.perPacket, d.format.Frames-d.decoded); frame++ {
		for channel := range int64(d.format.Channels) {
			sample := int16(le.Uint16(d.output[frame*codecFrameSize+2*channel:]))
			d.block = append(d.block, float32(sample)/(1<<15))
		}
	}
	d.pass(packet, rest)
	return d.block, nil
}

func (d *mp3Decoder) decode(packet mp3Packet, rest []byte) (err error) {
	defer recoverCodec(&err)
	if packet.borrowed() > len(d.reservoir) {
		return damaged("a packet's start is missing")
	}
	if d.codec == nil {
		if err := d.startCodec(packet); err != nil {
			return err
		}
	}
	if d.repacker != nil {
		nextBorrows := 0
		if next, _, ok := findMP3Packet(rest); ok {
			nextBorrows = next.borrowed()
		}
		packet = d.repacker.repack(packet, d.reservoir, nextBorrows)
	}
	d.input.Write(appendPacket(d.input.AvailableBuffer(), packet))
	_, err = io.ReadFull(d.codec, d.output)
	return err
}

// startCodec hands a new codec the reservoir, at the end of a packet of silence.
func (d *mp3Decoder) startCodec(first mp3Packet) (err error) {
	if d.repacker != nil {
		d.repacker.sentAhead = first.borrowed()
	}
	header, room := roomiest(first.header)
	silence := mp3Packet{header, make([]byte, header.sideSize()), make([]byte, room)}
	reservoir := lastBytes(d.reservoir, room)
	copy(lastBytes(silence.body, len(reservoir)), reservoir)
	d.input.Reset()
	d.input.Write(appendPacket(nil, silence))
	if d.codec, err = mp3.NewDecoder(&d.input); err != nil {
		return err
	}
	_, err = io.ReadFull(d.codec, d.output)
	return err
}

func appendPacket(dst []byte, packet mp3Packet) []byte {
	dst = binary.BigEndian.AppendUint32(dst, uint32(packet.header&^mp3EmphasisBits))
	if packet.header&mp3NoChecksumBit == 0 {
		dst = append(dst, 0, 0) // the codec does not check it
	}
	return append(append(dst, packet.side...), packet.body...)
}
