package pcm

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"

	"github.com/mewkiz/flac/frame"
)

// A FLAC file is "fLaC", then blocks: a last flag u1, a type u7, a size u24 and a body. The first body has, at 10:
//
//	rate u20   channels-1 u3   bits-1 u5   frames u36, or 0 if that was not known
const (
	flacMagic      = "fLaC"
	flacInfoOffset = len(flacMagic) + 4 + 10
	lastBlockFlag  = 0x80
	maxFLACBits    = 24
	// minFLACBlock is the standard's, for all but the last packet. It bounds the packets that a second takes.
	minFLACBlock = 16
)

// flacDecoder feeds the codec packet by packet. The library's own reader allocates what the
// metadata claims, and decodes the whole file to seek in one that has no seek table.
type flacDecoder struct {
	format      Format
	bits        int
	start, rest []byte
	dropped     int64 // frames at the start of the next packet, after a seek
	block       []float32
}

func openFLAC(data []byte) (*Stream, error) {
	audio, whole := skipFLACMetadata(withoutTrailingTags(data))
	if !whole || len(data) < flacInfoOffset+8 {
		return nil, damaged("it is cut short")
	}
	info := binary.BigEndian.Uint64(data[flacInfoOffset:])
	d := &flacDecoder{start: audio, bits: int(info>>36&31) + 1}
	d.format = Format{Rate: int(info >> 44), Channels: int(info>>41&7) + 1}
	if err := d.format.validate(); err != nil {
		return nil, err
	}
	if d.bits > maxFLACBits {
		return nil, fmt.Errorf("FLAC with %d-bit samples is not supported; export it with 16 or 24", d.bits)
	}
	if err := d.countFrames(int64(info & (1<<36 - 1))); err != nil {
		return nil, err
	}
	d.seek(0)
	return &Stream{Format: d.format, decoder: &blockReader{blocks: d}, verify: d.verify}, nil
}

func skipFLACMetadata(data []byte) (audio []byte, whole bool) {
	for at := len(flacMagic); at+4 <= len(data); {
		last := data[at]&lastBlockFlag != 0
		at += 4 + int(binary.BigEndian.Uint32(data[at:])&(1<<24-1))
		if last && at <= len(data) {
			return data[at:], true
		}
	}
	return nil, false
}

func (d *flacDecoder) countFrames(claimed int64) error {
	for header, _, rest, ok := cutFLACPacket(d.start); ok; header, _, rest, ok = cutFLACPacket(rest) {
		if header.frames < minFLACBlock && len(rest) > 0 {
			return damaged("a FLAC packet is too short")
		}
		d.format.Frames += int64(header.frames)
	}
	if d.format.Frames < claimed {
		return damaged("it is cut short, or a part is missing")
	}
	return nil
}

// verify is no part of opening, since a piece of music may have 64 MB to go through.
func (d *flacDecoder) verify() error {
	for header, packet, rest, ok := cutFLACPacket(d.start); ok; header, packet, rest, ok = cutFLACPacket(rest) {
		if len(rest) == 0 { // only the codec can tell where the last one ends
			_, err := d.decode(header, packet)
			return err
		}
		if crc16(packet) != 0 {
			return damaged("a FLAC packet has the wrong checksum")
		}
	}
	return nil
}

func (d *flacDecoder) seek(frame int64) {
	d.rest, d.dropped = d.start, frame
	for {
		header, _, rest, ok := cutFLACPacket(d.rest)
		if !ok || d.dropped < int64(header.frames) {
			return
		}
		d.rest = rest
		d.dropped -= int64(header.frames)
	}
}

func (d *flacDecoder) nextBlock() ([]float32, error) {
	header, packet, rest, ok := cutFLACPacket(d.rest)
	if !ok {
		return nil, io.EOF
	}
	channels, err := d.decode(header, packet)
	if err != nil {
		return nil, err
	}
	d.block = d.block[:0]
	scale := 1 / float32(int(1)<<(d.bits-1))
	for i := int(d.dropped); i < header.frames; i++ {
		for _, channel := range channels {
			d.block = append(d.block, float32(channel.Samples[i])*scale)
		}
	}
	d.rest, d.dropped = rest, 0
	return d.block, nil
}

func (d *flacDecoder) decode(header flacHeader, packet []byte) (channels []*frame.Subframe, err error) {
	defer recoverCodec(&err)
	decoded, err := frame.New(bytes.NewReader(withoutLoggedRate(header, packet)))
	if err != nil || decoded.Channels.Count() != d.format.Channels || int(decoded.BlockSize) != header.frames {
		return nil, damaged("a FLAC packet has an invalid header")
	}
	decoded.BitsPerSample = uint8(d.bits) // a packet may leave it out
	if decoded.Parse() != nil {
		return nil, damaged("a FLAC packet is invalid or cut short")
	}
	return decoded.Subframes, nil
}

// withoutLoggedRate clears the codes of 24000 and 176400 Hz, for which the library logs a line at every packet.
func withoutLoggedRate(header flacHeader, packet []byte) []byte {
	const code176400, code24000 = 2, 7
	if header.rateCode != code176400 && header.rateCode != code24000 || crc16(packet) != 0 {
		return packet
	}
	packet = bytes.Clone(packet[:len(packet)-flacChecksumLen])
	packet[2] &^= header.rateCode
	packet[header.size-1] = crc8(packet[:header.size-1])
	return binary.BigEndian.AppendUint16(packet, crc16(packet))
}
