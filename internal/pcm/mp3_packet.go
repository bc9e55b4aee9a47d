package pcm

// An MP3 file is a row of packets, which the standard calls frames. Each is a header, an optional
// checksum u16, side information and a body. The header's bits, from the highest:
//
//	11 sync   2 version   2 layer   1 no checksum   4 bit rate   2 sample rate   1 padding   1 private   2 mode   6 other
//
// A packet's audio starts some bytes before its body, in the bodies of earlier ones: the reservoir.
// The side information starts with that count, in 9 bits for MPEG 1, and otherwise in 8.

import (
	"bytes"
	"encoding/binary"
)

const (
	mpeg25 = 0
	mpeg2  = 2
	mpeg1  = 3

	mp3HeaderSize = 4
	maxReservoir  = 511
	// maxMP3Gap is how far the next packet is looked for, past bytes that are none.
	maxMP3Gap = 64 << 10

	mp3VersionBits    = 3 << 19
	mp3NoChecksumBit  = 1 << 16
	mp3BitRateBits    = 15 << 12
	mp3HighestBitRate = 14 << 12
	mp3RateBits       = 3 << 10
	mp3PaddingBit     = 1 << 9
	mp3EmphasisBits   = 3
)

var (
	mpeg1Rates    = [4]int{44100, 48000, 32000}
	mpeg1Kilobits = [16]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}
	mpeg2Kilobits = [16]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}
)

type mp3Header uint32

func (h mp3Header) version() int { return int(h >> 19 & 3) }

func (h mp3Header) valid() bool {
	const syncAndLayer, layer3 = 0xffe60000, 0xffe20000
	return h&syncAndLayer == layer3 && h.rate() > 0 && h.kilobits() > 0
}

func (h mp3Header) rate() int {
	rate := mpeg1Rates[h>>10&3]
	return [4]int{mpeg25: rate / 4, mpeg2: rate / 2, mpeg1: rate}[h.version()]
}

func (h mp3Header) kilobits() int {
	if h.version() == mpeg1 {
		return mpeg1Kilobits[h>>12&15]
	}
	return mpeg2Kilobits[h>>12&15]
}

func (h mp3Header) channels() int {
	const mono = 3
	if h>>6&3 == mono {
		return 1
	}
	return 2
}

// frames returns how many a packet decodes to.
func (h mp3Header) frames() int {
	if h.version() == mpeg1 {
		return 1152
	}
	return 576
}

func (h mp3Header) padding() int { return int(h >> 9 & 1) }

func (h mp3Header) packetSize() int { return h.frames()/8*1000*h.kilobits()/h.rate() + h.padding() }

func (h mp3Header) sideSize() int {
	if h.version() == mpeg1 {
		return [...]int{1: 17, 2: 32}[h.channels()]
	}
	return [...]int{1: 9, 2: 17}[h.channels()]
}

type mp3Packet struct {
	header     mp3Header
	side, body []byte
}

// borrowed returns how many bytes of the reservoir the packet's audio starts with.
func (p mp3Packet) borrowed() int {
	if p.header.version() == mpeg1 {
		return int(binary.BigEndian.Uint16(p.side) >> 7)
	}
	return int(p.side[0])
}

// cutMP3Packet splits the first packet from data, if it starts with a whole one.
func cutMP3Packet(data []byte) (packet mp3Packet, rest []byte, ok bool) {
	if len(data) < mp3HeaderSize {
		return mp3Packet{}, nil, false
	}
	header := mp3Header(binary.BigEndian.Uint32(data))
	if !header.valid() || len(data) < header.packetSize() {
		return mp3Packet{}, nil, false
	}
	inner := data[mp3HeaderSize:header.packetSize()]
	if header&mp3NoChecksumBit == 0 {
		inner = inner[2:]
	}
	return mp3Packet{header, inner[:header.sideSize()], inner[header.sideSize():]}, data[header.packetSize():], true
}

// findMP3Packet is cutMP3Packet past any tag or junk. A header is easily mimicked, so after junk it takes two in a row.
func findMP3Packet(data []byte) (packet mp3Packet, rest []byte, ok bool) {
	data = withoutLeadingTags(data) // files that were joined have tags between them
	for at := 0; at < min(len(data), maxMP3Gap); at++ {
		skipped := bytes.IndexByte(data[at:min(len(data), maxMP3Gap)], 0xff)
		if skipped < 0 {
			break
		}
		at += skipped
		packet, rest, ok = cutMP3Packet(data[at:])
		next, _, followed := cutMP3Packet(rest)
		if ok && (at == 0 || followed && next.header.rate() == packet.header.rate()) {
			return packet, rest, true
		}
	}
	return mp3Packet{}, nil, false
}

// encoderGaps reads the packet without audio that most encoders put first. It may tell how
// many frames of silence they added at each end, on which a loop would hiccup. The codec adds some of its own.
func (p mp3Packet) encoderGaps() (before, after int, isInfo bool) {
	const codecDelay, gapsOffset = 529, 21
	all := append(bytes.Clone(p.side), p.body...)
	if hasAt(all, 32, "VBRI") {
		return codecDelay, 0, true
	}
	// LAME leaves no room for a checksum before it.
	at := len(p.side)
	if p.header&mp3NoChecksumBit == 0 && !hasAt(all, at, "Xing") && !hasAt(all, at, "Info") {
		at -= 2
	}
	if len(all) < at+8 || !hasAt(all, at, "Xing") && !hasAt(all, at, "Info") {
		return codecDelay, 0, false
	}
	present := all[at+7]
	at += 8
	for bit, size := range [...]int{4, 4, 100, 4} { // packets, bytes, a seek table, quality
		at += size * int(present>>bit&1)
	}
	if len(all) < at+gapsOffset+4 || all[at] == 0 { // it starts with the encoder's name
		return codecDelay, 0, true
	}
	gaps := int(binary.BigEndian.Uint32(all[at+gapsOffset:]) >> 8)
	return gaps>>12 + codecDelay, max(gaps&0xfff-codecDelay, 0), true
}
