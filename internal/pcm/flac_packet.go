package pcm

// FLAC's audio is a row of packets, which the standard calls frames. None gives its own size. Each starts:
//
//	0 sync 0xfff8, or 0xfff9 if blocks vary   2 block size code u4, rate code u4   3 channels u4, bits code u3, 0
//	4 its number (or its first frame's, if blocks vary), in the form of UTF-8
//	then any block size and rate that the codes call for, and a CRC-8 of all that
//
// It ends with a CRC-16 of the whole.

import (
	"bytes"
	"encoding/binary"
	"math/bits"
)

const (
	flacSync        = 0xfff8
	flacFixedSize   = 4
	flacChecksumLen = 2
	// maxFLACFrameSize is above that of two raw channels of 24 bits, which an encoder would sooner write.
	maxFLACFrameSize = 10
	maxFLACOverhead  = 256
)

type flacHeader struct {
	size, frames int
	number       int64
	varies       bool
	rateCode     byte
}

// nextNumber returns that of the packet which follows.
func (h flacHeader) nextNumber() int64 {
	if h.varies {
		return h.number + int64(h.frames)
	}
	return h.number + 1
}

func readFLACHeader(data []byte) (h flacHeader, ok bool) {
	const longest = 16
	var head [longest]byte
	copy(head[:], data)
	if binary.BigEndian.Uint16(head[:])&^1 != flacSync {
		return h, false
	}
	h = flacHeader{varies: head[1]&1 == 1, rateCode: head[2] & 15}
	ones := bits.LeadingZeros8(^head[flacFixedSize])
	if ones == 1 || ones == 8 {
		return h, false
	}
	at := flacFixedSize + max(ones, 1)
	h.number = int64(head[flacFixedSize] & (0x7f >> ones))
	for _, digit := range head[flacFixedSize+1 : at] {
		h.number = h.number<<6 | int64(digit&0x3f)
	}
	switch code := head[2] >> 4; code {
	case 0:
		return h, false
	case 1:
		h.frames = 192
	case 2, 3, 4, 5:
		h.frames = 144 << code
	case 6:
		h.frames, at = int(head[at])+1, at+1
	case 7:
		h.frames, at = int(binary.BigEndian.Uint16(head[at:]))+1, at+2
	default:
		h.frames = 1 << code
	}
	h.size = at + [16]int{12: 1, 13: 2, 14: 2}[h.rateCode] + 1
	return h, h.size+flacChecksumLen <= len(data) && crc8(head[:h.size]) == 0
}

// cutFLACPacket splits the first packet from data. It ends where a header with the next number starts.
func cutFLACPacket(data []byte) (header flacHeader, packet, rest []byte, ok bool) {
	header, ok = readFLACHeader(data)
	if !ok {
		return header, nil, nil, false
	}
	limit := min(len(data), maxFLACOverhead+header.frames*maxFLACFrameSize)
	for at := header.size + flacChecksumLen; at < limit; at++ {
		skipped := bytes.Index(data[at:limit], data[:2])
		if skipped < 0 {
			break
		}
		at += skipped
		if next, found := readFLACHeader(data[at:]); found && next.number == header.nextNumber() {
			return header, data[:at], data[at:], true
		}
	}
	return header, data[:limit], nil, true
}

// FLAC's checksums shift left, as Ogg's does. That of data which ends in its own checksum is 0.

func crc8(data []byte) (sum byte) {
	const polynomial = 0x07
	for _, b := range data {
		sum ^= b
		for range 8 {
			sum = sum<<1 ^ sum>>7*polynomial
		}
	}
	return sum
}

func crc16(data []byte) (sum uint16) {
	for _, b := range data {
		sum = sum<<8 ^ crc16Table[byte(sum>>8)^b]
	}
	return sum
}

var crc16Table = func() (table [256]uint16) {
	const polynomial = 0x8005
	for i := range table {
		sum := uint16(i) << 8
		for range 8 {
			sum = sum<<1 ^ sum>>15*polynomial
		}
		table[i] = sum
	}
	return table
}()
